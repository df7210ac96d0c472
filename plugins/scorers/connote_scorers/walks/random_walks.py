"""What `hitting-time` and `commute-time` share: the walk, and how its times become a polarity.

Both scorers work with a *saving*: the steps by which a truncated time falls short of its limit.
It is exactly zero where no seed is met, which a time near the limit can't show in floating point.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal
from weakref import WeakKeyDictionary

import attrs
import numpy as np
import scipy

from connote import Account, Flags, Floats, Graph, Polarity, Scores, Seeds

MAX_STEPS = 1_000
"""Long before this, a walk has forgotten where it started."""

Ties = Literal["unknown", "positive"]

_TIE = 1e-9
"""Savings that differ by a smaller share are equal sums, added up in different orders."""


@attrs.frozen(eq=False)
class Walk:
    """A walk that leaves a node by each of its positive edges in proportion to the weight."""

    transitions: scipy.sparse.csr_array[np.float64, tuple[int, int]]
    """The chance of a step from each node (row) to each other. Where no edge leads on, it stays."""
    directed: bool

    @classmethod
    def on(cls, graph: Graph) -> Walk:
        """A graph's walk, which is kept as long as the graph for an experiment's other folds."""
        if graph not in _walks:
            weights = scipy.sparse.csr_array(graph.matrix.astype(np.float64))
            weights.data[weights.data < 0] = 0
            stuck = weights.sum(axis=1) == 0
            weights = scipy.sparse.csr_array(weights + scipy.sparse.diags_array(1.0 * stuck))
            weights.eliminate_zeros()
            weights.sort_indices()
            weights.data /= np.repeat(weights.sum(axis=1), np.diff(weights.indptr))
            _walks[graph] = cls(weights, graph.directed)
        return _walks[graph]

    def reaches(self, targets: Flags, steps: int) -> Flags:
        """The nodes from which a walk can reach a target in so many steps."""
        found = targets.copy()
        for _ in range(steps):
            found |= self.transitions @ found > 0
        return found

    def likeliest_paths(self, start: int, ends: Flags) -> dict[int, Sequence[int]]:
        """The most probable way to each end that passes no other. There must be one."""
        import rustworkx

        steps = self.transitions.tocoo()
        onward = ~ends[steps.row] & (steps.data > 0)
        surprise = np.abs(np.log(steps.data[onward]))
        graph: rustworkx.PyDiGraph[Any, Any] = rustworkx.PyDiGraph()
        graph.add_nodes_from(range(len(ends)))
        columns = steps.row[onward].tolist(), steps.col[onward].tolist(), surprise.tolist()
        graph.extend_from_weighted_edge_list(zip(*columns, strict=True))
        paths = rustworkx.dijkstra_shortest_paths(graph, start, weight_fn=float)
        return {
            end: [end] if end == start else list(paths[end])
            for end in np.flatnonzero(ends).tolist()
        }


_walks: WeakKeyDictionary[Graph, Walk] = WeakKeyDictionary()


def classes(graph: Graph, seeds: Seeds) -> Flags:
    """Two rows: which nodes are positive seeds, and which are negative ones."""
    flags = np.zeros((2, len(graph)), bool)
    flags[:, seeds.nodes] = seeds.signs > 0, seeds.signs < 0
    return flags


def scores_from(savings: Floats, steps: int, ties: Ties) -> Scores:
    """Score by (t₋ − t₊) / (t₋ + t₊), given a row of savings for each class."""
    positive, negative = savings
    to_positive, to_negative = np.maximum(steps - savings, 0)
    tied = np.abs(positive - negative) <= _TIE * (positive + negative)
    score = np.where(tied, 0, np.clip((positive - negative) / (to_positive + to_negative), -1, 1))
    if ties == "unknown":
        score[positive + negative == 0] = np.nan
    scores = Scores.by_sign(score, time_to_positive=to_positive, time_to_negative=to_negative)
    if ties == "positive":
        scores.polarity[tied] = Polarity.POSITIVE
    return scores


def account_from(savings: Floats, steps: int, walk: Walk, node: int, journey: str) -> Account:
    """Share a node's score among the seeds, given a row of each seed's savings for each class.

    `journey` says what takes the time, with `{}` for the class.
    """
    to_positive, to_negative = np.maximum(steps - savings.sum(axis=1), 0)
    shares = (savings[0] - savings[1]) / (to_positive + to_negative)
    met = np.flatnonzero(shares)
    summary = (
        f"On average, {journey.format('positive')} takes {to_positive:.2f} steps, and "
        f"{journey.format('negative')} {to_negative:.2f}. A walk is cut off at {steps}."
    )
    contributions = dict(zip(met.tolist(), shares[met].tolist(), strict=True))
    positive, negative = (walk.likeliest_paths(node, row > 0) for row in savings)
    return Account(summary, contributions, positive | negative)
