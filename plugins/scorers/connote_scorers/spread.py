"""Signed spreading."""

from typing import ClassVar

import attrs
import numpy as np
import scipy

from connote import Account, Graph, Ints, Polarity, Scores, Seeds


@attrs.frozen
class Spread:
    """Signed spreading."""

    name: ClassVar[str] = "spread"

    def score(self, graph: Graph, seeds: Seeds, nodes: Ints | None = None) -> Scores:
        x, p = (
            self._solve(graph, seeds.nodes, seeds.values, 1),
            self._solve(graph, seeds.nodes, 1, 0),
        )
        raw = np.where(p > 0, np.clip(x / np.maximum(p, 1e-30), -1, 1), np.nan)
        scores = Scores.by_sign(raw)
        scores.polarity[np.abs(raw) < 0.15] = Polarity.NEUTRAL
        return Scores(raw, scores.polarity, 0.5 + np.abs(raw) / 2, {"raw": raw}).take(nodes)

    def explain(self, graph: Graph, seeds: Seeds, node: int) -> Account:
        parts = self._solve(graph, [node], 1, 1)[seeds.nodes] * seeds.values
        parts /= max(self._solve(graph, seeds.nodes, 1, 0)[node], 1e-30)
        return Account(
            f"Raw score {parts.sum():.3f}.", dict(zip(seeds.nodes.tolist(), parts.tolist()))
        )

    def _solve(self, graph, nodes, values, signed):
        a = graph.matrix if not graph.directed else graph.matrix + graph.matrix.T
        d = scipy.sparse.diags_array(np.maximum(abs(a).sum(1), 1e-9) ** -0.5)
        y = np.zeros(len(graph))
        y[nodes] = values
        system = scipy.sparse.eye_array(len(y)) - 0.85 * d @ (a if signed else abs(a)) @ d
        return scipy.sparse.linalg.cg(system, y, rtol=1e-6)[0]
