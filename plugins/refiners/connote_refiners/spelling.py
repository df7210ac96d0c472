"""Guessing an unknown word's score from the known words that are spelled like it."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any, ClassVar

import attrs
import numpy as np
import scipy
from attrs.validators import ge, le
from numpy.typing import NDArray

from connote import (
    Basis,
    Entries,
    Entry,
    Floats,
    Ints,
    Language,
    Polarity,
    Rows,
    WordRefiner,
    Work,
    calibration,
)
from connote_refiners.distilled import distilled_scores, made_from, weights_of
from connote_refiners.ngrams import COLUMNS, SHORT_COLUMNS, Ngrams, ngrams_in

RIDGE = 0.7
"""The penalty on the n-grams' weights, against rows of length 1."""
FAMILIAR = 0.7
"""A string is no word of the language unless this share of its shortest n-grams is familiar."""
FEWEST_WORDS = 500
"""A smaller lexicon teaches nothing about spelling."""
LONGEST_PHRASE, LONGEST_UNSPACED = 3, 10
"""In words, and in characters where there are no spaces. Anything longer is a text."""
OWN_SHARE, DISTILLED_SHARE = 0.75, 0.7
"""Of the two guesses, where there are two. Their errors partly cancel, so the sum is above 1."""

_RUN = 10
"""Words are hidden in runs of this many neighbours, so that few have a form among those shown."""
_LEAST_STRIDE, _MOST_TESTED = 8, 600
_PLENTY = 30_000
"""With so many words the hidden ones are not missed, which saves a second fit."""
_STEPS = 15
_BATCH = 20_000
_SHOWN = 4
_DECIMALS = 4
"""Those of a lexicon file, so that a saved guess equals a new one."""
_TIE = 1e-9

Model = Mapping[str, NDArray[Any]]


@attrs.frozen
class Spelling(WordRefiner):
    """Predicts an unknown word's score from its character n-grams.

    The model is a ridge regression, fitted on the words that the graph scored. It guesses nothing
    unless it proves itself on known words that it hasn't seen. A string that looks like no word of
    the language stays unknown, as does a sentence.
    """

    name: ClassVar[str] = "spelling"
    works_in_threads: ClassVar[bool] = True
    guesses: ClassVar[bool] = True
    distilled: bool = True
    """Whether it also draws on what an embedding model knows, where connote has distilled that."""
    least_skill: float = attrs.field(default=0.35, validator=[ge(-1), le(1)])
    """The correlation that its guesses must reach with the scores of those known words."""

    def answer(self, words: list[str], lexicon: Entries) -> list[Entry | None]:
        model = self._model(lexicon)
        if not model["skill"].item() >= self.least_skill:
            return [None] * len(words)
        batches = (words[start : start + _BATCH] for start in range(0, len(words), _BATCH))
        guesses = (entry for batch in batches for entry in _guesses(batch, model, lexicon.language))
        return [it if it and not _is_text(it.word, lexicon) else None for it in guesses]

    def credits(self, language: Language) -> list[Work]:
        return made_from(language.code) if self.distilled else []

    def justify(self, word: str, lexicon: Entries) -> str:
        model, examples = self._model(lexicon), lexicon.rows.take(_examples(lexicon))
        grams = ngrams_in([word, *examples.words], lexicon.language)
        rows = _unit_rows(grams, 1 + len(examples), model["rarity"])
        likeness = rows[1:] @ rows[:1].toarray()[0]
        nearest = examples.take(np.argsort(-likeness, kind="stable")[:_SHOWN])
        listed = ", ".join(f"{entry.word} ({entry.score:+.2f})" for entry in nearest)
        also = " It also draws on a distilled embedding model." if "distilled" in model else ""
        return f"The known words most like it are {listed}.{also}"

    def _model(self, lexicon: Entries) -> Model:
        weights = weights_of(lexicon.language.code) if self.distilled else None
        shipped = {} if weights is None else {"distilled": weights}
        name = "-".join([self.name, *shipped])
        return {**lexicon.remember(name, lambda: _tested(lexicon, shipped)), **shipped}


def _is_text(asked: str, lexicon: Entries) -> bool:
    """Whether it is longer than a set phrase, or is denied. Grammar is not in n-grams."""
    language, words = lexicon.language, asked.lower().split()
    if len(words) > 1:
        is_denied = not language.negators.isdisjoint(words)
        is_denied |= not language.trailing_negators.isdisjoint(words)
        return asked not in lexicon and (len(words) > LONGEST_PHRASE or is_denied)
    return not language.spaced and len(asked) > LONGEST_UNSPACED and asked not in lexicon


def _examples(lexicon: Entries) -> Ints:
    return np.flatnonzero(np.isin(lexicon.rows.basis, (Basis.GRAPH, Basis.SEED)))


def _tested(lexicon: Entries, shipped: Model) -> Model:
    """A model with its skill, which is NaN if that can't be measured."""
    examples, language = _examples(lexicon), lexicon.language
    if len(examples) < FEWEST_WORDS:
        return {"skill": np.full(1, np.nan)}
    stride = max(_LEAST_STRIDE, len(examples) // _MOST_TESTED)
    is_hidden = np.arange(len(examples)) // _RUN % stride == 0
    shown, hidden = (lexicon.rows.take(examples[it]) for it in (~is_hidden, is_hidden))
    model = _fit(shown, language)
    guessed = np.nan_to_num(_predict({**model, **shipped}, hidden.words, language))
    if len(examples) < _PLENTY:
        model = _fit(lexicon.rows.take(examples), language)
    with np.errstate(invalid="ignore"):
        return {**model, "skill": np.corrcoef(guessed, hidden.scores.score)[0, 1:]}


def _fit(examples: Rows, language: Language) -> Model:
    grams, target = ngrams_in(examples.words, language), examples.scores.score.astype(np.float32)
    seen = np.bincount(grams.column, minlength=COLUMNS)
    rarity = np.log((len(examples) + 1) / (seen + 1)).astype(np.float32)
    rows, mean = _unit_rows(grams, len(examples), rarity), target.mean(keepdims=True)
    # The dual form has an unknown for each word, where the primal has one for each n-gram.
    size = len(examples), len(examples)
    kernel = scipy.sparse.linalg.LinearOperator(
        size, lambda it: rows @ (rows.T @ it) + RIDGE * it, dtype=np.float32
    )
    dual, _ = scipy.sparse.linalg.cg(kernel, target - mean, maxiter=_STEPS)
    return {"weights": rows.T @ dual, "rarity": rarity, "mean": mean}


def _guesses(words: list[str], model: Model, language: Language) -> list[Entry | None]:
    score = _predict(model, words, language)
    score = calibration.amplified(score, calibration.SPELLING_GAIN).round(_DECIMALS)
    polarity = calibration.labels(score)
    confidence = calibration.SPELLING.confidence(score, polarity)
    columns = words, polarity.tolist(), score.tolist(), confidence.tolist()
    return [
        Entry(word, Polarity(label), value, chance, Basis.SPELLING)
        if not math.isnan(value) and any(map(str.isalpha, word))
        else None
        for word, label, value, chance in zip(*columns, strict=True)
    ]


def _predict(model: Model, words: list[str], language: Language) -> Floats:
    grams, size = ngrams_in(words, language), len(words)
    rarity, weights = model["rarity"][grams.column], model["weights"][grams.column]
    total = np.bincount(grams.word, rarity * weights, size)
    score, is_familiar = total / _lengths(grams, size, rarity) + model["mean"], weights != 0
    if "distilled" in model:
        steps = model["distilled"][grams.column]
        score = OWN_SHARE * score + DISTILLED_SHARE * distilled_scores(steps, grams, size)
        is_familiar |= steps != 0
    votes = (is_familiar - FAMILIAR) * (grams.column < SHORT_COLUMNS)
    return np.where(np.bincount(grams.word, votes, size) > _TIE, score, np.nan)


def _lengths(grams: Ngrams, size: int, values: Floats) -> Floats:
    """The length of each word's vector, which has these values at its n-grams."""
    lengths: Floats = np.sqrt(np.bincount(grams.word, values * values, size) + _TIE)
    return lengths


def _unit_rows(grams: Ngrams, size: int, rarity: Floats) -> scipy.sparse.csr_array:
    """A row of length 1 for each word, with each n-gram weighted by its rarity."""
    values = rarity[grams.column]
    values /= _lengths(grams, size, values)[grams.word]
    starts = grams.word.searchsorted(np.arange(size + 1))
    parts = values, grams.column.astype(np.int32), starts.astype(np.int32)
    return scipy.sparse.csr_array(parts, shape=(size, COLUMNS))
