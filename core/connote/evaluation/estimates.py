"""Statistics on arrays. One that its data leave undefined is NaN; intervals are at 95%.

A flawless sample shows no variance. It gets no interval, where one would claim certainty.
"""

import math
from collections.abc import Callable

import numpy as np
import scipy

from connote.model.arrays import Floats, Ints

Interval = tuple[float, float]

NO_INTERVAL = (math.nan, math.nan)
_LEVEL = 0.95
_RESAMPLES = 2000


def share(part: float, whole: float) -> float:
    """A quotient, which is undefined for a whole of nothing."""
    return float(part / whole) if whole else math.nan


def interval(mean: float, error: float, freedom: float = math.inf) -> Interval:
    """Student's interval for a proportion, or with unlimited `freedom` the normal one."""
    low, high = np.clip(scipy.stats.t.interval(_LEVEL, freedom, mean, error), 0, 1)
    return float(low), float(high)


def placements(positive: Floats, negative: Floats) -> tuple[Floats, Floats]:
    """For each positive, the share of negatives below it; for each negative, of positives above."""
    rank = scipy.stats.rankdata
    high, low = np.split(rank(np.concatenate([positive, negative])), [len(positive)])
    wins, losses = high - rank(positive), len(positive) - (low - rank(negative))
    return wins / max(len(negative), 1), losses / max(len(positive), 1)


def delong(wins: Floats, losses: Floats) -> tuple[float, float]:
    """An AUC and its standard error, from placements. Their differences give those of a gain."""
    fewest = min(len(wins), len(losses))
    variance = sum(it.var(ddof=1) / len(it) for it in (wins, losses)) if fewest > 1 else 0
    return float(wins.mean()) if fewest else math.nan, math.sqrt(variance) or math.nan


def rank_correlations(first: Floats, second: Floats) -> tuple[float, float]:
    """Spearman's rho and Kendall's tau-b."""
    if not (np.ptp(first) and np.ptp(second)):
        return math.nan, math.nan
    rho, tau = scipy.stats.spearmanr(first, second), scipy.stats.kendalltau(first, second)
    return float(rho.statistic), float(tau.statistic)


def kappa(counts: Ints | Floats) -> float:
    """Cohen's kappa of a confusion matrix. Columns beyond the square agree with no row.

    >>> kappa(np.array([[20, 5], [10, 15]]))
    0.4
    """
    total = counts.sum()
    by_chance = counts.sum(1) @ counts.sum(0)[: len(counts)]
    return share(total * counts.trace() - by_chance, total**2 - by_chance)


def resampled(statistic: Callable[[Ints], float], counts: Ints) -> Interval:
    """The bootstrap's percentile interval for a statistic of a table of counts."""
    total = counts.sum()
    tables = np.random.default_rng(0).multinomial(total, counts.ravel() / total, _RESAMPLES)
    values = np.array([statistic(table.reshape(counts.shape)) for table in tables])
    if np.isnan(values).all():
        return NO_INTERVAL
    low, high = np.nanquantile(values, [(1 - _LEVEL) / 2, (1 + _LEVEL) / 2])
    return (float(low), float(high)) if low < high else NO_INTERVAL
