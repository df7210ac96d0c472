"""Guessing an unknown word's score from the known words that are spelled like it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

import attrs
import numpy as np
import scipy

from connote import Basis, Entries, Floats, Ints, Rows, Scores
from connote_scorers import calibration
from connote_scorers.refiners.ngrams import SHORT_COLUMNS, ngrams

RIDGE = 0.7
"""The penalty on the n-grams' weights, against rows of length 1."""
FAMILIAR = 0.7
"""A string is no word of the language unless this share of its shortest n-grams is familiar."""
FEWEST_WORDS = 500
"""A smaller lexicon teaches nothing about spelling."""

_STEPS = 15
_BATCH = 20_000
_SHOWN = 4


@attrs.frozen
class Spelling:
    """Predicts an unknown word's score from its character n-grams.

    The model is a ridge regression, fitted on the words that the graph scored. A string that looks
    like no word of the language stays unknown.
    """

    name: ClassVar[str] = "spelling"

    def refine(self, rows: Rows, lexicon: Entries) -> Rows:
        places = rows.unanswered
        if not len(places) or len(_examples(lexicon)) < FEWEST_WORDS:
            return rows
        model = lexicon.remember(self.name, lambda: _fit(lexicon))
        words = [rows.words[place] for place in places.tolist()]
        batches = (words[start : start + _BATCH] for start in range(0, len(words), _BATCH))
        score = np.concatenate([_predict(model, _ngrams(it, lexicon)) for it in batches])
        score[[not any(map(str.isalpha, word)) for word in words]] = np.nan
        score = calibration.amplified(score.astype(float), calibration.SPELLING_GAIN)
        polarity = calibration.labels(score)
        scores = Scores(score, polarity, calibration.SPELLING.confidence(score, polarity))
        return rows.answer(places, scores, Basis.SPELLING)

    def justify(self, word: str, lexicon: Entries) -> str:
        rarity = lexicon.remember(self.name, lambda: _fit(lexicon))["rarity"]
        examples = lexicon.rows.take(_examples(lexicon))
        rows = _unit_rows(_ngrams([word, *examples.words], lexicon), rarity)
        likeness = rows[1:] @ rows[:1].toarray()[0]
        nearest = examples.take(np.argsort(-likeness, kind="stable")[:_SHOWN])
        listed = ", ".join(f"{entry.word} ({entry.score:+.2f})" for entry in nearest)
        return f"The known words most like it are {listed}."


def _examples(lexicon: Entries) -> Ints:
    return np.flatnonzero(np.isin(lexicon.rows.basis, (Basis.GRAPH, Basis.SEED)))


def _ngrams(words: list[str], lexicon: Entries) -> scipy.sparse.csr_array:
    space = " " if lexicon.language.spaced else ""
    return ngrams([space.join(lexicon.language.fold(word).split()) for word in words])


def _fit(lexicon: Entries) -> dict[str, Floats]:
    examples = lexicon.rows.take(_examples(lexicon))
    counts, target = _ngrams(examples.words, lexicon), examples.scores.score.astype(np.float32)
    seen = np.bincount(counts.indices, minlength=counts.shape[1])
    rarity = np.log((len(examples) + 1) / (seen + 1)).astype(np.float32)
    rows, mean = _unit_rows(counts, rarity), target.mean(keepdims=True)
    # The dual form has an unknown for each word, where the primal has one for each n-gram.
    size = len(examples), len(examples)
    kernel = scipy.sparse.linalg.LinearOperator(
        size, lambda it: rows @ (rows.T @ it) + RIDGE * it, dtype=np.float32
    )
    dual, _ = scipy.sparse.linalg.cg(kernel, target - mean, maxiter=_STEPS)
    return {"weights": rows.T @ dual, "rarity": rarity, "mean": mean}


def _predict(model: Mapping[str, Floats], counts: scipy.sparse.csr_array) -> Floats:
    score = _unit_rows(counts, model["rarity"]) @ model["weights"] + model["mean"]
    short = counts[:, :SHORT_COLUMNS]
    familiar = short @ (model["weights"][:SHORT_COLUMNS] != 0) > FAMILIAR * np.diff(short.indptr)
    return np.where(familiar, np.clip(score, -1, 1), np.nan)


def _unit_rows(counts: scipy.sparse.csr_array, rarity: Floats) -> scipy.sparse.csr_array:
    """Each n-gram weighted by its rarity, and each row scaled to length 1."""
    length = np.sqrt(np.maximum(counts @ rarity**2, 1e-9))
    values = rarity[counts.indices] / np.repeat(length, np.diff(counts.indptr))
    return scipy.sparse.csr_array((values, counts.indices, counts.indptr), shape=counts.shape)
