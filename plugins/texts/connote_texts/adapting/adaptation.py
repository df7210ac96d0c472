"""The steps from a lexicon and a sample of texts to an adapted lexicon."""

import logging
from collections.abc import Iterable
from itertools import repeat

import attrs
import numpy as np

from connote import Flags, Floats, Ints, Lexicon, progress
from connote.texts import as_texts
from connote_texts.adapting.candidates import candidates
from connote_texts.adapting.cuts import fit_cuts
from connote_texts.adapting.labelled import Regression
from connote_texts.adapting.labels import Scale, paired, rated
from connote_texts.adapting.reading import Corpus, read
from connote_texts.adapting.sample import Sample, sample_of
from connote_texts.adapting.unlabelled import HALF_TRUST, Company
from connote_texts.adapting.uses import Uses, uses_of
from connote_texts.adapting.validation import FOLDS, Figures, cross_validated, folds_of
from connote_texts.adapting.weights import draft, with_constants, with_weights

FEWEST_TEXTS = 20
FEWEST_IN_A_CLASS = FOLDS
LEAST_CHANGE = 0.02
"""A word whose weight would change by less keeps its row."""
LINEAR = {"faint_below": 0.0, "dilution": 0.1, "shortest_sentence": 16}
"""The constants with which a text's score follows the sum that the regression fits."""
_HEAD_START = 0.03
"""In AUC plus F1, for the fitted words: each fold sees fewer labels than the final fit does."""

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
    texts, unchanged = sample.texts, Adaptation(lexicon, sample)
    if len(texts) < FEWEST_TEXTS:
        _log.warning(f"Nothing changed: the distinct texts are too few, at {len(texts)}.")
        return unchanged
    corpus = read(lexicon, texts, "Reading texts")
    company = Company.of(uses_of(lexicon, texts, candidates(lexicon, texts, corpus)))
    if np.sum(np.bincount(sample.signs + 1) >= FEWEST_IN_A_CLASS) >= 2:
        return _signed(_with_labels(unchanged, corpus, company), lexicon)
    if len(sample.ratings):
        _log.warning(
            f"The labels were not used. It takes {FEWEST_IN_A_CLASS} distinct texts in each of two"
            " classes, and about 50 in all to help."
        )
    if not company.teaches:
        _log.warning(
            "Nothing changed: in these texts, too few words of praise or of blame keep together"
            " to teach anything. More texts may help, and so will labels."
        )
        return unchanged
    return _signed(_changed(unchanged, company.uses, company.weights(), corpus.signs), lexicon)


def _with_labels(unchanged: Adaptation, corpus: Corpus, company: Company) -> Adaptation:
    """Fit the words and the cuts, or the cuts alone, or nothing, as cross-validation advises."""
    lexicon, sample, signs = unchanged.lexicon, unchanged.sample, unchanged.sample.signs
    regression, size = Regression(company, sample.ratings), len(signs)
    scores, is_known = _held_out_scores(lexicon, sample, company.uses, regression)
    before = Figures.of(corpus.scores[:size], corpus.signs[:size], signs)
    with_words = cross_validated(scores, is_known, signs)
    with_cuts = cross_validated(corpus.scores[:size], corpus.is_known[:size], signs)
    # Labels with no neutral class must get cuts that have no neutral band.
    least = max(with_cuts.worth, before.worth if 0 in signs else 0)

    if with_words.beats_chance(signs) and with_words.worth + _HEAD_START >= least:
        if with_words.worth < before.worth:
            _log.warning("The labels brought no gain in cross-validation. More of them may.")
        fitted = with_constants(lexicon, **LINEAR, **fit_cuts(scores, signs)._asdict())
        weights, all_signs = regression.fit(np.arange(size)), np.append(signs, corpus.signs[size:])
        adaptation = Adaptation(fitted, sample, before=before, after=with_words)
        return _changed(adaptation, company.uses, weights, all_signs)
    if with_cuts.beats_chance(signs) and with_cuts.worth >= least:
        _log.warning("Only the cuts changed: fitting the words did worse in cross-validation.")
        fitted = with_constants(lexicon, **fit_cuts(corpus.scores[:size], signs)._asdict())
        return Adaptation(fitted, sample, before=before, after=with_cuts)
    _log.warning("Nothing changed: in cross-validation, these labels taught nothing new.")
    return Adaptation(lexicon, sample, before=before, after=before)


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
            trial = draft(lexicon, [uses.words[it] for it in places], weights[places], **LINEAR)
            tried = read(trial, [sample.texts[it] for it in held], "Scoring a fold")
            scores[held], is_known[held] = tried.scores, tried.is_known
            advance(1)
    return scores, is_known


def _changing(uses: Uses, weights: Floats) -> Ints:
    is_silenced = (weights == 0) & (uses.weights != 0)
    return np.flatnonzero((np.abs(weights - uses.weights) >= LEAST_CHANGE) | is_silenced)


def _changed(adaptation: Adaptation, uses: Uses, weights: Floats, signs: Ints) -> Adaptation:
    """The adaptation with these weights. `signs` are the texts', for the counts in the file."""
    places = _changing(uses, weights)
    words, counts = [uses.words[it] for it in places], uses.texts_with[places]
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
    old, new = (np.sign(it[places]) * np.sqrt(np.abs(it[places])) for it in (uses.weights, weights))
    moves = dict(zip(words, ((new - old) * counts / (counts + HALF_TRUST)).tolist(), strict=True))
    return attrs.evolve(adaptation, lexicon=lexicon, moves=moves)


def _signed(adaptation: Adaptation, start: Lexicon) -> Adaptation:
    """The recipe's signature no longer tells the whole story, so it names the corpus too."""
    if adaptation.lexicon is start or not start.provenance:
        return adaptation
    signature = f"{start.provenance.signature}|adapted:{adaptation.sample.checksum}"
    provenance = attrs.evolve(start.provenance, signature=signature)
    return attrs.evolve(adaptation, lexicon=attrs.evolve(adaptation.lexicon, provenance=provenance))
