"""What the cache keeps of a lexicon's table of forms, so that the next run starts with it.

That is its phrases and, of the words that were met, those that the lexicon or the language's
dictionary lists. Nothing else is kept: no order, no count, and no name that a rule took for a form.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from connote import Entries, Lexicon, data
from connote_texts.engine.chunks import ChunkTable
from connote_texts.engine.constants import Constants
from connote_texts.engine.forms import FormTable
from connote_texts.engine.kernel.tokens import Forms
from connote_texts.engine.packing import Arrays, packed, unpacked
from connote_texts.engine.workspace import Shared

_LAYER = "forms"
_FEWEST_NEW = 500
"""Fewer new words are looked up again faster than they are saved."""
_STRINGS = ("text", "form", "basis")


class Kept:
    """The cache's entries for a lexicon and its rules. A lexicon without a key has none."""

    def __init__(self, lexicon: Entries, constants: Constants) -> None:
        refiners = lexicon.refiners if isinstance(lexicon, Lexicon) else ()
        self._key = lexicon.key and repr([lexicon.key, refiners, constants, _state_of_code()])
        self._language, self._listed = lexicon.language, lexicon.folded_places

    def arrays(self, name: str, make: Callable[[], Arrays]) -> Arrays:
        """Arrays that follow from the lexicon alone."""
        return data.cached(_LAYER, name + self._key, make) if self._key else make()

    def restore(self, forms: FormTable, chunks: ChunkTable) -> None:
        """Add the words of earlier runs."""
        if not (kept := self._key and data.recalled(_LAYER, self._key)):
            return
        pieces, start = unpacked(kept["piece"]), len(forms.vocabulary)
        fields: list[list[Any]] = [unpacked(kept[name]) for name in _STRINGS]
        fields += [kept["score"].tolist(), kept["weight"].tolist()]
        forms.extend(pieces, fields, [kept[name] for name in Forms._fields])
        numbers = np.arange(start, len(forms.vocabulary))
        chunks.add_words(kept["chunk"], numbers)

    def save(self, forms: FormTable, chunks: ChunkTable, shared: Shared) -> None:
        """Keep the listed words for later runs, if enough of them are new."""
        if not self._key or len(chunks.words) < _FEWEST_NEW:
            return
        vocabulary, attests = forms.vocabulary, self._language.attests
        new = {
            piece: number
            for piece, number in forms.numbers.items()
            if number in chunks.words
            and (vocabulary.text[number] in self._listed or attests(vocabulary.text[number]))
        }
        if len(new) < _FEWEST_NEW:
            return
        numbers = list(new.values())
        columns: dict[str, NDArray[Any]] = {
            name: column[numbers] for name, column in shared.forms.arrays._asdict().items()
        }
        for name in _STRINGS:
            columns[name] = np.array(getattr(vocabulary, name), object)[numbers]
        columns["piece"] = np.array(list(new), object)
        columns["score"] = np.array(vocabulary.score)[numbers]
        columns["chunk"] = np.array([chunks.words[number] for number in numbers])
        self._add_to_cache(columns)

    def _add_to_cache(self, columns: dict[str, NDArray[Any]]) -> None:
        """To what it has by now, since other processes add theirs. The keys decide the order."""
        strings = ("piece", *_STRINGS)
        for name, kept in (data.recalled(_LAYER, self._key) or {}).items():
            earlier = np.array(unpacked(kept), object) if name in strings else kept
            columns[name] = np.concatenate([earlier, columns[name]])
        _, order = np.unique(columns["chunk"], return_index=True)
        arrays = {name: column[order] for name, column in columns.items()}
        arrays |= {name: packed(arrays[name].tolist()) for name in strings}
        data.keep(_LAYER, self._key, arrays)


@cache
def _state_of_code() -> list[tuple[int, int]]:
    plugin = Path(__file__).parents[1]
    patterns = "engine/*.*", "engine/kernel/*.py", "situations/*.*"
    states = [file.stat() for pattern in patterns for file in sorted(plugin.glob(pattern))]
    return [(state.st_size, state.st_mtime_ns) for state in states]
