"""Tell from its function words that a corpus is plainly in another language than expected.

A false alarm is worse than none, so every doubt goes to the expected language.
"""

import heapq
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

import numpy as np
import regex

from connote import Language, language_of
from connote.characters import UNSPACED
from connote_languages.grammar import FOLDER
from connote_languages.relatives import CLOSE

FEWEST_PASSAGES = 50
"""A corpus with fewer different ones is too short to judge."""
_PASSAGE_CHARACTERS, _FIRST_PASSAGES, _SAMPLED_PASSAGES, _COMPARED_WORDS = 300, 300, 1000, 500

_AT_HOME = 90
"""A sample with this many different function words of the expected language is not compared."""
_PLAIN = 0.2
"""Function words make up more than this share of a text in most languages."""
_LEAST, _LEAD = 0.1, 3
"""Korean or Amharic has fewer. A lower share counts if it is so many times any other language's."""
_AGREEING = 0.93
"""The share of passages in which no language may have more function words than the one named."""
_MIXED_PASSAGES, _MIXED_WORDS = 0.03, 0.05
"""With more than these shares on the expected language's side, a corpus is mixed."""

_LINK_OR_TAG = regex.compile(r"https?://\S+|[@#]\w+")


def other_language(expected: Language, texts: Callable[[], Iterable[str]]) -> Language | None:
    """The start of the corpus is judged first. Only if that is foreign is all of it sampled."""
    if not (FOLDER / f"{expected.code}.toml").exists():
        return None
    if not _plainly_other(expected, islice(_passages(texts()), _FIRST_PASSAGES)):
        return None
    lot = random.Random(0).random
    sample = heapq.nsmallest(_SAMPLED_PASSAGES, _passages(texts()), key=lambda _: lot())
    return _plainly_other(expected, sample)


def _passages(texts: Iterable[str]) -> Iterator[str]:
    size = _PASSAGE_CHARACTERS
    return (text[start : start + size] for text in texts for start in range(0, len(text), size))


def _plainly_other(expected: Language, sample: Iterable[str]) -> Language | None:
    passages = list(dict.fromkeys(_LINK_OR_TAG.sub(" ", it).lower() for it in sample))
    if len(passages) < FEWEST_PASSAGES:
        return None
    first = chain.from_iterable(_words(passages[:_FIRST_PASSAGES], [expected]))
    if len(_listed(expected, set(first))) >= _AT_HOME:
        return None
    languages = [language_of(path.stem) for path in sorted(FOLDER.glob("*.toml"))]
    words = _words(passages, languages)
    uses = Counter(chain.from_iterable(words))
    common = [word for word, _ in uses.most_common(_COMPARED_WORDS)]
    listed = [_listed(it, common) for it in languages]
    hits = np.array([[sum(map(it.__contains__, passage)) for it in listed] for passage in words])
    shares = hits.sum(axis=0) / max(uses.total(), 1)
    best = int(shares.argmax())
    other = languages[best]
    strangers = np.array([not _are_close(it, other) for it in languages])
    telling = hits[hits.max(axis=1) > 1]
    agreeing = telling[:, best] >= telling[:, strangers].max(axis=1)
    ours, theirs = _listed(expected, uses), _listed(other, uses)
    leans = [sum((word in ours) - (word in theirs) for word in passage) for passage in words]
    only_ours = sum(uses[word] for word in ours - theirs)
    only_theirs = sum(uses[word] for word in theirs - ours)
    is_plain = (
        not _are_close(expected, other)
        and shares[best] >= np.clip(_LEAD * shares[strangers].max(), _LEAST, _PLAIN)
        and agreeing.sum() > _AGREEING * len(telling)
        and sum(it > 0 for it in leans) <= _MIXED_PASSAGES * len(passages)
        and only_ours <= _MIXED_WORDS * only_theirs
    )
    return other if is_plain else None


def _words(passages: list[str], languages: list[Language]) -> list[list[str]]:
    """Where a script has no spaces, the languages' function words and else single characters."""
    whole = "".join(passages)
    listed = {word for it in languages if not it.spaced for word in it.function_words}
    found = [word for word in listed if word in whole and regex.match(UNSPACED, word)]
    unspaced = [*map(regex.escape, sorted(found, key=len, reverse=True)), rf"{UNSPACED}\p{{M}}*"]
    spaced = rf"[\p{{L}}--{UNSPACED}][[\p{{L}}\p{{M}}]--{UNSPACED}]*"
    return list(map(regex.compile("|".join([spaced, *unspaced]), regex.V1).findall, passages))


def _listed(language: Language, words: Iterable[str]) -> set[str]:
    return {word for word in words if language.fold(word) in language.function_words}


def _are_close(first: Language, second: Language) -> bool:
    """Such as a creole and the language that gave it its words, or two forms of Arabic."""
    families = [{it.code, *CLOSE.get(it.code, ())} for it in (first, second)]
    return bool(families[0] & families[1])
