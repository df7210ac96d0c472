"""A corpus as a matrix, from which the sum of a text's weights follows for any weights of words."""

from collections.abc import Mapping, Sequence

import attrs
import numpy as np
import scipy

from connote import Floats, Ints, Lexicon
from connote_texts.adapting.corpus import read
from connote_texts.adapting.weights import draft

_TRACE = 0.001
"""The weight that a neutral word is lent, to see what the rules do to it."""
_SHORTEST = 6
"""A shorter text counts as this many tokens long."""


@attrs.frozen(eq=False)
class Uses:
    """A row for each text, and a column for each word or phrase that may change."""

    words: list[str]
    weights: Floats
    """Theirs before adapting."""
    opinions: Floats
    """How far each voiced an opinion, from 0 to 1."""
    factors: scipy.sparse.csr_array
    """The sum of the rules' factors on a word: 1 for a plain use, and -1 for *not good*."""
    rest: Floats
    """What all else adds to each text."""
    spread: Floats
    """The root of each text's length, as which the chance part of its sum grows."""
    texts_with: Ints
    """In how many texts each word counted."""
    repeats: Floats
    """How often each word comes in a text that has it. Topics are repeated, and opinions not."""

    @property
    def rarity(self) -> Floats:
        """The inverse document frequency of each word."""
        return np.log((1 + len(self.rest)) / (1 + self.texts_with)) + 1

    def leanings(self, weights: Floats) -> Floats:
        """The sum of each text's weights, on a scale that doesn't depend on its length."""
        return np.asarray((self.factors @ weights + self.rest) / self.spread)


def uses_of(lexicon: Lexicon, texts: Sequence[str], candidates: Mapping[str, float]) -> Uses:
    """Read the texts with a weight on every candidate, and note what the rules made of it."""
    words, weights = list(candidates), np.array(list(candidates.values()))
    lent = np.where(np.abs(weights) < _TRACE, _TRACE, weights)
    corpus = read(draft(lexicon, words, lent, faint_below=0.0), texts, "Finding words in context")
    places = {word: place for place, word in enumerate(words)}
    columns = np.array([places.get(word.form, -1) for word in corpus.words], np.int32)
    column = columns[corpus.term_words]
    text = np.repeat(np.arange(len(texts), dtype=np.int32), corpus.term_counts)
    is_free = (column >= 0) & ~np.isnan(corpus.term_factors)
    amount = np.where(is_free, corpus.term_factors, corpus.term_weights)
    factors = scipy.sparse.csr_array(
        (amount[is_free], (text[is_free], column[is_free])), shape=(len(texts), len(words))
    )
    texts_with = np.bincount(factors.indices, minlength=len(words))
    uses = np.bincount(column[is_free], minlength=len(words))
    return Uses(
        words,
        weights,
        np.nan_to_num(lexicon.lookup_all(words).scores.opinion, nan=0.5),
        factors,
        np.bincount(text[~is_free], amount[~is_free], len(texts)).astype(float),
        np.sqrt(np.maximum(corpus.lengths, _SHORTEST)),
        texts_with,
        np.maximum(uses, 1) / np.maximum(texts_with, 1),
    )
