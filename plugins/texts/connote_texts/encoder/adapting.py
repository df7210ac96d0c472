"""Fit the encoder's part of the rules to labels, once the words are adapted."""

from typing import Any

import attrs
import numpy as np

from connote import ConnoteError, Floats, Ints, Lexicon
from connote_texts.adapting.adaptation import NOTHING_TAUGHT, Adaptation, fit_words
from connote_texts.adapting.corpus import read
from connote_texts.adapting.cuts import Cuts, fit_cuts
from connote_texts.adapting.sample import Sample
from connote_texts.adapting.validation import FOLDS, Figures, cross_validated, folds_of
from connote_texts.encoder.head import DECIMALS, Fitted
from connote_texts.encoder.model import load
from connote_texts.encoder.reader import EncoderReader

_LOOSENESS = 1.5
"""The inverse of the regression's penalty."""


def fit(lexicon: Lexicon, rules: Any, sample: Sample) -> Adaptation:
    """The regression learns from scores that the words' fit gave texts whose labels it lacked."""
    model, plain = load(rules.model, rules.revision), attrs.evolve(lexicon, texts=rules.plain)
    words = fit_words(plain, sample)
    sample = words.sample
    constants = attrs.asdict(words.lexicon.texts, recurse=False)  # type: ignore[arg-type]
    if words.held_out is None:
        if words.lexicon is plain:
            return attrs.evolve(words, lexicon=lexicon)
        if rules.fitted:
            raise ConnoteError("This lexicon was fitted to labels, and only labels can refit it.")
        adapted = attrs.evolve(words.lexicon, texts=attrs.evolve(rules, **constants))
        return attrs.evolve(words, lexicon=adapted)

    signs, reader, (own, is_known) = sample.signs, EncoderReader(lexicon, rules), words.held_out
    texts = sample.texts[: len(signs)]
    vectors, start = model.vectors(texts), read(plain, texts, "Reading texts")
    old = start.scores
    if reader.trust or rules.fitted:
        old = reader.scores(vectors, old) * start.is_known
    said = Cuts(rules.negative_up_to, rules.positive_from).signs(old) * start.is_known
    before = Figures.of(old, said, signs)

    features, folds, scores = reader.features(vectors, own), folds_of(signs), np.zeros(len(signs))
    for fold in range(FOLDS):
        held = folds == fold
        scores[held] = _regression(features[~held], signs[~held], rules).scores(features[held])
    after = cross_validated(scores * is_known, is_known, signs)
    if not after.beats_chance(signs) or after.worth < before.worth:
        return Adaptation(lexicon, sample, before=before, after=before, warning=NOTHING_TAUGHT)

    fitted = _regression(features, signs, rules)
    constants |= fit_cuts(scores * is_known, signs)._asdict()
    adapted = attrs.evolve(words.lexicon, texts=attrs.evolve(rules, **constants, fitted=fitted))
    return Adaptation(adapted, sample, words.moves, before, after)


def _regression(features: Floats, signs: Ints, rules: Any) -> Fitted:
    from sklearn.linear_model import LogisticRegression

    found = LogisticRegression(C=_LOOSENESS, class_weight="balanced", max_iter=1000)
    found.fit(features, signs)
    weights = np.column_stack([found.coef_, found.intercept_]).round(DECIMALS)
    if len(weights) == 1:  # Of two classes, it has the second's odds against the first.
        weights = np.vstack([np.zeros_like(weights), weights])
    rows, classes = tuple(map(tuple, weights.tolist())), tuple(found.classes_.tolist())
    return Fitted(revision=rules.revision, signs=classes, weights=rows)
