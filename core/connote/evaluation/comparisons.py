"""Two methods on the same words, or two people on them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

import attrs
import numpy as np

from connote.arrays import Ints
from connote.evaluation import estimates
from connote.evaluation.gold import Gold
from connote.evaluation.measures import confusion
from connote.evaluation.predictions import Predictions


@attrs.frozen
class Comparison:
    """A paired test of a row's accuracy against that of the row `against`."""

    against: str
    pairs: int
    unit: str
    """What is paired: `words`, `texts` or `draws`."""
    difference: float
    """Above zero where this row is the better."""
    p: float

    @classmethod
    def of_items(
        cls, ours: Predictions, theirs: Predictions, against: str, unit: str = "words"
    ) -> Comparison:
        """McNemar's exact test on the items that both have."""
        here, there = _shared(ours.gold, theirs.gold)
        gains = ours.right[here].astype(int) - theirs.right[there]
        p = estimates.mcnemar(int((gains > 0).sum()), int((gains < 0).sum()))
        return cls(against, len(gains), unit, estimates.share(gains.sum(), len(gains)), p)

    @classmethod
    def of_draws(cls, ours: Sequence[float], theirs: Sequence[float], against: str) -> Comparison:
        """The paired t-test on the draws' accuracies: it is the seeds that vary, not the words."""
        gains = np.array([mine - other for mine, other in zip(ours, theirs, strict=False)])
        return cls(against, len(gains), "draws", float(gains.mean()), estimates.paired_t(gains))


@attrs.frozen
class Agreement:
    """How far two annotators agree on the words that both labelled."""

    first: str
    second: str
    words: int
    agreement: float
    kappa: float


def agreements(lists: Mapping[str, Gold]) -> Iterator[Agreement]:
    """The agreement of each pair of annotators."""
    for (first, one), (second, other) in combinations(lists.items(), 2):
        here, there = _shared(one, other)
        counts = confusion(one.polarity[here], other.polarity[there])
        agreed = estimates.share(counts.trace(), len(here))
        yield Agreement(first, second, len(here), agreed, estimates.kappa(counts))


def _shared(first: Gold, second: Gold) -> tuple[Ints, Ints]:
    """The places, in each, of the rows that both have."""
    places = {key: i for i, key in enumerate(zip(second.words, second.pos, strict=True))}
    keys = enumerate(zip(first.words, first.pos, strict=True))
    pairs = np.array([(i, places[key]) for i, key in keys if key in places], int).reshape(-1, 2)
    return pairs[:, 0], pairs[:, 1]
