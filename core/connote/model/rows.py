"""The rows of a polarity lexicon: one at a time as an `Entry`, or all together as columns."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence

import attrs
import numpy as np

from connote.model.arrays import Flags, Floats, Ints, Strings
from connote.model.language import Language
from connote.model.polarity import Basis, Polarity
from connote.model.scores import Scores

DECIMALS = 4
"""Scores are rounded as the lexicon file shows them, so that a saved lexicon equals a built one."""

NEGATED = "not "
"""In `via`, what stands before a lemma that the word denies."""


@attrs.frozen
class Entry:
    """What a lexicon says of a word."""

    word: str
    polarity: Polarity
    score: float | None
    """From -1 to 1, also for a neutral word; None if the polarity is unknown."""
    confidence: float | None
    """The chance that the polarity is right, where that can be said."""
    basis: Basis | None
    via: str = attrs.field(default="", eq=False)
    """The lemma or other case whose row answered, or the name of the rule."""
    details: Mapping[str, float | str | None] = attrs.field(factory=dict, eq=False)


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

    @classmethod
    def of(cls, words: list[str], scores: Scores, basis: Basis | Strings) -> Rows:
        """Rows for scored words."""
        known = scores.polarity != Polarity.UNKNOWN
        scores = attrs.evolve(
            scores, score=_rounded(scores.score), confidence=_rounded(scores.confidence)
        )
        return cls(words, scores, np.where(known, basis, "").astype("U10"), [""] * len(words))

    @classmethod
    def unknown(cls, words: list[str]) -> Rows:
        """Rows for words of which nothing is known."""
        return cls.of(words, Scores.by_sign(np.full(len(words), np.nan)), Basis.GRAPH)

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
            Basis(self.basis[place]) if self.basis[place] else None,
            self.via[place],
            details,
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
        return Rows(pick(self.words), scores, self.basis[places], pick(self.via), keys)

    def extended(self, words: list[str]) -> Rows:
        """A copy with unknown rows for these words at the end."""
        rows = Rows.unknown(self.words + words)
        return rows.answer(np.arange(len(self)), self.scores, self.basis, self.via)

    def answer(
        self, places: Ints, scores: Scores, basis: Basis | Strings, via: Sequence[str] = ()
    ) -> Rows:
        """A copy in which the rows at `places` have these scores. Details not given are kept."""
        new = Rows.of([""] * len(places), scores, basis)

        def put(column: Floats, values: Floats) -> Floats:
            column = column.astype(float)
            column[places] = values
            return column

        old, blank = self.scores, np.full(len(self), np.nan)
        details = {k: put(old.details.get(k, blank), v) for k, v in scores.details.items()}
        polarity, bases, vias = old.polarity.copy(), self.basis.copy(), self.via.copy()
        polarity[places], bases[places] = scores.polarity, new.basis
        for place, source in zip(places.tolist(), via or new.via, strict=True):
            vias[place] = source
        score = put(old.score, new.scores.score)
        confidence = put(old.confidence, new.scores.confidence)
        merged = Scores(score, polarity, confidence, old.details | details)
        return attrs.evolve(self, scores=merged, basis=bases, via=vias)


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
