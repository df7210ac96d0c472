"""How a baseline's numbers become labels."""

import numpy as np

from connote import Floats, Polarity, Scores, Seeds

_TIE = 1e-9
"""Nearer to zero than this, a score is the rounding error of a tie."""


def labelled(score: Floats, seeds: Seeds, **details: Floats) -> Scores:
    """Label each node by its score's sign. A seed keeps its own value and label."""
    score = np.where(np.abs(score) < _TIE, 0, np.clip(score, -1, 1))
    score[seeds.nodes] = seeds.values
    scores = Scores.by_sign(score, **details)
    scores.polarity[seeds.nodes] = [Polarity.of_sign(sign) for sign in seeds.signs.tolist()]
    return scores
