"""The rows of a polarity lexicon: one at a time as an `Entry`, or all together as columns."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter

import attrs
import numpy as np

from connote.model.arrays import Flags, Floats, Ints, Strings
from connote.model.language import Language
from connote.model.polarity import Basis, Polarity
from connote.model.scores import Scores

DECIMALS = 4
"""Scores are rounded as the lexicon file shows them, so that a saved lexicon equals a built one."""

_BASES = {basis.value: basis for basis in Basis}


@attrs.frozen
class Entry:
    """What a lexicon says of a word."""

    word: str
    polarity: Polarity
    score: float | None
    """From -1 to 1, also for a neutral word; None if the polarity is unknown."""
    confidence: float | None
    """The chance that the polarity is right, where that can be said."""
    basis: Basis | str | None
    """Where the polarity came from; a plain string if a plugin named it."""
    via: str = attrs.field(default="", eq=False)
    """The lemma or other case whose row answered, or the name of the rule."""
    details: Mapping[str, float | str | None] = attrs.field(factory=dict, eq=False)
    negated: bool = attrs.field(default=False, eq=False)
    """Whether the word denies the lemma in `via`, as *sevmedim* denies *sevmek*."""
    opinion: float | None = None
    """How far it voices a judgement, from 0 (*murder*) to 1 (*dull*), where that can be said."""


_UNKNOWN = Entry("", Polarity.UNKNOWN, None, None, None)


@attrs.frozen(eq=False)
class Rows:
    """Entries as columns, which is how refiners and writers get them."""

    words: list[str]
    scores: Scores
    basis: Strings
    """Empty where the polarity is unknown."""
    via: list[str]
    keys: dict[str, list[str]] = attrs.field(factory=dict)
    """`pos`, and `concept` and `gloss`, when there is a row for each of a word's uses."""
    marks: dict[str, Flags] = attrs.field(factory=dict)
    """The rows whose nodes the mapper marked. Refiners see them while the lexicon is built."""

    negated: Flags = attrs.field(kw_only=True)
    """Whether each word denies the lemma in its `via`."""

    @negated.default
    def _none_negated(self) -> Flags:
        return np.zeros(len(self.words), bool)

    @classmethod
    def of(cls, words: list[str], scores: Scores, basis: str | Strings) -> Rows:
        """Rows for scored words."""
        known = scores.polarity != Polarity.UNKNOWN
        score, confidence = _rounded(scores.score), _rounded(scores.confidence)
        opinion = np.where(known, scores.opinion, np.nan).astype(float).round(DECIMALS)
        scores = attrs.evolve(scores, score=score, confidence=confidence, opinion=opinion)
        return cls(words, scores, np.where(known, basis, ""), [""] * len(words))

    @classmethod
    def unknown(cls, words: list[str]) -> Rows:
        """Rows for words of which nothing is known."""
        return cls.of(words, Scores.by_sign(np.full(len(words), np.nan)), Basis.GRAPH)

    @classmethod
    def of_entries(cls, words: list[str], answers: Sequence[Entry | None]) -> Rows:
        """Rows for words that have these entries. One with None is unknown."""
        entries = [it or _UNKNOWN for it in answers]

        def numbers(name: str) -> Floats:
            return np.array(list(map(attrgetter(name), entries)), float)

        names = dict.fromkeys(name for it in entries for name in it.details)
        details = {k: np.array([it.details.get(k) for it in entries], float) for k in names}
        polarity = np.array([it.polarity for it in entries], str)
        columns = numbers("score"), polarity, numbers("confidence"), details
        scores = Scores(*columns, opinion=numbers("opinion"))
        rows = cls.of(words, scores, np.array([it.basis or "" for it in entries], str))
        return attrs.evolve(rows, via=[it.via for it in entries], negated=numbers("negated") > 0)

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[Entry]:
        return map(self.entry, range(len(self)))

    def entry(self, place: int) -> Entry:
        """One row."""
        scores = self.scores
        details: dict[str, float | str | None] = {k: v[place] for k, v in self.keys.items()}
        details |= {name: _number(column[place]) for name, column in scores.details.items()}
        return Entry(
            self.words[place],
            Polarity(scores.polarity[place]),
            _number(scores.score[place]),
            _number(scores.confidence[place]),
            _BASES.get(basis := str(self.basis[place]), basis or None),
            self.via[place],
            details,
            bool(self.negated[place]),
            _number(scores.opinion[place]),
        )

    def as_text(self, language: Language) -> dict[str, list[str]]:
        """The columns of the lexicon file, by their names. A missing number is an empty cell."""
        scores = self.scores
        return {
            "word": self.words,
            "polarity": scores.polarity.tolist(),
            "score": _texts(scores.score),
            "confidence": _texts(scores.confidence),
            "basis": self.basis.tolist(),
            **({} if np.isnan(scores.opinion).all() else {"opinion": _texts(scores.opinion)}),
            **self.keys,
            **{name: _texts(column) for name, column in scores.details.items()},
            "language": [language.code] * len(self),
        }

    @property
    def unanswered(self) -> Ints:
        """The places of the rows whose polarity is unknown."""
        return np.flatnonzero(self.basis == "")

    def take(self, places: Ints | Flags) -> Rows:
        """Some of the rows."""
        chosen = np.arange(len(self))[places].tolist()

        def pick(column: list[str]) -> list[str]:
            return list(map(column.__getitem__, chosen))

        keys = {name: pick(column) for name, column in self.keys.items()}
        scores = self.scores.take(places)
        return Rows(
            pick(self.words),
            scores,
            self.basis[places],
            pick(self.via),
            keys,
            negated=self.negated[places],
        )

    def extended(self, words: list[str]) -> Rows:
        """A copy with unknown rows for these words at the end."""
        return Rows.unknown(self.words + words).answer_from(np.arange(len(self)), self)

    def answer_from(self, places: Ints, other: Rows) -> Rows:
        """A copy in which the rows at `places` say what the `other` rows say."""
        return self.answer(places, other.scores, other.basis, other.via, other.negated)

    def answer(
        self,
        places: Ints,
        scores: Scores,
        basis: str | Strings,
        via: Sequence[str] = (),
        negated: Flags | bool = False,
    ) -> Rows:
        """A copy in which the rows at `places` have these scores. Details not given are kept."""
        new = Rows.of([""] * len(places), scores, basis)

        def put(column: Floats, values: Floats) -> Floats:
            column = column.astype(float)
            column[places] = values
            return column

        old, blank = self.scores, np.full(len(self), np.nan)
        details = {k: put(old.details.get(k, blank), v) for k, v in scores.details.items()}
        polarity, vias, negations = old.polarity.copy(), self.via.copy(), self.negated.copy()
        bases = self.basis.astype(np.result_type(self.basis, new.basis))  # wide enough for both
        polarity[places], bases[places], negations[places] = scores.polarity, new.basis, negated
        for place, source in zip(places.tolist(), via or new.via, strict=True):
            vias[place] = source
        score = put(old.score, new.scores.score)
        confidence = put(old.confidence, new.scores.confidence)
        opinion = put(old.opinion, new.scores.opinion)
        merged = Scores(score, polarity, confidence, old.details | details, opinion=opinion)
        return attrs.evolve(self, scores=merged, basis=bases, via=vias, negated=negations)


def _number(value: float) -> float | None:
    return None if math.isnan(value) else float(value)


def _texts(values: Floats) -> list[str]:
    distinct, places = np.unique(values, return_inverse=True)
    texts = ["" if math.isnan(value) else f"{value:.7g}" for value in distinct.tolist()]
    return list(map(texts.__getitem__, places.tolist()))


def _rounded(values: Floats) -> Floats:
    """Round to DECIMALS, or to two digits if that is finer: a tiny score keeps its sign."""
    size = np.abs(values, dtype=float)
    magnitude = np.floor(np.log10(np.where(size > 1e-15, size, 1)))
    scale = 10 ** np.maximum(DECIMALS, 1 - magnitude)
    rounded: Floats = np.round(values * scale) / scale + 0.0  # adding zero turns -0.0 into 0.0
    return rounded
