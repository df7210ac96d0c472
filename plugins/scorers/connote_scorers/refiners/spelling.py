"""Guessing an unknown word's score from the known words that are spelled like it."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import ClassVar

import attrs
import numpy as np
import scipy

from connote import Basis, Entries, Entry, Floats, Ints, Polarity, WordRefiner
from connote_scorers import calibration
from connote_scorers.refiners.ngrams import COLUMNS, SHORT_COLUMNS, Ngrams, ngrams

RIDGE = 0.7
"""The penalty on the n-grams' weights, against rows of length 1."""
FAMILIAR = 0.7
"""A string is no word of the language unless this share of its shortest n-grams is familiar."""
FEWEST_WORDS = 500
"""A smaller lexicon teaches nothing about spelling."""

_STEPS = 15
_BATCH = 20_000
_SHOWN = 4
_DECIMALS = 4
"""Those of a lexicon file, so that a saved guess equals a new one."""
_TIE = 1e-9


@attrs.frozen
class Spelling(WordRefiner):
    """Predicts an unknown word's score from its character n-grams.

    The model is a ridge regression, fitted on the words that the graph scored. A string that looks
    like no word of the language stays unknown.
    """

    name: ClassVar[str] = "spelling"

    def answer(self, words: list[str], lexicon: Entries) -> list[Entry | None]:
        model = lexicon.remember(self.name, lambda: _fit(lexicon))
        if not model["mean"].size:
            return [None] * len(words)
        batches = (words[start : start + _BATCH] for start in range(0, len(words), _BATCH))
        return [entry for batch in batches for entry in _guesses(batch, model, lexicon)]

    def justify(self, word: str, lexicon: Entries) -> str:
        rarity = lexicon.remember(self.name, lambda: _fit(lexicon))["rarity"]
        examples = lexicon.rows.take(_examples(lexicon))
        rows = _unit_rows(_ngrams([word, *examples.words], lexicon), 1 + len(examples), rarity)
        likeness = rows[1:] @ rows[:1].toarray()[0]
        nearest = examples.take(np.argsort(-likeness, kind="stable")[:_SHOWN])
        listed = ", ".join(f"{entry.word} ({entry.score:+.2f})" for entry in nearest)
        return f"The known words most like it are {listed}."


def _examples(lexicon: Entries) -> Ints:
    return np.flatnonzero(np.isin(lexicon.rows.basis, (Basis.GRAPH, Basis.SEED)))


def _ngrams(words: list[str], lexicon: Entries) -> Ngrams:
    space = " " if lexicon.language.spaced else ""
    return ngrams([space.join(lexicon.language.fold(word).split()) for word in words])


def _fit(lexicon: Entries) -> dict[str, Floats]:
    examples = lexicon.rows.take(_examples(lexicon))
    if len(examples) < FEWEST_WORDS:
        return {"mean": np.zeros(0)}
    grams, target = _ngrams(examples.words, lexicon), examples.scores.score.astype(np.float32)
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


def _guesses(words: list[str], model: Mapping[str, Floats], lexicon: Entries) -> list[Entry | None]:
    score = _predict(model, _ngrams(words, lexicon), len(words))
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


def _predict(model: Mapping[str, Floats], grams: Ngrams, size: int) -> Floats:
    rarity, weights = model["rarity"][grams.column], model["weights"][grams.column]
    total = np.bincount(grams.word, rarity * weights, size)
    score = total / _lengths(grams, size, rarity) + model["mean"]
    votes = ((weights != 0) - FAMILIAR) * (grams.column < SHORT_COLUMNS)
    return np.where(np.bincount(grams.word, votes, size) > _TIE, score, np.nan)


def _lengths(grams: Ngrams, size: int, values: Floats) -> Floats:
    """The length of each word's vector, which has these values at its n-grams."""
    return np.sqrt(np.bincount(grams.word, values * values, size) + _TIE)


def _unit_rows(grams: Ngrams, size: int, rarity: Floats) -> scipy.sparse.csr_array:
    """A row of length 1 for each word, with each n-gram weighted by its rarity."""
    values = rarity[grams.column]
    values /= _lengths(grams, size, values)[grams.word]
    starts = grams.word.searchsorted(np.arange(size + 1))
    parts = values, grams.column.astype(np.int32), starts.astype(np.int32)
    return scipy.sparse.csr_array(parts, shape=(size, COLUMNS))
