"""Tell from its function words that a text is plainly in another language than expected.

The other language is the one that lists most of them. Those that the expected language lacks speak
for it, and those that only the expected language has speak far more against: a false alarm is worse
than none. What is left counts by the share of the text that the other's function words make up.
"""

import heapq
import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain, count, islice
from typing import Any, NamedTuple

import numpy as np
import regex
from numpy.typing import NDArray

from connote import Flags, Language, data, language_of
from connote.characters import UNSPACED
from connote_languages.grammar import FOLDER, function_words_of, grammar_of
from connote_languages.relatives import CLOSE

WIDESPREAD = {"ar", "de", "en", "es", "fr", "id", "it", "ja", "nl", "pl", "pt", "ru", "tr", "zh"}
"""The languages that turn up in any corpus. Of a hundred others, one fits a few words by chance."""
MOST_FOR_A_WORD, AGAINST = 3, 5
"""A word speaks for a language by its bytes after the first, since short ones are in many."""
UNMIXED = 0.8
"""Speakers mix in English or a neighbour's language, so its dictionary must have this share."""
FEWEST_WORDS = 4
FEWEST_PASSAGES, MOST_AT_HOME = 50, 0.03
"""A corpus is let through with fewer passages, or with a greater share in the expected language."""
PLAIN = 0.2
"""The share that must be plainly in one other language, since most short texts show none.
Where texts switch to the expected language and back, it takes half."""

_PASSAGE_CHARACTERS, _FIRST_PASSAGES, _SAMPLED_PASSAGES = 300, 100, 1000
_LINK_OR_TAG = regex.compile(r"https?://\S+|[@#]\w+")
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}']*")
_MAY_BE_UNSPACED = re.compile("[^\0-\u0dff\u1e00-\u2e7f]")
_UNSPACED_RUN = regex.compile(rf"({UNSPACED}+)")


def other_language_of(expected: Language, text: str) -> Language | None:
    """The language that one text is plainly in instead."""
    words = _words(text)
    code = _likeliest(words)
    if code is None or _are_close(code, expected.code):
        return None
    theirs = words & function_words_of(code)
    ours = {word for word in words if _is_own(expected, word)}
    evidence = sum(min(len(word.encode()) - 1, MOST_FOR_A_WORD) for word in theirs - ours)
    evidence -= AGAINST * len(ours - theirs)
    other = language_of(code)
    if evidence * len(theirs) / len(words) < _needed(expected.code, code):
        return other if _by_dictionaries(expected, other, words) else None
    is_lender = _are_close(code, "en") or code in expected.relatives
    return None if is_lender and sum(map(other.attests, words)) < UNMIXED * len(words) else other


def _by_dictionaries(expected: Language, other: Language, words: set[str]) -> bool:
    """A short text has few function words, but two large dictionaries can still tell it."""
    if len(words) < FEWEST_WORDS or not {expected.code, other.code} <= WIDESPREAD:
        return False
    if sum(map(expected.attests, words)) > len(words) / 2:
        return False
    return sum(map(other.attests, words)) >= UNMIXED * len(words)


def other_language(expected: Language, texts: Callable[[], Iterable[str]]) -> Language | None:
    """The start of a corpus is judged first. Only if that is foreign is all of it sampled."""
    if not _of_nearly_all(expected, islice(_passages(texts()), _FIRST_PASSAGES)):
        return None
    lot = random.Random(0).random
    sample = heapq.nsmallest(_SAMPLED_PASSAGES, _passages(texts()), key=lambda _: lot())
    return _of_nearly_all(expected, sample)


def _passages(texts: Iterable[str]) -> Iterator[str]:
    size = _PASSAGE_CHARACTERS
    return (text[start : start + size] for text in texts for start in range(0, len(text), size))


def _of_nearly_all(expected: Language, sample: Iterable[str]) -> Language | None:
    passages = list(dict.fromkeys(sample))
    if len(passages) < FEWEST_PASSAGES:
        return None
    codes = filter(None, map(_likeliest, map(_words, passages)))
    if sum(_are_close(code, expected.code) for code in codes) > MOST_AT_HOME * len(passages):
        return None
    others = Counter(filter(None, (other_language_of(expected, text) for text in passages)))
    for other, found in others.most_common(1):
        ours = set(function_words_of(expected.code)) - set(function_words_of(other.code))
        switching = sum(len(_words(text) & ours) >= 2 for text in passages)
        if found > len(passages) * (0.5 if switching > MOST_AT_HOME * len(passages) else PLAIN):
            return other
    return None


def _likeliest(words: set[str]) -> str | None:
    """The code of the language that lists most of some words, and at least two."""
    codes, rows, is_listed = _function_words()
    if len(listed := [rows[word] for word in words if word in rows]) < 2:
        return None
    hits = np.add.reduce(is_listed.take(listed, axis=0), dtype=np.int16)
    best = hits.argmax()
    return codes[best] if hits[best] >= 2 else None


def _words(text: str) -> set[str]:
    """Where a script has no spaces, a word is a function word or else one character."""
    text, unspaced = text.lower().replace("’", "'"), []
    if "://" in text or "@" in text or "#" in text:
        text = _LINK_OR_TAG.sub(" ", text)
    if _MAY_BE_UNSPACED.search(text):
        parts = _UNSPACED_RUN.split(text, concurrent=False)
        text, unspaced = " ".join(parts[::2]), _unspaced_word().findall(" ".join(parts[1::2]))
    return {*_WORD.findall(text, concurrent=False), *unspaced}


@cache
def _unspaced_word() -> re.Pattern[str]:
    listed = [word for word in _function_words().rows if _UNSPACED_RUN.fullmatch(word)]
    by_first = defaultdict(list)
    for word in sorted(listed, key=len, reverse=True):
        if len(word) > 1:
            by_first[word[0]].append(word[1:])
    choice = "|".join(f"{first}(?:{'|'.join(rests)})" for first, rests in by_first.items())
    # A mark goes with its letter. `re` is many times as fast as `regex` on such a long choice.
    return re.compile(rf"(?=[{''.join(by_first)}])(?:{choice})|\S[^\w\s]*")


class _FunctionWords(NamedTuple):
    codes: list[str]
    """A widespread language comes before others, and so wins a tie."""
    rows: dict[str, int]
    is_listed: Flags
    """A row for each word, and a column for each language."""


@cache
def _function_words() -> _FunctionWords:
    """Those of every language. Reading a hundred grammars takes longer than many a whole job."""
    files = sorted(FOLDER.glob("*.toml"), key=lambda file: (file.stem not in WIDESPREAD, file.stem))
    codes = [file.stem for file in files]

    def table() -> dict[str, NDArray[Any]]:
        words = sorted(set().union(*map(function_words_of, codes)))
        rows = {word: row for row, word in enumerate(words)}
        is_listed = np.zeros((len(words), len(codes)), bool)
        for column, code in enumerate(codes):
            is_listed[[rows[word] for word in function_words_of(code)], column] = True
        return {"words": np.array(words), "is_listed": is_listed}

    states = [(file.stem, file.stat().st_mtime_ns, file.stat().st_size) for file in files]
    arrays = data.cached("detection", repr(states), table)
    rows = dict(zip(arrays["words"].tolist(), count()))
    return _FunctionWords(codes, rows, arrays["is_listed"])


@cache
def _needed(expected: str, other: str) -> int:
    """More where the other language is rare, and where less is known of the expected one."""
    if not (FOLDER / f"{expected}.toml").exists():
        return 5
    if other in WIDESPREAD:
        return 1
    return 2 if expected in WIDESPREAD else 3


@lru_cache(1 << 16)
def _is_own(language: Language, word: str) -> bool:
    return language.unaccented(language.fold(word)) in _own_words(language)


@cache
def _own_words(language: Language) -> set[str]:
    """Its function words and its close relative's, as they may be typed."""
    lists = (grammar_of(code).words["function_words"] for code in _family(language.code))
    return set(map(language.unaccented, chain.from_iterable(lists)))


def _are_close(first: str, second: str) -> bool:
    return not _family(first).isdisjoint(_family(second))


def _family(code: str) -> set[str]:
    """A creole goes with the language that gave it its words, and a form of Arabic with Arabic."""
    return {code, *CLOSE.get(code, ())}
