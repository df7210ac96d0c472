"""Fit the scores at which a text becomes negative or positive."""

from typing import NamedTuple

import numpy as np
import scipy

from connote import Floats, Ints

_TRIED = 100
_STEP, _NEAREST_ZERO = 0.0001, 0.001
_BLUR = 0.7
"""Each score is blurred by this many deviations over the fifth root of the number of labels, as in
a kernel density estimate, so that a cut doesn't hang on the few texts beside it."""


class Cuts(NamedTuple):
    """The constants of the rules for texts that have these names."""

    negative_up_to: float
    positive_from: float

    def signs(self, scores: Floats) -> Ints:
        """1 for each positive score, -1 for each negative one, and 0 for the rest."""
        return np.where(scores >= self.positive_from, 1, -1 * (scores <= self.negative_up_to))


def fit_cuts(scores: Floats, signs: Ints) -> Cuts:
    """Those with the best macro-F1. A class that no label has gets no room."""
    tried = np.quantile(scores, np.linspace(0, 1, _TRIED))
    tried = np.union1d(tried, np.linspace(tried[0], tried[-1], _TRIED)).round(4)
    blur = _BLUR * (scores.std() or 1) / len(scores) ** 0.2
    # For each class and cut, how many of its texts are below the cut.
    negative, neutral, positive = (
        np.array([scipy.special.ndtr((cut - own) / blur).sum() for cut in tried])
        for own in (scores[signs == sign] for sign in (-1, 0, 1))
    )
    below = negative + neutral + positive
    negatives, neutrals, positives = np.bincount(signs + 1, minlength=3)
    low = _f1(negative, below, negatives)
    high = _f1(positives - positive, len(scores) - below, positives)
    if not neutrals:
        return Cuts(*[float(tried[np.argmax(low + high)])] * 2)
    if not negatives:
        return Cuts(-1.0, float(tried[np.argmax(_f1(neutral, below, neutrals) + high)]))
    if not positives:
        above = _f1(neutrals - neutral, len(scores) - below, neutrals)
        return Cuts(float(tried[np.argmax(low + above)]), 1.0)
    between = _f1(neutral - neutral[:, None], np.abs(below - below[:, None]), neutrals)
    total = np.triu(low[:, None] + between + high)
    return Cuts(*tried[list(np.unravel_index(total.argmax(), total.shape))].tolist())


def cuts_that_keep(signs: Ints, scores: Floats, old: Cuts) -> Cuts:
    """The cuts, nearest the old ones, that make as many scores positive and negative as `signs`."""
    ranked = np.concatenate([[-1], np.sort(scores), [1]])
    negatives, others = np.sum(signs < 0), np.sum(signs <= 0)
    low = np.clip(old.negative_up_to, ranked[negatives], ranked[negatives + 1] - _STEP)
    high = np.clip(old.positive_from, ranked[others] + _STEP, ranked[others + 1])
    # A text with no tone stays neutral, unless labels have already decided otherwise.
    low = min(low, max(old.negative_up_to, -_NEAREST_ZERO))
    high = max(high, min(old.positive_from, _NEAREST_ZERO), low)
    return Cuts(round(max(float(low), -1), 4), round(min(float(high), 1), 4))


def _f1(right: Floats, said: Floats, true: int) -> Floats:
    return 2 * right / (said + true + 1e-9)
