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
_TAIL = 0.025
_RESAMPLES = 2000


def share(part: float, whole: float) -> float:
    """A quotient, which is undefined for a whole of nothing."""
    return float(part / whole) if whole else math.nan


def wilson(right: int, total: int) -> Interval:
    """Wilson's interval for a proportion."""
    low, high = scipy.stats.binomtest(right, total).proportion_ci(method="wilson")
    return float(low), float(high)


def student(shares: Floats) -> Interval:
    """Student's interval for the mean of a few proportions."""
    if len(shares) < 2 or not np.ptp(shares):
        return NO_INTERVAL
    return _within_unit(*map(float, scipy.stats.ttest_1samp(shares, 0).confidence_interval()))


def auc(positive: Floats, negative: Floats) -> tuple[float, Interval]:
    """The chance that a positive outscores a negative, a tie being half, and DeLong's interval."""
    if not (len(positive) and len(negative)):
        return math.nan, NO_INTERVAL
    wins, losses = _share_below(positive, negative), _share_below(negative, positive)
    area = float(wins.mean())
    if min(len(wins), len(losses)) < 2:
        return area, NO_INTERVAL
    error = math.sqrt(wins.var(ddof=1) / len(wins) + losses.var(ddof=1) / len(losses))
    reach = float(scipy.stats.norm.isf(_TAIL)) * error
    return area, _within_unit(area - reach, area + reach) if reach else NO_INTERVAL


def rank_correlations(first: Floats, second: Floats) -> tuple[float, float]:
    """Spearman's rho and Kendall's tau-b."""
    if not (np.ptp(first) and np.ptp(second)):
        return math.nan, math.nan
    rho, tau = scipy.stats.spearmanr(first, second), scipy.stats.kendalltau(first, second)
    return float(rho.statistic), float(tau.statistic)


def kappa(counts: Ints) -> float:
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
    low, high = np.nanquantile(values, [_TAIL, 1 - _TAIL])
    return (float(low), float(high)) if low < high else NO_INTERVAL


def mcnemar(wins: int, losses: int) -> float:
    """The p-value of McNemar's exact test, from the items that only one of two methods has right.

    >>> round(mcnemar(5, 0), 6)
    0.0625
    """
    return float(scipy.stats.binomtest(wins, wins + losses).pvalue) if wins + losses else 1.0


def paired_t(differences: Floats) -> float:
    """The p-value of the paired t-test."""
    if not differences.any():
        return 1.0
    if not np.ptp(differences):
        return math.nan
    return float(scipy.stats.ttest_1samp(differences, 0).pvalue)


def _share_below(values: Floats, others: Floats) -> Floats:
    others = np.sort(others)
    ranks = np.searchsorted(others, values, "left") + np.searchsorted(others, values, "right")
    return ranks / (2 * len(others))


def _within_unit(low: float, high: float) -> Interval:
    return max(low, 0.0), min(high, 1.0)
