"""The steps from a lexicon and a sample of texts to an adapted lexicon."""

import logging
from collections.abc import Iterable
from itertools import repeat

import attrs
import numpy as np

from connote import Floats, Ints, Lexicon, progress
from connote.texts import as_texts
from connote_scorers.adapting import unlabelled
from connote_scorers.adapting.candidates import candidates
from connote_scorers.adapting.cuts import fit_cuts
from connote_scorers.adapting.labelled import Regression
from connote_scorers.adapting.labels import Scale, paired, rated
from connote_scorers.adapting.reading import Corpus, read
from connote_scorers.adapting.sample import Sample, sample_of
from connote_scorers.adapting.uses import Uses, uses_of
from connote_scorers.adapting.validation import FOLDS, Figures, cross_validated, folds_of
from connote_scorers.adapting.weights import draft, with_constants, with_weights

FEWEST_TEXTS = 20
FEWEST_IN_A_CLASS = FOLDS
LEAST_CHANGE = 0.003
"""A word whose weight would change by less keeps its row."""
LINEAR = {"faint_below": 0.0, "dilution": 0.2, "shortest_sentence": 12}
"""The constants with which a text's score follows the sum that the regression fits."""

_log = logging.getLogger("connote.adapting")


@attrs.frozen(eq=False)
class Adaptation:
    """An adapted lexicon, and what its summary says."""

    lexicon: Lexicon
    sample: Sample
    moves: dict[str, float] = attrs.field(factory=dict)
    """For each word that changed, what that did to the corpus: below zero if it was lowered."""
    before: Figures | None = None
    after: Figures | None = None
    """By cross-validation, if there were labels."""


def adapt(
    lexicon: Lexicon,
    texts: Iterable[str | None],
    labels: Iterable[object] | None = None,
    scale: Scale | None = None,
) -> Adaptation:
    """What `Lexicon.adapt` does, with the figures too."""
    if labels is None:
        return adapt_to(lexicon, sample_of(zip(as_texts(texts), repeat(None))))
    return adapt_to(lexicon, sample_of(rated(paired(texts, labels), scale, "`labels`")))


def adapt_to(lexicon: Lexicon, sample: Sample) -> Adaptation:
    """Adapt a lexicon, or warn that the sample can't teach it anything."""
    texts = sample.texts
    if len(texts) < FEWEST_TEXTS:
        _log.warning(f"{len(texts)} distinct texts are too few to learn from. Nothing changed.")
        return Adaptation(lexicon, sample)
    corpus = read(lexicon, texts, "Reading texts")
    uses = uses_of(lexicon, texts, candidates(lexicon, texts, corpus))
    weights = unlabelled.learn(uses)
    signs = sample.signs
    if np.sum(np.bincount(signs + 1) >= FEWEST_IN_A_CLASS) >= 2:
        return _with_labels(lexicon, sample, corpus, uses, weights, signs)
    if len(signs):
        _log.warning(
            f"The labels were not used: it takes {FEWEST_IN_A_CLASS} distinct texts in each of two"
            " classes, and about 50 to help."
        )
    return _changed(lexicon, sample, uses, weights, corpus.signs)


def _with_labels(
    lexicon: Lexicon, sample: Sample, corpus: Corpus, uses: Uses, prior: Floats, signs: Ints
) -> Adaptation:
    regression, folds, size = Regression(uses, prior, sample.ratings), folds_of(signs), len(signs)
    scores, is_known = np.zeros(size), np.zeros(size, bool)
    with progress.task("Cross-validating", FOLDS) as advance:
        for fold in range(FOLDS):
            weights = regression.fit(np.flatnonzero(folds != fold))
            places, held = _changing(uses, weights), np.flatnonzero(folds == fold)
            trial = draft(lexicon, [uses.words[it] for it in places], weights[places], **LINEAR)
            tried = read(trial, [sample.texts[it] for it in held], "Scoring a fold")
            scores[held], is_known[held] = tried.scores, tried.is_known
            advance(1)
    before = Figures.of(corpus.scores[:size], corpus.signs[:size], signs)
    after = cross_validated(scores, is_known, signs)
    fitted = with_constants(lexicon, **LINEAR, **fit_cuts(scores, signs)._asdict())
    weights, all_signs = regression.fit(np.arange(size)), np.append(signs, corpus.signs[size:])
    return attrs.evolve(
        _changed(fitted, sample, uses, weights, all_signs), before=before, after=after
    )


def _changing(uses: Uses, weights: Floats) -> Ints:
    return np.flatnonzero(np.abs(weights - uses.weights) >= LEAST_CHANGE)


def _changed(
    lexicon: Lexicon, sample: Sample, uses: Uses, weights: Floats, signs: Ints
) -> Adaptation:
    """The adaptation with these weights. `signs` are the texts', for the counts in the file."""
    places = _changing(uses, weights)
    words, present = [uses.words[it] for it in places], uses.factors[:, places] != 0
    changed = with_weights(
        lexicon,
        words,
        weights[places],
        corpus_texts=uses.texts_with[places],
        corpus_positive=(signs > 0).astype(float) @ present,
        corpus_negative=(signs < 0).astype(float) @ present,
    )
    moves = (weights - uses.weights)[places] * np.sqrt(uses.texts_with[places])
    return Adaptation(changed, sample, dict(zip(words, moves.tolist(), strict=True)))
