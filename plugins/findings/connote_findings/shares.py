"""Shares with 95% intervals, as counted and as corrected by a labelled sample."""

import numpy as np
import scipy

from connote import Floats

_ENDS = np.array([0.025, 0.975])
_DRAWS = 4_000
_BY_CHANCE = 0.01
"""How often a random sample may be taken for an uneven one."""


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
