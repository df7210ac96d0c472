"""Two methods on the same words."""

from __future__ import annotations

from collections.abc import Sequence

import attrs
import numpy as np

from connote.evaluation import estimates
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
        here, there = ours.gold.shared_with(theirs.gold)
        gains = ours.right[here].astype(int) - theirs.right[there]
        p = estimates.mcnemar(int((gains > 0).sum()), int((gains < 0).sum()))
        return cls(against, len(gains), unit, estimates.share(gains.sum(), len(gains)), p)

    @classmethod
    def of_draws(cls, ours: Sequence[float], theirs: Sequence[float], against: str) -> Comparison:
        """The paired t-test on the draws' accuracies: it is the seeds that vary, not the words."""
        gains = np.array([mine - other for mine, other in zip(ours, theirs, strict=False)])
        return cls(against, len(gains), "draws", float(gains.mean()), estimates.paired_t(gains))
