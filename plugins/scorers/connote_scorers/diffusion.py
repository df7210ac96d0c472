"""The linear algebra of spreading: arrays in, arrays out."""

from __future__ import annotations

import numpy as np
import scipy

from connote import Floats

_MOST_STEPS = 1000
"""Far more than any damping up to 0.99 needs. It only ends a solve that rounding has stalled."""


def solve(step: scipy.sparse.coo_array, source: Floats, tolerance: float) -> Floats:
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
        change = step @ direction
        np.subtract(direction, change, out=change)
        length = error / _dot(direction, change)
        residual -= np.multiply(change, length, out=change)
        x += np.multiply(direction, length, out=change)
        error, before = _dot(residual, residual), error
        direction *= error / before
        direction += residual
    return x


def scaled(matrix: scipy.sparse.csr_array, scale: Floats) -> scipy.sparse.coo_array:
    """A symmetric matrix with each row and each column multiplied by its element of `scale`.

    The result lists its entries column by column. Rows here are short and uneven, so one flat loop
    multiplies a third faster than a loop for each row, whose end the processor can't predict.
    """
    lengths = np.diff(matrix.indptr)
    columns = np.repeat(np.arange(len(lengths), dtype=matrix.indices.dtype), lengths)
    values = scale.take(matrix.indices)
    values *= np.repeat(scale, lengths)
    values *= matrix.data
    return scipy.sparse.coo_array((values, (matrix.indices, columns)), shape=matrix.shape)


def _dot(first: Floats, second: Floats) -> float:
    return float((first * second).sum())
