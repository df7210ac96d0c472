"""Means, shares and differences with 95% intervals. What the data leave undefined is NaN."""

from typing import NamedTuple

import numpy as np
import scipy

from connote import Floats, Ints

_ENDS = np.array([0.025, 0.975])
_DRAWS = 4_000
_FEWEST_ON_A_SIDE = 10
"""With fewer scores, the t-test's small p-values are too small for skewed data."""
_BY_CHANCE = 0.01
"""How often a random sample may be taken for an uneven one."""


class Moments(NamedTuple):
    """For each group, how many scores it has, their sum and the sum of their squares."""

    size: Floats
    total: Floats
    squares: Floats

    @classmethod
    def of(cls, scores: Floats, groups: Ints, count: int) -> "Moments":
        """Those of `count` groups. A row in group -1, or with no score, is left out."""
        known = np.nan_to_num(scores)
        return cls(1.0 - np.isnan(scores), known, known**2).merged(groups, count)

    def merged(self, groups: Ints, count: int) -> "Moments":
        """Those of `count` larger groups, given the one that each of these is in, or -1."""
        return Moments(*(sums(it, groups, count) for it in self))

    def rest(self) -> "Moments":
        """For each group, those of all the others together."""
        return Moments(*(it.sum() - it for it in self))

    @property
    def mean(self) -> Floats:
        return self.total / self.size

    @property
    def error(self) -> Floats:
        """The mean's squared standard error. Scores that are all equal tell nothing of it."""
        spread = self.squares - self.total * self.mean
        return np.where(spread > 1e-9 * self.size, spread, np.nan) / (self.size - 1) / self.size

    @property
    def interval(self) -> Floats:
        """Student's, within the scale of scores."""
        return _around(self.mean, self.error, self.size - 1).clip(-1, 1)

    def minus(self, other: "Moments") -> tuple[Floats, Floats, Floats]:
        """The differences of the means, with Welch's intervals and p-values."""
        gap, error = self.mean - other.mean, self.error + other.error
        freedom = error**2 / (self.error**2 / (self.size - 1) + other.error**2 / (other.size - 1))
        p = 2 * np.asarray(scipy.stats.t.sf(abs(gap) / np.sqrt(error), freedom))
        return gap, _around(gap, error, freedom), p


class Split(NamedTuple):
    """A series cut in two."""

    place: int
    """The first period of the later part."""
    before: float
    after: float
    p: float


def sums(values: Floats, groups: Ints, count: int) -> Floats:
    """The sum in each of `count` groups. Group -1 is left out."""
    return np.bincount(groups + 1, values, count + 1)[1:].astype(float)


def clearest_split(periods: Moments) -> Split | None:
    """The cut that explains most variance, with Welch's p-value times the number of cuts tried."""
    before = Moments(*(np.cumsum(it) - it for it in periods))
    after = Moments(*(np.cumsum(it[::-1])[::-1] for it in periods))
    gaps, _, p = after.minus(before)
    is_large = np.minimum(before.size, after.size) >= _FEWEST_ON_A_SIDE
    tried = np.flatnonzero(is_large & (periods.size > 0) & ~np.isnan(p))
    if not len(tried):
        return None
    best = int(tried[(gaps**2 * before.size * after.size)[tried].argmax()])
    chance = min(float(p[best]) * len(tried), 1.0)
    return Split(best, float(before.mean[best]), float(after.mean[best]), chance)


def adjusted(p: Floats) -> Floats:
    """Benjamini and Hochberg's p-values, for many tests at once."""
    result, tested = p.copy(), ~np.isnan(p)
    result[tested] = scipy.stats.false_discovery_control(p[tested])
    return result


def share_intervals(counts: Floats) -> Floats:
    """Wilson's interval for each count's share of its row. scipy's takes one count at a time."""
    parts, total = counts[..., None], counts.sum(-1)[..., None, None]
    z = scipy.stats.norm.ppf(_ENDS)
    reach = z * np.sqrt(parts * (total - parts) / total + z**2 / 4)
    ends: Floats = (parts + z**2 / 2 + reach) / (total + z**2)
    return ends.round(12).clip(0, 1)


def is_uneven(drawn: Floats, sizes: Floats) -> bool:
    """Has some group far more of a sample, or far less, than a random one would give it?"""
    if len(sizes) < 2:
        return False
    chances, total = sizes / sizes.sum(), int(drawn.sum())
    too_few = scipy.stats.binom.cdf(drawn, total, chances)
    too_many = scipy.stats.binom.sf(drawn - 1, total, chances)
    return bool(2 * len(sizes) * min(too_few.min(), too_many.min()) < _BY_CHANCE)


def corrected_shares(given: Floats, checked: Floats) -> tuple[Floats, Floats]:
    """The true classes' shares by double sampling (Tenenbein 1972), and their intervals.

    `given` counts all texts by the label that they were given. `checked` counts a random sample of
    them, with a row for each true class and a column for each given label. The texts of each given
    label are shared out as its checked ones are or, if it has none, as all checked ones are.

    The paper's normal interval fails where a label has few checked texts, so this one comes from
    Dirichlet posteriors. Jeffreys' prior of a half for each class is divided among the given
    labels, since a half for each would draw every share towards a third. What pull remains is
    undone by widening the interval, on the estimate's side, by its distance from the median.
    """
    labelled, mix, random = checked.sum(0), given / given.sum(), np.random.default_rng(0)
    pooled = checked.sum(1)[:, None] / labelled.sum()
    shares = np.where(labelled, checked / np.where(labelled, labelled, 1), pooled) @ mix
    prior = 0.5 * mix + 0.1
    rates = np.stack([random.dirichlet(it, _DRAWS) for it in (checked + prior).T], axis=1)
    mixes = random.dirichlet(given + 1e-3, _DRAWS)
    drawn = (mixes[..., None] * rates).sum(1)
    (low, high), pull = np.quantile(drawn, _ENDS, axis=0), shares - np.median(drawn, axis=0)
    return shares, np.stack([low + pull.clip(max=0), high + pull.clip(min=0)], axis=1).clip(0, 1)


def _around(middle: Floats, error: Floats, freedom: Floats) -> Floats:
    reach: Floats = scipy.stats.t.ppf(_ENDS, freedom[:, None]) * np.sqrt(error)[:, None]
    return middle[:, None] + reach
