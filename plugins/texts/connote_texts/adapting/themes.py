"""The groups of words that go together in a corpus, by latent semantic analysis."""

import numpy as np
import scipy

from connote import Floats
from connote_texts.adapting.uses import Uses

THEMES = 40
_MOST_TEXTS = 50_000
_SPARE, _ROUNDS = 20, 4


def themes_of(uses: Uses) -> Floats:
    """A row for each word: the first right singular vectors of the texts' TF-IDF matrix.

    Each is scaled by its singular value, though none by more than the third.
    They are found by subspace iteration from a fixed start (Halko, Martinsson and Tropp 2011).
    """
    present = uses.factors[:_MOST_TEXTS].astype(bool) @ scipy.sparse.diags_array(uses.rarity)
    lengths = np.sqrt(present.power(2).sum(axis=1)).clip(min=1)
    matrix = scipy.sparse.diags_array(1 / lengths) @ present
    basis = np.random.default_rng(0).normal(size=(len(uses.words), THEMES + _SPARE))
    for _ in range(_ROUNDS):
        basis = np.linalg.qr(matrix.T @ (matrix @ basis)).Q
    projected = matrix @ basis
    squares, vectors = np.linalg.eigh(projected.T @ projected)
    sizes = np.sqrt(np.minimum(squares, squares[-3:].min(initial=np.inf)).clip(min=0))
    return np.asarray(basis @ (vectors * sizes)[:, -THEMES:])
