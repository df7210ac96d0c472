"""Learn without labels: a word leans the way that its neighbours, the rest of its texts, do.

Its own weight is left out of that, so that a mistake of the lexicon's can't confirm itself. The
strong words show what weight goes with what neighbours, and whether neighbours mean anything.
"""

import attrs
import numpy as np

from connote import Floats
from connote_texts.adapting.uses import Uses

HALF_TRUST = 15
"""From this many texts, a word's neighbours count half as much as they ever will."""
_STRONG = 0.1
"""The least weight of a strong word."""
_AT_STAKE_IN_A_TOPIC, _AT_STAKE_IN_AN_OPINION = 0.9, 0.55
"""The share of a frequent word's weight that it must earn again from its neighbours."""
_MOST_NEW = 0.4
"""Any other word earns a share of its neighbours' weight that grows with that weight, up to this.
Topics have mild neighbours, and opinions strong ones."""
_BEYOND_CHANCE = 1.5
"""How many standard errors from zero such a word's neighbours must be."""
_SURE = 2.0
"""The same for the agreement of all strong words with their neighbours."""
_SPARSEST = 0.5
"""With fewer strong words in a text, a word that is alone in most of its texts would look weak."""
_QUIET = 0.01
"""A frequent word that is left with less weight is neutral."""
_RARE = 5.0
"""The rarity below which a word is too common to be much of an opinion: one text in 50."""
_FARTHEST = 2.0
"""No text counts as more standard deviations than this from the mean."""


@attrs.frozen(eq=False)
class Neighbours:
    """For each word, how the rest of its texts lean, in standard deviations."""

    uses: Uses
    total: Floats
    count: Floats
    """How many texts that is a sum of. One in which the rules weakened the word counts for less."""

    @classmethod
    def of(cls, uses: Uses) -> "Neighbours":
        leanings, entries = uses.leanings(uses.weights), uses.factors.tocoo()
        text, word = entries.coords
        mean, deviation = leanings.mean(), leanings.std() or 1

        def clipped(values: Floats) -> Floats:
            return np.asarray(np.clip((values - mean) / deviation, -_FARTHEST, _FARTHEST))

        whole = clipped(leanings)
        rest = clipped(leanings[text] - entries.data * uses.weights[word] / uses.spread[text])
        rest, use = (rest - whole.mean()) / (whole.std() or 1), entries.data.clip(-1, 1)
        total = np.bincount(word, use * rest, len(uses.words)).astype(float)
        return cls(uses, total, np.bincount(word, use**2, len(uses.words)).astype(float))

    @property
    def mean(self) -> Floats:
        """The mean, drawn towards zero where the texts are few."""
        return self.total / (self.count + HALF_TRUST)

    @property
    def teaches(self) -> bool:
        """Whether strong words have neighbours of their own sign more often than by chance."""
        if self._density < _SPARSEST:
            return False
        strong = np.where(np.abs(self.uses.weights) >= _STRONG, self.uses.weights, 0)
        return bool(strong @ self._standard_scores > _SURE * np.linalg.norm(strong))

    @property
    def _density(self) -> float:
        """How many strong words a text has, on average."""
        return float(self.count[np.abs(self.uses.weights) >= _STRONG].sum() / len(self.uses.rest))

    @property
    def _standard_scores(self) -> Floats:
        return np.asarray(self.total / np.sqrt(self.count + 1e-9))

    def weights(self) -> Floats:
        """The words' new weights."""
        uses, mean, old = self.uses, self.mean, self.uses.weights
        is_strong, trust = np.abs(old) >= _STRONG, self.count / (self.count + HALF_TRUST)
        slope = max(float(mean @ (old * is_strong)), 0) / (np.sum(mean[is_strong] ** 2) + 1e-9)
        implied = slope * mean * np.minimum(uses.rarity / _RARE, 1) / uses.repeats**2
        at_stake = np.interp(uses.opinions, [0, 1], [_AT_STAKE_IN_A_TOPIC, _AT_STAKE_IN_AN_OPINION])
        is_clear = np.abs(self._standard_scores) >= _BEYOND_CHANCE
        share = np.where(is_strong, at_stake, np.minimum(np.abs(implied), _MOST_NEW) * is_clear)
        new = old * (1 - at_stake * trust) + share * implied
        return np.where((np.abs(new) < _QUIET) & (self.count >= HALF_TRUST), 0, new)

    def cautious_weights(self) -> Floats:
        """The same, for when no labels will check them.

        Where many texts have no strong word, as among tweets, the words beside one are mostly
        its topic. So the weak words move less, by the square of the strong ones in a text.
        """
        old, new = self.uses.weights, self.weights()
        is_strong = np.abs(old) >= _STRONG
        return np.where(is_strong, new, old + (new - old) * min(self._density, 1) ** 2)
