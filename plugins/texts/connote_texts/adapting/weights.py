"""Write words' weights into a lexicon, as the scores and opinions that its rules turn back."""

from collections.abc import Sequence
from typing import Any

import attrs
import numpy as np

from connote import Basis, Floats, Lexicon, Polarity, Scores

_GRID = np.linspace(-1, 1, 2001)


def with_weights(
    lexicon: Lexicon, words: Sequence[str], weights: Floats, **details: Floats
) -> Lexicon:
    """A copy in which these words weigh so much in a text, or as nearly as the rules allow.

    A corpus gives one number for a word, so its score and its opinion get the same size.
    """
    rules: Any = lexicon.texts
    possible = [rules.weight(score, abs(score)) for score in _GRID.tolist()]
    score = np.interp(weights, possible, _GRID).round(3)
    polarity = np.select(
        [score > 0, score < 0], [Polarity.POSITIVE, Polarity.NEGATIVE], Polarity.NEUTRAL
    )
    rows, places = lexicon.rows, lexicon.find(words)
    if np.isnan(rows.scores.opinion).all():  # the rules took each of its words for an opinion
        opinion = np.where(rows.basis == "", np.nan, 1.0)
        rows = attrs.evolve(rows, scores=attrs.evolve(rows.scores, opinion=opinion))
    lacking = np.flatnonzero(places < 0)
    places[lacking] = len(rows) + np.arange(len(lacking))
    rows = rows.extended([words[it] for it in lacking.tolist()])
    scores = Scores(score, polarity, details=details, opinion=np.abs(score))
    return attrs.evolve(lexicon, rows=rows.answer(places, scores, Basis.CORPUS), key="", memory={})


def with_constants(lexicon: Lexicon, **constants: float) -> Lexicon:
    """A copy whose rules for texts have these constants."""
    rules: Any = lexicon.texts
    return attrs.evolve(lexicon, texts=attrs.evolve(rules, **constants))


def draft(lexicon: Lexicon, words: Sequence[str], weights: Floats, **constants: float) -> Lexicon:
    """A copy for a trial. To save time, its refiners keep what they learnt from the old rows."""
    changed = with_constants(with_weights(lexicon, words, weights), **constants)
    return attrs.evolve(changed, memory=dict(lexicon.memory))
