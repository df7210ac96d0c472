"""Find where texts mention things."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from connote import Flags, Ints, Lexicon, Readings
from connote_texts.engine import roles
from connote_texts.matching import Matcher, texts_of_tokens

if TYPE_CHECKING:
    import regex

_NO_TOKEN_SHOWS = re.compile(r"[@\d+&]|\w\.\w")
"""Tokens leave out handles, numbers and links, so a name with one is sought as it is typed."""
_TEXT = 1 << 32
"""A place in a batch is its text's place times this, plus its offset."""


class Mentions(NamedTuple):
    """An element for each mention."""

    topic: Ints
    text: Ints
    first: Ints
    """Its first token's place in `by_token`."""
    last: Ints
    """A handle has no token. Its `last` is the token before it, and its `first` the one after."""
    judges: Flags
    """Whether it keeps its tone, as *expensive* does among the words for *price*."""

    def where(self, kept: Flags | Ints) -> "Mentions":
        """Some of them."""
        return Mentions._make(column[kept] for column in self)


class TopicFinder:
    """Finds topics by their names and their words. A handle mentions the word that it spells."""

    def __init__(self, lexicon: Lexicon, topics: Mapping[str, Sequence[str]]) -> None:
        named = [(name, *words) for name, words in topics.items()]
        entries = [word for words in named for word in words]
        self._topic = np.repeat(np.arange(len(named)), [len(words) for words in named])
        self._is_name = np.array([word == words[0] for words in named for word in words])
        self._matcher = Matcher(lexicon, list(map(_as_words, entries)))
        self._typed = []
        for topic, words in enumerate(named):
            odd = tuple(word for word in words if not _as_words(word))
            handles = tuple(f"@{word}" for word in words if word.isascii() and word.isalpha())
            self._typed.append((topic, odd, odd + handles))

    def find(self, readings: Readings, texts: Sequence[str]) -> Mentions:
        """Every mention of any topic."""
        entry, text, first, last = self._matcher.find(readings, texts)
        is_judgement = (first == last) & (readings.by_token.role[first] & roles.JUDGEMENT != 0)
        found = Mentions(
            self._topic[entry], text, first, last, is_judgement & ~self._is_name[entry]
        )
        with_handles = [place for place, text in enumerate(texts) if "@" in text]
        sought = [
            (topic, place, _pattern(words))
            for topic, odd, every in self._typed
            for words, places in ((odd, range(len(texts))), (every, with_handles))
            if words
            for place in places
        ]
        return _with_typed(found, sought, readings, texts)


def own_mentions(
    lexicon: Lexicon, readings: Readings, texts: Sequence[str], things: Sequence[str]
) -> Mentions:
    """Where each text mentions its own thing."""
    numbers = {thing: number for number, thing in enumerate(dict.fromkeys(things))}
    own = np.array([numbers[thing] for thing in things], int)
    entry, text, first, last = Matcher(lexicon, list(map(_as_words, numbers))).find(readings, texts)
    found = Mentions(np.zeros_like(text), text, first, last, np.zeros(len(text), bool))
    found = found.where(entry == own[text])
    lacking = np.setdiff1d(np.arange(len(texts)), found.text).tolist()
    sought = [(0, place, _pattern((things[place],))) for place in lacking if things[place]]
    return _with_typed(found, sought, readings, texts)


def _as_words(entry: str) -> str:
    return "" if _NO_TOKEN_SHOWS.search(entry) else entry


@lru_cache(1 << 12)
def _pattern(entries: tuple[str, ...]) -> "regex.Pattern[str]":
    """Only scripts with capitals show where a name ends. Others join words or particles to it."""
    import regex

    spelled = (r"\s+".join(map(regex.escape, entry.split())) for entry in entries)
    choice = "|".join(regex.sub(r"(?<=\w)\\\*", r"\\w*", entry) for entry in spelled)
    return regex.compile(rf"(?<![\p{{Cased}}\d_])(?i:{choice})(?![\p{{Cased}}\d_]|\.\d)")


def _with_typed(
    found: Mentions,
    sought: Iterable[tuple[int, int, "regex.Pattern[str]"]],
    readings: Readings,
    texts: Sequence[str],
) -> Mentions:
    """The mentions, and those that a pattern finds of a topic in a text."""
    spans = [
        (topic, text, *match.span())
        for topic, text, pattern in sought
        for match in pattern.finditer(texts[text])
    ]
    if not spans:
        return found
    topic, text, start, end = np.array(spans).T
    tokens, origins = readings.by_token, texts_of_tokens(readings) * _TEXT
    first = np.searchsorted(origins + tokens.end, text * _TEXT + start, "right")
    last = np.searchsorted(origins + tokens.start, text * _TEXT + end) - 1
    typed = topic, text, first, last, np.zeros(len(text), bool)
    return Mentions._make(map(np.concatenate, zip(found, typed, strict=True)))
