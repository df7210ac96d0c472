"""From a score to a label, and to the chance that people would give the same one.

These constants serve every language. scripts/fit.py fits them to people's ratings.
"""

import attrs
import numpy as np

from connote import Floats, Polarity, Scores


@attrs.frozen
class Calibration:
    """People's labels as ordered classes, with logistic noise around the score."""

    threshold: float
    """A score at least this far from zero is polar."""
    boundary: float
    """The score at which half of people's labels are polar."""
    noise: float
    """How gradually that share rises."""

    def scores(self, score: Floats, doubt: Floats | float = 1.0) -> Scores:
        """Label some scores. `doubt` multiplies the noise, where the evidence is thin."""
        labels = [Polarity.POSITIVE, Polarity.NEGATIVE, Polarity.UNKNOWN]
        cases = [score >= self.threshold, score <= -self.threshold, np.isnan(score)]
        positive = _logistic((score - self.boundary) / (self.noise * doubt))
        negative = _logistic((-score - self.boundary) / (self.noise * doubt))
        confidence = np.select(cases, [positive, negative, np.nan], 1 - positive - negative)
        return Scores(score, np.select(cases, labels, Polarity.NEUTRAL), confidence)


GRAPH = Calibration(threshold=0.17, boundary=0.19, noise=0.1)
SPELLING = Calibration(threshold=0.1, boundary=0.13, noise=0.1)


def _logistic(value: Floats) -> Floats:
    chance: Floats = (1 + np.tanh(value / 2)) / 2
    return chance
