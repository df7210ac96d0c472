"""What the words of a corpus did to its scores."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from connote.model.polarity import Basis, Polarity
from connote.model.readings import POLARITIES, Readings
from connote.model.vocabulary import Vocabulary

_UNKNOWN, _NEUTRAL = 0.1, 0.01
"""What one use of such a word weighs in a review: about what a correction might make of it."""


class Influence(NamedTuple):
    """A word in all its forms: how often it came, and the sum of what it added."""

    word: str
    uses: int
    total: float


class Tally:
    """Running totals, which grow with the vocabulary and not with the texts."""

    def __init__(self) -> None:
        self.polarities: Counter[Polarity] = Counter()
        """How many texts had each polarity."""
        self.unscored: Counter[str] = Counter()
        """How many rows named each language that has no lexicon."""
        self.foreign: Counter[str] = Counter()
        """How many were unknown for being in another language, by its code."""
        self._totals: defaultdict[str, float] = defaultdict(float)
        self._settled: Counter[tuple[str, str, float]] = Counter()
        # Batch after batch has the same vocabulary as a rule, and is then counted by numpy.
        self._vocabulary: Vocabulary | None = None
        self._sums = np.zeros((2, 0))
        """How often each of its tokens came, and what it added."""

    @classmethod
    def of(cls, parts: Iterable["Tally"]) -> "Tally":
        """The sum of several tallies."""
        whole = cls()
        whole.update(parts)
        return whole

    def update(self, parts: Iterable["Tally"]) -> None:
        """Add other tallies to this one."""
        for part in parts:
            self.polarities.update(part.polarities)
            self.foreign.update(part.foreign)
            self._settled.update(part._uses())
            for form, total in part._totals.items():
                self._totals[form] += total

    def add(self, readings: Readings) -> None:
        """Count a batch."""
        counts = np.bincount(readings.by_text.polarity, minlength=len(POLARITIES)).tolist()
        self.polarities += Counter(dict(zip(POLARITIES, counts, strict=True)))
        self.foreign.update(readings.foreign.values())
        if readings.vocabulary is not self._vocabulary:
            self._uses()
            self._vocabulary = readings.vocabulary
        if (lacking := len(readings.vocabulary) - self._sums.shape[1]) > 0:
            self._sums = np.pad(self._sums, ((0, 0), (0, lacking + self._sums.shape[1] // 4)))
        uses = np.bincount(readings.by_token.form + 1)[1:]  # the first would be the punctuation's
        self._sums[0, : len(uses)] += uses
        np.add.at(self._sums[1], readings.by_term.form, readings.by_term.weight)

    def _uses(self) -> Counter[tuple[str, str, float]]:
        """How often each token came, by its form, basis and weight. It settles the totals too."""
        if words := self._vocabulary:
            used, settled = np.flatnonzero(self._sums.any(axis=0)), self._settled
            counts, totals = self._sums[0, used].astype(int).tolist(), self._sums[1, used].tolist()
            for number, uses, total in zip(used.tolist(), counts, totals, strict=True):
                form = words.form[number] or words.text[number]
                key = form, words.basis[number], words.weight[number]
                settled[key] = settled.get(key, 0) + uses
                if total:
                    self._totals[form] += total
        self._sums = self._sums[:, :0]
        return self._settled

    @property
    def tokens(self) -> int:
        """How many words and signs there were."""
        return self._uses().total()

    @property
    def known(self) -> int:
        """How many of the tokens had an answer, be it neutral, that was no guess."""
        return self.tokens - self._with_basis("") - self.guessed

    @property
    def guessed(self) -> int:
        """How many of the tokens were only guessed from their spelling."""
        return self._with_basis(Basis.SPELLING)

    def influences(self) -> list[Influence]:
        """The words that moved the scores, those that moved them most first."""
        uses: defaultdict[str, int] = defaultdict(int)
        for (form, _, _), count in self._uses().items():
            uses[form] += count
        moved = [
            Influence(form, uses[form], total) for form, total in self._totals.items() if total
        ]
        return sorted(moved, key=lambda it: (-abs(round(it.total, 6)), it.word))

    def weights(self) -> dict[str, float]:
        """How much hangs on each word's label, heaviest first. Function words are left out."""
        weights: defaultdict[str, float] = defaultdict(float)
        for (form, basis, weight), uses in self._uses().items():
            if basis != Basis.RULE:
                weights[form] += uses * max(abs(weight), _NEUTRAL if basis else _UNKNOWN)
        return dict(sorted(weights.items(), key=lambda it: (-it[1], it[0])))

    def _with_basis(self, wanted: str) -> int:
        return sum(uses for (_, basis, _), uses in self._uses().items() if basis == wanted)
