"""What the words of a corpus did to its scores."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from connote.model.arrays import Floats, Ints
from connote.model.polarity import Polarity
from connote.texts.rules import Role
from connote.texts.vocabulary import Vocabulary

_UNKNOWN, _NEUTRAL = 0.1, 0.01
"""What one use of such a word weighs in a review: about what a correction might make of it."""


class Influence(NamedTuple):
    """A word in all its forms: how often it came, and the sum of what it added."""

    word: str
    uses: int
    total: float


class Tally:
    """Running totals, which grow with the vocabulary and not with the texts."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.polarities: Counter[Polarity] = Counter()
        """How many texts had each polarity."""
        self._vocabulary = vocabulary
        self._uses, self._totals = np.zeros(0, int), np.zeros(0)

    def add(self, numbers: Ints, weights: Floats, polarities: list[Polarity]) -> None:
        """Count a batch: its tokens, what each added, and its texts' polarities."""
        size = len(self._vocabulary.words)
        more = 0, size - len(self._uses)
        self._uses = np.pad(self._uses, more) + np.bincount(numbers, minlength=size)
        self._totals = np.pad(self._totals, more) + np.bincount(numbers, weights, size)
        self.polarities.update(polarities)

    @property
    def tokens(self) -> int:
        """How many words and signs there were."""
        return int(self._uses[Role.TOKEN.among(self._vocabulary.roles)].sum())

    @property
    def known(self) -> int:
        """How many of the tokens had an answer, be it neutral."""
        return int(self._uses[Role.KNOWN.among(self._vocabulary.roles)].sum())

    @property
    def guessed(self) -> int:
        """How many of the known tokens were answered only by their spelling."""
        return int(self._uses[self._vocabulary.guessed].sum())

    def influences(self) -> list[Influence]:
        """The words that moved the scores, those that moved them most first."""
        uses = self._by_form(self._uses)
        moved = [Influence(k, int(uses[k]), v) for k, v in self._by_form(self._totals).items()]
        return sorted(moved, key=lambda it: (-abs(it.total), it.word))

    def weights(self) -> dict[str, float]:
        """How much hangs on each word's label, heaviest first. Function words are left out."""
        vocabulary = self._vocabulary
        least = np.where(Role.KNOWN.among(vocabulary.roles), _NEUTRAL, _UNKNOWN)
        each = np.maximum(np.abs(vocabulary.weight), least) * ~vocabulary.ruled
        weights = self._by_form(self._uses * each)
        return dict(sorted(weights.items(), key=lambda it: (-it[1], it[0])))

    def _by_form(self, column: Floats | Ints) -> dict[str, float]:
        sums: dict[str, float] = {}
        for form, value in zip(self._vocabulary.forms, column.tolist(), strict=True):
            if value:
                sums[form] = sums.get(form, 0) + value
        return sums
