"""What the words of a corpus did to its scores."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from connote.model.polarity import Basis, Polarity
from connote.model.readings import Readings, Term, Token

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
        self._terms: Counter[Term] = Counter()
        self._totals: defaultdict[str, float] = defaultdict(float)
        self._settled: Counter[tuple[str, str, float]] = Counter()
        # Batch after batch has the same vocabulary as a rule, and is then counted by numpy.
        self._vocabulary: Sequence[Token] = ()
        self._counts = np.zeros(0, np.intp)

    @classmethod
    def of(cls, parts: Iterable["Tally"]) -> "Tally":
        """The sum of several tallies."""
        whole = cls()
        for part in parts:
            whole.polarities.update(part.polarities)
            for form, total in part._total_weights().items():
                whole._totals[form] += total
            whole._settled.update(part._uses())
        return whole

    def add(self, readings: Readings) -> None:
        """Count a batch."""
        self.polarities.update(readings.polarities)
        self._terms.update(readings.terms)
        if readings.vocabulary is not self._vocabulary:
            self._uses()
            self._vocabulary = readings.vocabulary
        counts = np.bincount(readings.tokens, minlength=len(self._counts))
        counts[: len(self._counts)] += self._counts
        self._counts = counts

    def _uses(self) -> Counter[tuple[str, str, float]]:
        """How often each token came, by its form, basis and weight."""
        for token, uses in zip(self._vocabulary, self._counts.tolist(), strict=False):
            if uses:
                self._settled[token.form or token.text, token.basis, token.weight] += uses
        self._counts = self._counts[:0]
        return self._settled

    def _total_weights(self) -> dict[str, float]:
        """What each form added to the texts."""
        for term, count in self._terms.items():
            self._totals[term.token.form or term.token.text] += term.weight * count
        self._terms.clear()
        return self._totals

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
        uses: Counter[str] = Counter()
        for (form, _, _), count in self._uses().items():
            uses[form] += count
        moved = [
            Influence(form, uses[form], it) for form, it in self._total_weights().items() if it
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
