"""The rows of `apply --about` and `apply --about-column`."""

import threading
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np

from connote import ConnoteError, Lexicon, Readings, TextColumns, Vocabulary
from connote.tables import is_missing, text_of, unprotect
from connote.texts import Scored, Unit, columns_of
from connote_texts.engine.constants import Constants
from connote_texts.topics.mentions import TopicFinder, own_mentions
from connote_texts.topics.shares import NOTES
from connote_texts.topics.table import plain, topics_of
from connote_texts.topics.tone import Tones, tones_of

_NOT_MENTIONED = TextColumns(np.nan, 0, 0, 0, 0, 0, 0)  # type: ignore[arg-type]


def unit_about(lexicon: Lexicon, topics: Any, by: str | Unit, has_column: bool) -> Unit:
    """The unit for some topics, or else for each text's own thing."""
    if topics is not None and has_column:
        raise ConnoteError("Give --about or --about-column, and not both.")
    if by != "text":
        raise ConnoteError("A row is about a thing in a whole text, so leave out --by.")
    return ByOwnThing() if has_column else ByTopic(topics_of(topics, lexicon.language))


class ByTopic:
    """A row for each text and each topic that it mentions."""

    def __init__(self, topics: Mapping[str, Sequence[str]]) -> None:
        self._topics, self._names = topics, np.array(list(topics), object)
        self._finders: dict[int, tuple[Lexicon, TopicFinder]] = {}
        self._rows, self._lock = _Rows(), threading.Lock()

    def tones(self, lexicon: Lexicon, texts: list[str]) -> tuple[Readings, Tones]:
        """The texts' readings, and their tones towards the topics."""
        readings, rules = read(lexicon, texts)
        with self._lock:  # a finder remembers the forms that it has met
            if id(lexicon) not in self._finders:  # it is kept too, so that its id stays its own
                self._finders[id(lexicon)] = lexicon, TopicFinder(lexicon, self._topics)
            mentions = self._finders[id(lexicon)][1].find(readings, texts)
        return readings, tones_of(readings, mentions, lexicon.language.code, rules)

    def __call__(self, lexicon: Any, texts: list[str]) -> Scored:
        readings, tones = self.tones(lexicon, texts)
        rows = self._rows.of(readings, tones)
        columns = {"topic": self._names[tones.topic].tolist()} | columns_of(rows)
        return Scored(columns, rows, np.bincount(tones.text, minlength=len(texts)))


class ByOwnThing:
    """A row for each text, which is a `TextAbout`. It is unknown if its thing isn't mentioned."""

    def __init__(self) -> None:
        self._rows = _Rows()

    def __call__(self, lexicon: Any, texts: list[str]) -> Scored:
        readings, rules = read(lexicon, texts)
        things = list(map(_thing_of, texts))
        mentions = own_mentions(lexicon, readings, texts, things)
        tones = tones_of(readings, mentions, lexicon.language.code, rules)
        every = TextColumns._make(np.full(len(texts), value) for value in _NOT_MENTIONED)
        for column, found in zip(every, tones.by_row, strict=True):
            column[tones.text] = found
        every = every._replace(words=readings.by_text.words)
        rows = self._rows.of(readings, tones._replace(by_row=every))
        return Scored(columns_of(rows), rows)


def read(lexicon: Lexicon, texts: list[str]) -> tuple[Readings, Constants]:
    """The texts' readings, and the constants that made them."""
    if not isinstance(lexicon.texts, Constants):
        raise ConnoteError(f"The rules for texts '{lexicon.texts.name}' know nothing of topics.")
    readings = lexicon.read(texts)
    if readings.columns:
        raise ConnoteError(
            f"Only polarity can be about a thing, and not {', '.join(readings.columns)}."
            " Score those in a run of their own."
        )
    return readings, lexicon.texts


class _Rows:
    """Makes what `columns_of` and a tally take: the rows' scores and terms, the texts' tokens."""

    def __init__(self) -> None:
        self._vocabulary_like = cache(_with_our_notes)

    def of(self, readings: Readings, tones: Tones) -> Readings:
        arrays = tones.by_row, readings.by_token, tones.by_term
        vocabulary = self._vocabulary_like(readings.vocabulary)
        return Readings(vocabulary, *arrays, None, foreign=readings.foreign)


def _with_our_notes(words: Vocabulary) -> Vocabulary:
    ours = Vocabulary(lambda notes: _names(notes) + words.rules(notes))
    ours.text, ours.form, ours.basis = words.text, words.form, words.basis
    ours.score, ours.weight = words.score, words.weight
    return ours


def _thing_of(text: str) -> str:
    thing: Any = getattr(text, "thing", None)
    thing = thing.as_py() if hasattr(thing, "as_py") else thing  # a cell of Arrow's
    return "" if is_missing(thing) else plain(unprotect(text_of(thing)))


def _names(notes: int) -> tuple[str, ...]:
    return tuple(name for name, note in NOTES.items() if notes & note)
