"""The steps from a lexicon and a sample of texts to an adapted lexicon."""

import logging
from collections.abc import Iterable
from itertools import repeat
from typing import Any

import attrs
import numpy as np
import scipy.linalg  # noqa: F401  (its BLAS must be loaded before its threads can be limited)
from threadpoolctl import threadpool_limits

from connote import Fit, Flags, Floats, Ints, Lexicon, Provenance, progress
from connote.texts import as_texts
from connote_texts.adapting.candidates import FEWEST_TEXTS, candidates
from connote_texts.adapting.corpus import Corpus, read
from connote_texts.adapting.cuts import Cuts, cuts_that_keep, fit_cuts
from connote_texts.adapting.labelled import Regression
from connote_texts.adapting.labels import Scale, paired, rated
from connote_texts.adapting.sample import Sample, sample_of
from connote_texts.adapting.unlabelled import HALF_TRUST, Neighbours
from connote_texts.adapting.uses import Uses, uses_of
from connote_texts.adapting.validation import FOLDS, Figures, cross_validated, folds_of
from connote_texts.adapting.weights import draft, with_constants, with_weights

SMALLEST_SAMPLE = 20
FEWEST_IN_A_CLASS = FOLDS
LEAST_CHANGE = 0.02
"""A word whose weight would change by less keeps its row."""
LINEAR = {"faint_below": 0.0, "dilution": 0.1, "shortest_sentence": 16}
"""The constants with which a text's score follows the sum that the regression fits."""
_HEAD_START = 0.03
"""In AUC plus F1, for the words against the cuts: a fold has fewer labels than the final fit."""
NOTHING_TAUGHT = "Nothing changed: in cross-validation, these labels taught nothing new."
_NO_GAIN = "The labels brought no gain in cross-validation. More of them may."

_log = logging.getLogger("connote.adapting")


@attrs.frozen(eq=False)
class Adaptation:
    """An adapted lexicon, and what its summary says."""

    lexicon: Lexicon
    sample: Sample
    moves: dict[str, float] = attrs.field(factory=dict)
    """For each word that changed, how far and how surely it moved: below zero if it was lowered."""
    before: Figures | None = None
    after: Figures | None = None
    """By cross-validation, if there were labels."""
    held_out: tuple[Floats, Flags] | None = None
    """Each labelled text's score, and whether it has one, from a fit that lacked its label."""
    warning: str = ""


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
    """Adapt a lexicon, or warn that the sample can't teach it. Rules may have their own `fit`."""
    # The matrices are small, and threads that wait for a busy core make them many times slower.
    with threadpool_limits(1, "blas"):
        adaptation: Adaptation = getattr(lexicon.texts, "fit", fit_words)(lexicon, sample)
    if adaptation.warning:
        _log.warning(adaptation.warning)
    return adaptation if adaptation.lexicon is lexicon else _recorded(adaptation)


def fit_words(lexicon: Lexicon, sample: Sample) -> Adaptation:
    """Fit the words' weights and the cuts, as far as the sample allows."""
    texts, unchanged = sample.texts, Adaptation(lexicon, sample)
    if len(texts) < SMALLEST_SAMPLE:
        warning = f"Nothing changed: the distinct texts are too few, at {len(texts)}."
        return attrs.evolve(unchanged, warning=warning)
    corpus = read(lexicon, texts, "Reading texts")
    if corpus.is_foreign.any():
        return fit_words(lexicon, sample.without(corpus.is_foreign))
    neighbours = Neighbours.of(uses_of(lexicon, texts, candidates(lexicon, texts, corpus)))
    if np.sum(np.bincount(sample.signs + 1) >= FEWEST_IN_A_CLASS) >= 2:
        return _with_labels(unchanged, corpus, neighbours)
    if len(sample.ratings):
        _log.warning(
            f"The labels were not used. It takes {FEWEST_IN_A_CLASS} distinct texts in each of two"
            " classes, and about 50 in all to help."
        )
    if not neighbours.teaches:
        warning = (
            "Nothing changed: in these texts, too few words of praise or of blame keep together"
            " to teach anything. More texts may help, and so will labels."
        )
        return attrs.evolve(unchanged, warning=warning)
    return _without_labels(unchanged, corpus, neighbours)


def _without_labels(unchanged: Adaptation, corpus: Corpus, neighbours: Neighbours) -> Adaptation:
    """Only labels can show that more texts have a tone than it seemed, so the shares are kept."""
    adaptation = _changed(unchanged, neighbours.uses, neighbours.cautious_weights(), corpus.signs)
    rules: Any = unchanged.lexicon.texts
    trial = attrs.evolve(adaptation.lexicon, memory=dict(unchanged.lexicon.memory))
    after = read(trial, unchanged.sample.texts, "Keeping the balance")
    old = Cuts(rules.negative_up_to, rules.positive_from)
    cuts = cuts_that_keep(corpus.signs[after.is_known], after.scores[after.is_known], old)
    return attrs.evolve(adaptation, lexicon=with_constants(adaptation.lexicon, **cuts._asdict()))


def _with_labels(unchanged: Adaptation, corpus: Corpus, neighbours: Neighbours) -> Adaptation:
    """Fit the words and the cuts, or the cuts alone, or nothing, as cross-validation advises."""
    lexicon, sample, signs = unchanged.lexicon, unchanged.sample, unchanged.sample.signs
    regression, size = Regression(neighbours, sample.ratings), len(signs)
    scores, is_known = _held_out_scores(lexicon, sample, neighbours.uses, regression)
    before = Figures.of(corpus.scores[:size], corpus.signs[:size], signs)
    with_words = cross_validated(scores, is_known, signs)
    unfitted = corpus.scores[:size], corpus.is_known[:size]
    with_cuts = cross_validated(*unfitted, signs)
    # Labels with no neutral class must get cuts that have no neutral band.
    least = before.worth if 0 in signs else 0
    to_beat = max(least, with_cuts.worth - _HEAD_START)

    if with_words.beats_chance(signs) and with_words.worth >= to_beat:
        warning = _NO_GAIN if with_words.worth < before.worth else ""
        fitted = with_constants(lexicon, **LINEAR, **fit_cuts(scores, signs)._asdict())
        weights, all_signs = regression.fit(np.arange(size)), np.append(signs, corpus.signs[size:])
        adaptation = Adaptation(fitted, sample, {}, before, with_words, (scores, is_known), warning)
        return _changed(adaptation, neighbours.uses, weights, all_signs)
    if with_cuts.beats_chance(signs) and with_cuts.worth >= least:
        warning = "Only the cuts changed: fitting the words did worse in cross-validation."
        fitted = with_constants(lexicon, **fit_cuts(corpus.scores[:size], signs)._asdict())
        return Adaptation(fitted, sample, {}, before, with_cuts, unfitted, warning)
    return Adaptation(lexicon, sample, {}, before, before, unfitted, NOTHING_TAUGHT)


def _held_out_scores(
    lexicon: Lexicon, sample: Sample, uses: Uses, regression: Regression
) -> tuple[Floats, Flags]:
    """Each labelled text's score, and whether it has one, by a lexicon fitted without its fold."""
    folds = folds_of(sample.signs)
    scores, is_known = np.zeros(len(folds)), np.zeros(len(folds), bool)
    with progress.task("Cross-validating", FOLDS) as advance:
        for fold in range(FOLDS):
            weights = regression.fit(np.flatnonzero(folds != fold))
            places, held = _changing(uses, weights), np.flatnonzero(folds == fold)
            trial = draft(lexicon, _words(uses, places), weights[places], **LINEAR)
            tried = read(trial, [sample.texts[text] for text in held], "Scoring a fold")
            scores[held], is_known[held] = tried.scores, tried.is_known
            advance(1)
    return scores, is_known


def _words(uses: Uses, places: Ints) -> list[str]:
    return [uses.words[place] for place in places]


def _changing(uses: Uses, weights: Floats) -> Ints:
    is_silenced = (weights == 0) & (uses.weights != 0)
    is_moved = np.abs(weights - uses.weights) >= LEAST_CHANGE
    return np.flatnonzero((is_moved | is_silenced) & (uses.texts_with >= FEWEST_TEXTS))


def _changed(adaptation: Adaptation, uses: Uses, weights: Floats, signs: Ints) -> Adaptation:
    """The adaptation with these weights. `signs` are the texts', for the counts in the file."""
    places = _changing(uses, weights)
    words, counts = _words(uses, places), uses.texts_with[places]
    present = uses.factors[:, places].astype(bool)
    lexicon = with_weights(
        adaptation.lexicon,
        words,
        weights[places],
        corpus_texts=counts.astype(float),
        corpus_positive=(signs > 0).astype(float) @ present,
        corpus_negative=(signs < 0).astype(float) @ present,
    )
    # On the scale of roots, a word that gains a tone has moved further than one that softens.
    both = np.array([uses.weights[places], weights[places]])
    old, new = np.sign(both) * np.sqrt(np.abs(both))
    moves = dict(zip(words, ((new - old) * counts / (counts + HALF_TRUST)).tolist(), strict=True))
    return attrs.evolve(adaptation, lexicon=lexicon, moves=moves)


def _recorded(adaptation: Adaptation) -> Adaptation:
    """The lexicon remembers what it was adapted to, and the figures that may be quoted."""
    lexicon, sample = adaptation.lexicon, adaptation.sample
    fit = Fit(
        texts=len(sample.texts),
        labelled=len(sample.ratings),
        words=len(adaptation.moves),
        checksum=sample.checksum,
        before=adaptation.before.rounded() if adaptation.before else {},
        after=adaptation.after.rounded() if adaptation.after else {},
    )
    provenance = (lexicon.provenance or Provenance()).with_fit(fit)
    return attrs.evolve(adaptation, lexicon=attrs.evolve(lexicon, provenance=provenance))
