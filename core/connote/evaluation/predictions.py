"""What a method said of each gold word."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import attrs
import numpy as np
from numpy.typing import ArrayLike

from connote.evaluation.gold import CLASSES
from connote.model.arrays import Flags, Floats, Ints, Strings
from connote.model.polarity import Polarity
from connote.model.seeds import Seed


@attrs.frozen(eq=False)
class Predictions:
    """A table, by columns: each word or text, its true label and rating, and what it was given."""

    word: Strings
    pos: Strings
    """Empty where a label is the whole word's."""
    gold: Strings
    rating: Floats
    polarity: Strings
    score: Floats
    """NaN for an unknown word."""

    @classmethod
    def of(cls, labels: Sequence[Seed], polarity: ArrayLike, score: ArrayLike) -> Predictions:
        """The answers given for some gold labels, in their order."""
        word, pos = np.array([it.word for it in labels], object), [it.pos for it in labels]
        gold, rating = [it.polarity for it in labels], [it.value for it in labels]
        truth = np.array(pos, str), np.array(gold, "U9"), np.array(rating, float)
        return cls(word, *truth, np.array(polarity, "U9"), np.array(score, float))

    @classmethod
    def join(cls, parts: Iterable[Predictions]) -> Predictions:
        """The rows of all the parts, in order."""
        return cls(*map(np.concatenate, zip(*map(attrs.astuple, parts), strict=True)))

    def __len__(self) -> int:
        return len(self.word)

    @property
    def right(self) -> Flags:
        """Which rows have their true label."""
        return np.asarray(self.polarity == self.gold)

    @property
    def answered(self) -> Predictions:
        """The rows that aren't unknown."""
        return self.where(self.polarity != Polarity.UNKNOWN)

    @property
    def classified(self) -> Predictions:
        """The rows that are neither ambiguous nor unknown."""
        return self.where(np.isin(self.polarity, CLASSES))

    @property
    def sides(self) -> tuple[Floats, Floats]:
        """The scores of the positive gold and of the negative. No score counts as zero."""
        score = np.nan_to_num(self.score)
        return score[self.gold == Polarity.POSITIVE], score[self.gold == Polarity.NEGATIVE]

    def where(self, keep: Flags | Ints) -> Predictions:
        """Some of the rows."""
        return Predictions(*(column[keep] for column in attrs.astuple(self)))

    def rows(self) -> list[dict[str, Any]]:
        """Each row, by the names of the columns."""
        columns = {name: column.tolist() for name, column in attrs.asdict(self).items()}
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    def paired_with(self, other: Predictions) -> tuple[Predictions, Predictions]:
        """These rows and the other's, for the words and parts of speech that both have."""
        ours, theirs = (zip(it.word, it.pos, strict=True) for it in (self, other))
        places = {key: place for place, key in enumerate(theirs)}
        there = np.array([places.get(key, -1) for key in ours], int)
        return self.where(there >= 0), other.where(there[there >= 0])

    def by_sign(self) -> Predictions:
        """The rows whose gold isn't neutral, labelled by the score's sign where it has one."""
        signs = [self.score > 0, self.score < 0]
        polarity = np.select(signs, [Polarity.POSITIVE, Polarity.NEGATIVE], self.polarity)
        return attrs.evolve(self, polarity=polarity).where(self.gold != Polarity.NEUTRAL)

    def worst(self, count: int = 10) -> Predictions:
        """The wrongly labelled words whose score and rating pull hardest against each other."""
        clash = np.nan_to_num(self.score) * self.rating
        places = np.flatnonzero((clash < 0) & ~self.right & (self.gold != Polarity.NEUTRAL))
        places = places[np.argsort(clash[places], kind="stable")]
        _, first_of_each = np.unique(self.word[places], return_index=True)
        return self.where(places[np.sort(first_of_each)[:count]])
