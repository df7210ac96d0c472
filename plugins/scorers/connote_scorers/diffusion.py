"""The linear algebra of spreading, which several scorers share."""

from __future__ import annotations

from typing import Any

import numpy as np
import scipy

from connote import Flags, Floats, Graph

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


def undirected(graph: Graph) -> scipy.sparse.csr_array:
    """The graph's weights, with each edge counting in both directions."""
    return (graph.matrix + graph.matrix.T).tocsr() if graph.directed else graph.matrix


def normalised(matrix: scipy.sparse.csr_array) -> scipy.sparse.coo_array:
    """Each weight over the root of the product of its two nodes' total absolute weights."""
    degree = abs(matrix).sum(axis=1, dtype=float)
    return scaled(matrix, np.where(degree > 0, degree, 1) ** -0.5)


def reached(matrix: scipy.sparse.csr_array, presence: Floats) -> Flags:
    """The nodes with a path to a seed.

    Any presence proves one. The solver may stop before it comes to the farthest nodes, so the few
    without presence are searched, from one more node that stands for all the others.
    """
    import rustworkx

    found: Flags = presence != 0
    rest = np.flatnonzero(~found)
    number = np.full(len(found), len(rest))
    number[rest] = np.arange(len(rest))
    edges = matrix[rest].tocoo()
    graph: rustworkx.PyGraph[Any, Any] = rustworkx.PyGraph()
    graph.add_nodes_from(range(len(rest) + 1))
    graph.extend_from_edge_list(zip(edges.row.tolist(), number[edges.col].tolist(), strict=True))
    joined = rustworkx.node_connected_component(graph, len(rest)) - {len(rest)}
    found[rest[list(joined)]] = True
    return found
