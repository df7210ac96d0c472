"""simplemma's dictionaries of inflected forms.

Unpacking one takes up to several seconds and hundreds of megabytes. So that is done once, and the
cache keeps it as sorted hashes, which later runs search where they lie.
"""

from array import array
from bisect import bisect_left
from collections.abc import Mapping
from functools import cache
from importlib.metadata import version
from io import StringIO
from itertools import islice
from pathlib import Path
from typing import Any

import attrs
import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64_intdigest

from connote import Language, Lemma, data, progress
from connote_languages import spellings

_LAYOUT = 3
"""Raise it when the arrays change, so that no older entry of the cache is read."""
_BUCKET_BITS = 16
_BATCH = 50_000


@attrs.frozen
class Inflections:
    """The lemma of each form, both in lower case."""

    _hashes: memoryview
    _buckets: memoryview
    """Where the hashes start that have each value in their first bits."""
    _starts: memoryview
    """Where each form's lemma starts in `_lemmas`."""
    _lemmas: str
    """A line for each."""

    def get(self, word: str) -> str | None:
        """The lemma of a folded word, if it is listed."""
        key = xxh3_64_intdigest(word.encode(errors="surrogatepass"))
        bucket = key >> 64 - _BUCKET_BITS
        end = self._buckets[bucket + 1]
        place = bisect_left(self._hashes, key, self._buckets[bucket], end)
        if place == end or self._hashes[place] != key:
            return None
        start = self._starts[place]
        return self._lemmas[start : self._lemmas.index("\n", start)]

    def lemma(self, word: str, language: Language) -> Lemma | None:
        """Like `get`, but it keeps the negation that a dictionary may take for inflection.

        Czech *nevidí* is listed under *vidět*, just as *vidí* is.
        """
        lemma = self.get(word)
        if lemma is None:
            return None
        negated = False
        for prefix in filter(word.startswith, language.negating_prefixes):
            rest = word.removeprefix(prefix)
            if not lemma.startswith(prefix) and (rest[:3] == lemma[:3] or self.get(rest) == lemma):
                negated = True
        if language.negating_suffixes and word.startswith(lemma):
            ending = word.removeprefix(lemma)
            negated |= any(it in ending and it not in lemma for it in language.negating_suffixes)
        return Lemma(lemma, negated and word not in language.function_words)


@cache
def inflections_of(code: str, fold: spellings.Change | None = None) -> Inflections:
    """The dictionary with this code, spelled as `fold` has it; empty if simplemma has none."""
    folded = fold and data.checksum(Path(spellings.__file__))
    key = f"{code} {version('simplemma')} {_LAYOUT} {folded}"
    arrays = data.cached("lemmas", key, lambda: _packed(code, fold or str))
    lemmas = arrays["lemmas"].tobytes().decode()
    return Inflections(arrays["hashes"].data, arrays["buckets"].data, arrays["starts"].data, lemmas)


def _packed(code: str, fold: spellings.Change) -> dict[str, NDArray[Any]]:
    hashes, starts, has_capital = array("Q"), array("i"), array("b")
    start_of = _Lines(fold)
    with progress.task("Unpacking a dictionary of lemmas"):
        lemmas = _forms(code)
        rest = iter(lemmas)
        while forms := list(islice(rest, _BATCH)):  # one call for many is several times as fast
            folded = fold("\n".join(forms).lower()).split("\n")
            hashes.extend(map(xxh3_64_intdigest, map(str.encode, folded)))
            starts.extend(map(start_of.__getitem__, map(lemmas.__getitem__, forms)))
            has_capital.extend(map(str.__ne__, folded, forms))
    # A form with a capital or a variant letter counts, but after the same form without.
    order = np.lexsort((has_capital, hashes))
    ordered = np.array(hashes)[order]
    buckets = np.searchsorted(ordered >> 64 - _BUCKET_BITS, np.arange(2**_BUCKET_BITS + 1))
    return {
        "hashes": ordered,
        "buckets": buckets.astype(np.int32),
        "starts": np.array(starts)[order],
        "lemmas": np.frombuffer(start_of.text.getvalue().encode(), np.uint8),
    }


class _Lines(dict[str, int]):
    """Where each lemma starts in a text that gets a line for each new one."""

    def __init__(self, fold: spellings.Change) -> None:
        self.text, self._fold = StringIO(), fold

    def __missing__(self, lemma: str) -> int:
        start = self[lemma] = self.text.tell()
        self.text.write(f"{self._fold(lemma.lower())}\n")
        return start


def _forms(code: str) -> Mapping[str, str]:
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory, dictionary_factory

    supported = code in dictionary_factory.SUPPORTED_LANGUAGES
    return DefaultDictionaryFactory(cache_max_size=0).get_dictionary(code) if supported else {}
