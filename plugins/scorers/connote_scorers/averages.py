"""Spreading ratings: each node gets an average of the seeds', by how much of each reaches it.

These are the two systems of spread.py, without what is true of polarity alone: no seed pulls
harder for being extreme, and no sign is evened out. All columns share the matrix and the presence.
"""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from connote import Floats, Graph, Ints, Seeds
from connote_scorers import diffusion

HOLD = 2.0
"""How hard a seed holds its node, against all the node's edges together."""
_TOLERANCE = 1e-4


class Averages:
    """The systems of a graph and of some seeds' nodes and weights."""

    def __init__(self, graph: Graph, seeds: Seeds, damping: float) -> None:
        matrix = diffusion.undirected(graph)
        degree = abs(matrix).sum(axis=1)
        degree[degree == 0] = 1
        self._nodes, self._pulls = seeds.nodes, HOLD * seeds.weights * degree[seeds.nodes]
        diagonal = degree / damping
        diagonal[seeds.nodes] += self._pulls
        self._scale = (diagonal**-0.5).astype(np.float32)
        self._step = diffusion.scaled(matrix, self._scale)
        unsigned = diffusion.scaled(abs(matrix), self._scale)
        source = self._source(self._nodes, self._pulls)
        presence = self._scale * diffusion.solve(unsigned, source, _TOLERANCE)
        self._presence = np.where(presence > 0, presence, np.nan)

    def of(self, ratings: Floats) -> Floats:
        """A row for each node, from a row for each seed. It is NaN where no seed reaches."""
        with ThreadPoolExecutor(2) as pool:  # scipy's products release the interpreter's lock
            totals = pool.map(lambda one: self._spread(self._nodes, self._pulls * one), ratings.T)
        averages: Floats = np.column_stack(list(totals)) / self._presence[:, None]
        return averages.clip(-1, 1)

    def shares(self, node: int) -> Floats:
        """What each seed's rating is multiplied by in a node's average."""
        reach = self._spread(np.array([node]), np.ones(1))[self._nodes]  # by symmetry
        shares: Floats = reach * self._pulls / self._presence[node]
        return shares

    def _spread(self, nodes: Ints, amounts: Floats) -> Floats:
        return self._scale * diffusion.solve(self._step, self._source(nodes, amounts), _TOLERANCE)

    def _source(self, nodes: Ints, amounts: Floats) -> Floats:
        source = np.zeros_like(self._scale)
        source[nodes] = amounts * self._scale[nodes]
        return source
