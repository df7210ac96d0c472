"""The linear algebra of spreading: arrays in, arrays out."""

from __future__ import annotations

import numpy as np
import scipy

from connote import Floats

_MOST_STEPS = 1000
"""Far more than any damping up to 0.99 needs. It only ends a solve that rounding has stalled."""


def solve(step: scipy.sparse.coo_array, source: Floats, tolerance: float) -> Floats:
    """The x for which x = step·x + source, to a residual of `tolerance` times the source's length.

    `step` is symmetric with eigenvalues inside ±1, so conjugate gradients apply.
    """
    system = scipy.sparse.linalg.LinearOperator(
        step.shape, lambda x: x - step @ x, dtype=step.dtype
    )
    solution: Floats = scipy.sparse.linalg.cg(system, source, rtol=tolerance, maxiter=_MOST_STEPS)[
        0
    ]
    return solution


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
