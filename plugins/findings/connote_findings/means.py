"""Means and their differences, with 95% intervals. What the data leave undefined is NaN.

The text is the unit. A mean is over rows, and its error comes from how far each text's total lies
from what the mean would give its rows (Liang and Zeger 1986). With a row for each text, that is the
usual standard error.
"""

from typing import NamedTuple

import numpy as np
import scipy

from connote import Floats, Ints
from connote_findings.groups import Parts, sums

_UPPER = 0.975
_FEWEST_ON_A_SIDE = 10
"""A shorter stretch of texts is not called a lasting change."""
_ROUNDING = 1e-9


class Differences(NamedTuple):
    """Of some pairs of means."""

    mean: Floats
    interval: Floats
    p: Floats


class Moments(NamedTuple):
    """For each group, sums over its texts, each of which has a size in rows and a total."""

    size: Floats
    total: Floats
    size_squared: Floats
    total_squared: Floats
    product: Floats

    @classmethod
    def of_texts(cls, size: Floats, total: Floats) -> "Moments":
        """With each text as a group of its own."""
        return cls(size, total, size**2, total**2, size * total)

    def merged(self, groups: Ints, count: int) -> "Moments":
        """Those of `count` larger groups, given the one that each of these is in."""
        return Moments(*(sums(moment, groups, count) for moment in self))

    def at(self, places: Ints | slice) -> "Moments":
        """Those of some groups."""
        return Moments(*(moment[places] for moment in self))

    @property
    def mean(self) -> Floats:
        return self.total / self.size

    @property
    def freedom(self) -> Floats:
        """One less than Kish's effective number of texts, for which a long one counts as more."""
        freedom = self.size**2 / self.size_squared - 1
        return np.where(freedom > _ROUNDING, freedom, np.nan)

    @property
    def error(self) -> Floats:
        """The mean's squared standard error."""
        spread = self.total_squared - 2 * self.mean * self.product
        spread += self.mean**2 * self.size_squared
        spread = np.where(spread > _ROUNDING * self.total_squared, spread, 0)
        return spread / self.size**2 * (self.freedom + 1) / self.freedom

    def cautious_error(self, variance: Floats | float) -> Floats:
        """The error, but at least what one text of that variance would give among texts that agree.

        Most scores are near zero, so a few texts may well agree by chance.
        """
        return np.maximum(self.error, variance / (self.freedom + 1) ** 2)

    def interval(self, variance: float) -> Floats:
        """Student's, given the variance of all groups' scores."""
        reach = scipy.stats.t.ppf(_UPPER, self.freedom) * np.sqrt(self.cautious_error(variance))
        return _around(self.mean, reach)

    def minus(self, other: "Moments", covariance: Floats | float = 0) -> Differences:
        """The differences of the means, with Welch's intervals and the larger of two p-values.

        Welch's test is fooled by a small group whose scores are all near zero, so it gets the
        smaller side's degrees of freedom, and the permutation test must agree. That one, here in
        its normal approximation, would alone be fooled by a small group that varies much.
        """
        both = Moments(*(ours + theirs for ours, theirs in zip(self, other, strict=True)))
        gap, freedom = self.mean - other.mean, np.minimum(self.freedom, other.freedom)
        variance = both.error * (both.freedom + 1)
        errors = self.cautious_error(variance) + other.cautious_error(variance)
        welch = np.sqrt((errors - 2 * covariance).clip(min=0))
        shuffled = np.sqrt(both.error * both.size**2 / (self.size * other.size))
        t, normal = scipy.stats.t, scipy.stats.norm
        p = 2 * np.maximum(t.sf(abs(gap) / welch, freedom), normal.sf(abs(gap) / shuffled))
        interval = _around(gap, t.ppf(_UPPER, freedom) * welch)
        return Differences(gap, interval, np.where(shuffled > 0, p, np.nan))


def against_the_rest(parts: Parts, count: int) -> Differences:
    """Each of `count` groups against all the others. A text may have rows on both sides."""
    texts = int(parts.text.max()) + 1 if len(parts.text) else 0
    whole = Moments.of_texts(*(sums(of, parts.text, texts) for of in (parts.size, parts.total)))
    touched = whole.at(parts.text)
    outside = Moments.of_texts(touched.size - parts.size, touched.total - parts.total)
    ours = Moments.of_texts(parts.size, parts.total).merged(parts.group, count)
    # The rest is every text, but with those that touch the group cut down to their other rows.
    rest = Moments(
        *(
            every.sum() - sums(before - after, parts.group, count)
            for every, before, after in zip(whole, touched, outside, strict=True)
        )
    )
    here = parts.total - ours.mean[parts.group] * parts.size
    there = outside.total - rest.mean[parts.group] * outside.size
    return ours.minus(rest, sums(here * there, parts.group, count) / (ours.size * rest.size))


class Split(NamedTuple):
    """A series cut in two."""

    place: int
    """The first period of the later part."""
    before: float
    after: float
    p: float


def clearest_split(periods: Moments) -> Split | None:
    """The cut that explains most variance, with its p-value times the number of cuts tried."""
    before = Moments(*(np.cumsum(moment) - moment for moment in periods))
    after = Moments(*(np.cumsum(moment[::-1])[::-1] for moment in periods))
    gaps, _, p = after.minus(before)
    is_large = np.minimum(before.freedom, after.freedom) + 1 >= _FEWEST_ON_A_SIDE
    tried = np.flatnonzero(is_large & (periods.size > 0) & ~np.isnan(p))
    if not len(tried):
        return None
    best = int(tried[(gaps**2 * before.size * after.size)[tried].argmax()])
    chance = min(float(p[best]) * len(tried), 1.0)
    return Split(best, float(before.mean[best]), float(after.mean[best]), chance)


def _around(middle: Floats, reach: Floats) -> Floats:
    """Scores that are all equal tell nothing of their error."""
    reach = np.where(reach > _ROUNDING, reach, np.nan)
    return np.stack([middle - reach, middle + reach], axis=1)
