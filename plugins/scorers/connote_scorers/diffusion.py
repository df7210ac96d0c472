"""The linear algebra of spreading: arrays in, arrays out."""

from __future__ import annotations

import numpy as np
import scipy

from connote import Floats

_MOST_STEPS = 1000
"""Far more than any damping up to 0.99 needs. It only ends a solve that rounding has stalled."""


def solve(step: scipy.sparse.csr_array, source: Floats, tolerance: float) -> Floats:
    """The x for which x = step·x + source, to a residual of `tolerance` times the source's length.

    `step` is symmetric with eigenvalues inside ±1, so conjugate gradients apply. scipy's own take
    their dot products from BLAS, whose last bits depend on its number of threads.
    """
    x = np.zeros_like(source)
    residual, direction = source.copy(), source.copy()
    error = _dot(residual, residual)
    good_enough = error * tolerance**2
    for _ in range(_MOST_STEPS):
        if error <= good_enough:
            break
        change = direction - step @ direction
        length = error / _dot(direction, change)
        x += length * direction
        residual -= length * change
        error, before = _dot(residual, residual), error
        direction *= error / before
        direction += residual
    return x


def scaled(matrix: scipy.sparse.csr_array, scale: Floats) -> scipy.sparse.csr_array:
    """The matrix with each row and each column multiplied by its element of `scale`."""
    factors = np.repeat(scale, np.diff(matrix.indptr)) * scale[matrix.indices]
    parts = matrix.data * factors, matrix.indices, matrix.indptr
    return scipy.sparse.csr_array(parts, shape=matrix.shape)


def _dot(first: Floats, second: Floats) -> float:
    return float((first * second).sum())
