"""Learn without labels: a word leans the way that the other words of its texts do.

Its own weight is left out of that, so that a mistake of the lexicon's can't confirm itself.
"""

import numpy as np

from connote import Floats
from connote_scorers.adapting.uses import Uses

HALF_TRUST = 20
"""From this many texts, a word's company counts half as much as it ever will."""
GAIN = 0.7
"""How far what is learnt spreads the texts, against how far the lexicon did."""
QUIETING = 0.3
"""The share of its old weight that a frequent word must earn again from its company."""
_FARTHEST = 2.0
"""No text counts as more standard deviations than this from the mean."""


def learn(uses: Uses) -> Floats:
    """The words' new weights."""
    leanings, entries = uses.leanings(uses.weights), uses.factors.tocoo()
    text, word = entries.coords
    own = entries.data * uses.weights[word] / uses.spread[text]
    mean, deviation = leanings.mean(), leanings.std()
    if not deviation:
        return uses.weights

    def standard(values: Floats) -> Floats:
        return np.asarray(np.clip((values - mean) / deviation, -_FARTHEST, _FARTHEST))

    company = standard(leanings[text] - own) - standard(leanings).mean()
    use = entries.data.clip(-1, 1)
    total = np.bincount(word, use * company, len(uses.words))
    count = np.bincount(word, use * use, len(uses.words))
    learnt = total / (count + HALF_TRUST) * uses.rarity / uses.repeats**2
    # In texts of one pattern, what is learnt may shift all alike, and spread them by nothing.
    effect = uses.factors @ learnt / uses.spread
    learnt *= GAIN * deviation / (max(effect.std(), abs(effect.mean())) or 1)
    return np.asarray(uses.weights * (1 - QUIETING * count / (count + HALF_TRUST)) + learnt)
