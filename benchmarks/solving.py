"""The solver of `spread` against scikit-network's PageRank, on one and the same problem.

That is the personalised PageRank of the `es` graph without its signs, restarting at the seeds, at
`spread`'s damping. Each side's time includes normalising the matrix. connote is asked for the
residual that the peer reached, and is measured against the faster of two of the peer's solvers.
"""

import numpy as np
import scipy

import connote
from benchmarks.timing import side_by_side
from connote import Floats
from connote_scorers import diffusion
from connote_scorers.spread import Spread

RUNS, TOLERANCE, DAMPING = 7, 1e-5, Spread().damping
NORMS = {"piteration": 1, "bicgstab": 2}
"""The peer's solvers, each with the norm in which it takes its tolerance."""


def measure() -> tuple[float, float]:
    """The seconds of one solve by each."""
    pipeline = connote.Pipeline(connote.read_recipe("es"))
    weights = abs(pipeline.graph.matrix)
    linked = np.flatnonzero(weights.sum(axis=1))  # PageRank has a rule of its own for the others
    restart = np.isin(linked, pipeline.placed.nodes)
    matrix = weights[linked][:, linked]
    pairs = [_against(solver, matrix, restart / restart.sum()) for solver in NORMS]
    return min(pairs, key=lambda pair: pair[1])


def _against(solver: str, matrix: scipy.sparse.csr_array, restart: Floats) -> tuple[float, float]:
    from sknetwork.ranking import PageRank

    source, degree = (1 - DAMPING) * restart, matrix.astype(float).sum(axis=1)
    ranker = PageRank(DAMPING, solver, 10_000, TOLERANCE * np.linalg.norm(source, NORMS[solver]))
    adjacency = scipy.sparse.csr_matrix(matrix)

    def residual(ranks: Floats) -> float:
        left = source + DAMPING * (matrix @ (ranks / degree)) - ranks
        return float(np.linalg.norm(left / degree**0.5) / np.linalg.norm(source / degree**0.5))

    reached = residual(ranker.fit_predict(adjacency, restart))

    def ours() -> Floats:
        scale = ((matrix.sum(axis=1) / DAMPING) ** -0.5).astype(np.float32)
        step, start = diffusion.scaled(matrix, scale), (source * scale).astype(np.float32)
        return diffusion.solve(step, start, 0.9 * reached) / scale  # the rest is for rounding

    if not residual(ours()) <= reached < 100 * TOLERANCE:
        raise RuntimeError(f"Residuals of {residual(ours()):.2g}, and {reached:.2g} by {solver}.")
    return side_by_side(ours, lambda: ranker.fit_predict(adjacency, restart), RUNS)
