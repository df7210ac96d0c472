"""What the words of a corpus did to its scores."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from connote.model.polarity import Basis, Polarity
from connote.model.readings import Reading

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
        self._uses: Counter[tuple[str, str, float]] = Counter()
        """By a token's form, basis and weight."""
        self._totals: defaultdict[str, float] = defaultdict(float)

    def add(self, readings: Sequence[Reading]) -> None:
        """Count a batch."""
        self.polarities.update([it.polarity for it in readings])
        for token, uses in Counter(chain.from_iterable([it.tokens for it in readings])).items():
            self._uses[token.form or token.text, token.basis, token.weight] += uses
        for token, weight, _ in chain.from_iterable([it.terms for it in readings]):
            self._totals[token.form or token.text] += weight

    @property
    def tokens(self) -> int:
        """How many words and signs there were."""
        return self._uses.total()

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
        for (form, _, _), count in self._uses.items():
            uses[form] += count
        moved = [Influence(form, uses[form], it) for form, it in self._totals.items() if it]
        return sorted(moved, key=lambda it: (-abs(it.total), it.word))

    def weights(self) -> dict[str, float]:
        """How much hangs on each word's label, heaviest first. Function words are left out."""
        weights: defaultdict[str, float] = defaultdict(float)
        for (form, basis, weight), uses in self._uses.items():
            if basis != Basis.RULE:
                weights[form] += uses * max(abs(weight), _NEUTRAL if basis else _UNKNOWN)
        return dict(sorted(weights.items(), key=lambda it: (-it[1], it[0])))

    def _with_basis(self, wanted: str) -> int:
        return sum(uses for (_, basis, _), uses in self._uses.items() if basis == wanted)
