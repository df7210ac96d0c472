"""The strongest path between two nodes, and the relations along it."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

import attrs
import numpy as np
import rustworkx

from connote import Graph


@attrs.frozen(slots=False, eq=False)
class Paths:
    """Paths over a graph's edges, in either direction."""

    graph: Graph

    def strongest(self, start: int, end: int) -> list[int]:
        """The nodes of the path that a random walk is likeliest to take; none if there is none."""
        if start == end:
            return [start]
        found = rustworkx.dijkstra_shortest_paths(self._rx, start, end, self._costs.__getitem__)
        return list(found[end]) if end in found else []

    def edges(self, path: Sequence[int]) -> list[int]:
        """The edge that carries each step: the heaviest of those that have the sign of them all."""
        edges, chosen = self.graph.edges, []
        for here, there in pairwise(path):
            parallel = np.sort(self._rx.get_all_edge_data(here, there))
            if self.graph.directed and (onward := edges.first[parallel] == here).any():
                parallel = parallel[onward]
            weights = edges.weight[parallel]
            chosen.append(
                int(parallel[weights.argmax() if weights.sum() > 0 else weights.argmin()])
            )
        return chosen

    @cached_property
    def _rx(self) -> "rustworkx.PyGraph[Any, int]":
        rx = self.graph.rx
        return rx.to_undirected() if isinstance(rx, rustworkx.PyDiGraph) else rx

    @cached_property
    def _costs(self) -> list[float]:
        """-log of each edge's weight over √(its ends' degrees), so that a hub is no shortcut."""
        edges, size = self.graph.edges, len(self.graph)
        weight = np.abs(edges.weight, dtype=float) + 1e-30  # an edge may weigh nothing
        degree = np.bincount(edges.first, weight, size) + np.bincount(edges.second, weight, size)
        share = weight / np.sqrt(degree[edges.first] * degree[edges.second])
        costs: list[float] = np.abs(np.log(share)).tolist()
        return costs
