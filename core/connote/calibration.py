"""From a score to a label, and to the chance that people would give the same one.

These constants serve every language. scripts/fit.py fits them to people's ratings.
"""

import attrs
import numpy as np

from connote.model.arrays import Floats, Strings
from connote.model.polarity import POLAR, Polarity

_LABELS = np.array([Polarity.NEGATIVE, Polarity.NEUTRAL, Polarity.POSITIVE, Polarity.UNKNOWN], "U9")
_STEPS = np.array([np.nextafter(-POLAR, 0), POLAR, np.inf])
"""The score from which each label after the first holds. NaN sorts after them all."""
_NEGATIVE, _POSITIVE = _LABELS[0], _LABELS[2]


@attrs.frozen
class Curve:
    """People's labels as three ordered classes, with logistic noise around the score."""

    boundary: float
    """The score at which half of people's labels are polar."""
    noise: float
    """How gradually that share rises."""

    def confidence(self, score: Floats, polarity: Strings, doubt: float = 1.0) -> Floats:
        """The chance of each label. `doubt` multiplies the noise, where the evidence is thin."""
        positive = _logistic((score - self.boundary) / (self.noise * doubt))
        negative = _logistic((-score - self.boundary) / (self.noise * doubt))
        neutral = 1 - positive - negative
        is_positive, is_negative = polarity == _POSITIVE, polarity == _NEGATIVE
        return np.where(is_positive, positive, np.where(is_negative, negative, neutral))


TYPICAL_SCORE = 0.35
"""Averaging makes raw scores faint. They are amplified until their root mean square is this."""
SPELLING_GAIN = 1.58
"""Regression shrinks its guesses too. They are amplified by this."""
GRAPH = Curve(boundary=0.30, noise=0.12)
SPELLING = Curve(boundary=0.29, noise=0.23)
STRAY = 0.35
"""The chance that a word's links are all wrong is this, over 1 + their total weight."""


def allowing_for_strays(confidence: Floats, links: Floats) -> Floats:
    """A word that hangs on one stray sense has any of the three labels, whatever its score."""
    stray = STRAY / (1 + links)
    return (1 - stray) * confidence + stray / 3


def labels(score: Floats) -> Strings:
    """Polar from `POLAR` outwards, in every language; neutral inside; unknown for NaN."""
    labelled: Strings = _LABELS[_STEPS.searchsorted(score, "right")]
    return labelled


def amplified(score: Floats, gain: float) -> Floats:
    """Small scores times `gain`, on a curve that leaves -1 and 1 where they are."""
    louder: Floats = gain * score / np.sqrt(1 + (gain**2 - 1) * score**2)
    return np.minimum(np.maximum(louder, -1), 1)


def _logistic(value: Floats) -> Floats:
    chance: Floats = (1 + np.tanh(value / 2)) / 2
    return chance
