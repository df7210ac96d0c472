"""Two methods, or two annotators, on the same words."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from itertools import combinations

import attrs
import numpy as np
import scipy

from connote.evaluation import estimates
from connote.evaluation.gold import undisputed
from connote.evaluation.measures import confusion
from connote.evaluation.predictions import Predictions
from connote.model.seeds import Seed


@attrs.frozen
class Comparison:
    """Paired tests of a row against the row `against`."""

    against: str
    pairs: int
    unit: str
    """What is paired: `words`, `texts` or `draws`."""
    difference: float
    """In accuracy. Above zero where this row is the better."""
    p: float
    auc_difference: float | None = None
    auc_p: float | None = None

    @classmethod
    def of_items(
        cls, ours: Predictions, theirs: Predictions, against: str, unit: str = "words"
    ) -> Comparison:
        """McNemar's exact test of accuracy and DeLong's of AUC, on the items that both have."""
        ours, theirs = ours.paired_with(theirs)
        gains = ours.right.astype(int) - theirs.right
        wins, unlike = int(np.sum(gains > 0)), int(np.sum(gains != 0))
        p = float(scipy.stats.binomtest(wins, unlike).pvalue) if unlike else 1.0
        same_gold = attrs.evolve(theirs, gold=ours.gold)
        placed = (estimates.placements(*it.sides) for it in (ours, same_gold))
        auc, error = estimates.delong(*map(np.subtract, *placed))
        by_auc = auc, float(2 * scipy.stats.norm.sf(abs(auc), scale=error))
        return cls(against, len(gains), unit, estimates.share(gains.sum(), len(gains)), p, *by_auc)

    @classmethod
    def of_draws(cls, ours: Sequence[float], theirs: Sequence[float], against: str) -> Comparison:
        """The paired t-test on the draws' accuracies: it is the seeds that vary, not the words."""
        gains = np.array([mine - other for mine, other in zip(ours, theirs, strict=False)])
        without_variance = math.nan if gains.any() else 1.0
        p = float(scipy.stats.ttest_1samp(gains, 0).pvalue) if np.ptp(gains) else without_variance
        return cls(against, len(gains), "draws", float(gains.mean()), p)


@attrs.frozen
class Agreement:
    """How far two annotators agree on the words that both labelled."""

    first: str
    second: str
    words: int
    agreement: float
    kappa: float


def agreements(lists: Mapping[str, list[Seed]]) -> list[Agreement]:
    """The agreement of each pair of annotators."""
    said = {name: {it.word: it.polarity for it in undisputed(lists[name])} for name in lists}
    found = []
    for first, second in combinations(said, 2):
        shared = said[first].keys() & said[second].keys()
        counts = confusion([said[first][it] for it in shared], [said[second][it] for it in shared])
        agreed = estimates.share(counts.trace(), len(shared))
        found.append(Agreement(first, second, len(shared), agreed, estimates.kappa(counts)))
    return found
