"""Guessing an unknown word's score from the known words that are spelled like it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

import attrs
import numpy as np
import scipy

from connote import Basis, Floats, Lexicon, Rows
from connote_scorers import calibration

RIDGE = 0.7
"""The penalty on the n-grams' weights, against rows of length 1."""
FAMILIAR = 0.3
"""A string is no word of the language unless this share of its n-grams is in known words."""
FEWEST_WORDS = 500
"""A smaller lexicon teaches nothing about spelling."""

_STEPS = 15
_BATCH = 50_000


@attrs.frozen
class Spelling:
    """Predicts an unknown word's score from its character n-grams.

    The model is a ridge regression, fitted on the words that the graph scored. A string that looks
    like no word of the language stays unknown.
    """

    name: ClassVar[str] = "spelling"

    def refine(self, rows: Rows, lexicon: Lexicon) -> Rows:
        places = rows.unanswered
        if not len(places) or len(_examples(lexicon)) < FEWEST_WORDS:
            return rows
        model = lexicon.remember(self.name, lambda: _fit(lexicon))
        words = [rows.words[place] for place in places.tolist()]
        batches = (words[start : start + _BATCH] for start in range(0, len(words), _BATCH))
        score = np.concatenate([_predict(model, _ngrams(it, lexicon)) for it in batches])
        return rows.answer(places, calibration.SPELLING.scores(score), Basis.SPELLING)


def _examples(lexicon: Lexicon) -> np.ndarray:
    return np.flatnonzero(np.isin(lexicon.rows.basis, (Basis.GRAPH, Basis.SEED)))


def _ngrams(words: list[str], lexicon: Lexicon) -> scipy.sparse.csr_array:
    from connote_scorers.refiners.ngrams import ngrams

    space = " " if lexicon.language.spaced else ""
    return ngrams([space.join(lexicon.language.fold(word).split()) for word in words])


def _fit(lexicon: Lexicon) -> dict[str, Floats]:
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
    known = counts @ (model["weights"] != 0).astype(np.float32)
    return np.where(known > FAMILIAR * np.diff(counts.indptr), np.clip(score, -1, 1), np.nan)


def _unit_rows(counts: scipy.sparse.csr_array, rarity: Floats) -> scipy.sparse.csr_array:
    """Each n-gram weighted by its rarity, and each row scaled to length 1."""
    length = np.sqrt(np.maximum(counts @ rarity**2, 1e-9))
    values = rarity[counts.indices] / np.repeat(length, np.diff(counts.indptr))
    return scipy.sparse.csr_array((values, counts.indices, counts.indptr), shape=counts.shape)
