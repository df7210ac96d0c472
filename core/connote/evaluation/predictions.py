"""What a method said of each gold word."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain

import attrs
import numpy as np

from connote.evaluation.gold import CLASSES, Gold
from connote.model.arrays import Flags, Floats, Strings
from connote.model.polarity import Polarity


@attrs.frozen
class Mistake:
    """A word that was given the opposite of its true label."""

    word: str
    gold: str
    polarity: str
    score: float


@attrs.frozen(eq=False)
class Predictions:
    """A label and a score for each row of the gold. The score of an unknown word is NaN."""

    gold: Gold
    polarity: Strings
    score: Floats

    @classmethod
    def join(cls, parts: Sequence[Predictions]) -> Predictions:
        """The rows of all the parts, in order."""
        gold = Gold(
            list(chain.from_iterable(part.gold.words for part in parts)),
            np.concatenate([part.gold.pos for part in parts]),
            np.concatenate([part.gold.polarity for part in parts]),
            np.concatenate([part.gold.value for part in parts]),
        )
        polarity = np.concatenate([part.polarity for part in parts])
        return cls(gold, polarity, np.concatenate([part.score for part in parts]))

    def __len__(self) -> int:
        return len(self.gold)

    @property
    def right(self) -> Flags:
        """Which rows have their true label."""
        right: Flags = self.polarity == self.gold.polarity
        return right

    @property
    def classified(self) -> Flags:
        """Which rows are neither ambiguous nor unknown."""
        return np.isin(self.polarity, CLASSES)

    def where(self, keep: Flags) -> Predictions:
        """Some of the rows."""
        return Predictions(self.gold.where(keep), self.polarity[keep], self.score[keep])

    def classified_by(self, other: Predictions) -> Predictions:
        """The rows that another method classified."""
        wanted = set(other.gold.where(other.classified).keys)
        return self.where(np.array([key in wanted for key in self.gold.keys], bool))

    def by_sign(self) -> Predictions:
        """The rows whose gold isn't neutral, labelled by the score's sign where it has one."""
        signs = [self.score > 0, self.score < 0]
        polarity = np.select(signs, [Polarity.POSITIVE, Polarity.NEGATIVE], self.polarity)
        return attrs.evolve(self, polarity=polarity).where(self.gold.polarity != Polarity.NEUTRAL)

    def worst(self, count: int) -> list[Mistake]:
        """The wrongly labelled words whose score and rating pull hardest against each other."""
        gold = self.gold
        clash = np.nan_to_num(self.score) * gold.value
        places = np.flatnonzero((clash < 0) & ~self.right & (gold.polarity != Polarity.NEUTRAL))
        found: dict[str, Mistake] = {}
        for i in places[np.argsort(clash[places], kind="stable")].tolist():
            if len(found) == count:
                break
            labels = str(gold.polarity[i]), str(self.polarity[i])
            found.setdefault(gold.words[i], Mistake(gold.words[i], *labels, float(self.score[i])))
        return list(found.values())
