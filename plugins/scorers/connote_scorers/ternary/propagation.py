"""Ternary propagation: section 3 of Santos, Gonçalo Oliveira, Ramos and Marques (2012)."""

from typing import ClassVar, Literal

import attrs
import numpy as np
from attrs.validators import ge, gt, le, optional

from connote import Account, Graph, Ints, Polarity, Scores, Seeds
from connote_scorers.ternary.votes import Vote, trace

_UNREACHED = -1
_CLASSES = {1: Polarity.POSITIVE, -1: Polarity.NEGATIVE, 0: Polarity.NEUTRAL}
"""A class goes by its sign, which also indexes the counters: [neutral, positive, negative]."""
_TIE = 1 - 1e-6
"""Counters this close are equal. Weights have seven digits, and ten votes of 0.1 must tie one."""


@attrs.frozen
class Ternary:
    """Santos and others' breadth-first vote among positive, negative and neutral.

    Each word votes for its own class on the neighbours that have not yet voted; an inverting edge
    swaps positive and negative. The largest counter wins, and a tie is ambiguous. Where the paper
    is silent this follows its authors' program. Beyond the paper, a vote is multiplied by the size
    of its edge's weight and, if a seed casts it, by the seed's.
    """

    name: ClassVar[str] = "ternary"
    order: Literal["queue", "level"] = "queue"
    """`queue` is the paper's. With `level`, each level votes at once and only on the next."""
    decay: float = attrs.field(default=1.0, validator=[gt(0), le(1)])
    """A vote from iteration i weighs decay ** i. Above 0, and at most 1."""
    max_iteration: int | None = attrs.field(default=None, validator=optional(ge(0)))
    """Words more than this many edges from a seed stay unknown. 0 or more; by default, no limit."""

    def score(self, graph: Graph, seeds: Seeds, nodes: Ints | None = None) -> Scores:
        return self._scores(*self._propagate(graph, seeds)).take(nodes)

    def explain(self, graph: Graph, seeds: Seeds, node: int) -> Account:
        votes: list[Vote] = []
        scores = self._scores(*self._propagate(graph, seeds, votes))
        return Account(self._summary(scores.take(np.array([node]))), *trace(votes, node))

    def _propagate(
        self, graph: Graph, seeds: Seeds, votes: list[Vote] | None = None
    ) -> tuple[list[list[float]], list[int]]:
        """Steps 1 to 5: the three counters and the iterations. Votes go into `votes`, if given.

        A counter is in units of a vote from the level before, so decay can't round it to zero.
        """
        counters = neutral, positive, negative = [[0.0] * len(graph) for _ in _CLASSES]
        iteration, visited = [_UNREACHED] * len(graph), [False] * len(graph)
        queue = seeds.nodes.tolist()
        pull = dict(zip(queue, seeds.weights.tolist(), strict=True))
        for seed, sign in zip(queue, seeds.signs.tolist(), strict=True):
            counters[sign][seed], iteration[seed] = pull[seed], 0
            if votes is not None:
                votes.append(Vote(seed, sign, seed, sign, pull[seed]))

        edges_from, weights = graph.rx.incident_edges, graph.edges.weight.tolist()
        sum_of_ends = (graph.edges.first + graph.edges.second).tolist()
        in_turn = self.order == "queue"
        for node in queue:  # which grows meanwhile
            visited[node] = True
            level, force = iteration[node], pull.get(node, 1.0)
            label = _winner(neutral[node], positive[node], negative[node])
            for edge in sorted(edges_from(node)):  # the order of the file's lines
                neighbour = sum_of_ends[edge] - node
                if visited[neighbour]:
                    continue
                if iteration[neighbour] == _UNREACHED:
                    if level == self.max_iteration:
                        continue
                    iteration[neighbour] = level + 1
                    queue.append(neighbour)
                if label is None:
                    continue
                weight = weights[edge] * force
                if iteration[neighbour] == level:
                    if not in_turn:
                        continue
                    if level:
                        weight *= self.decay
                sign = label if weight > 0 else -label
                counters[sign][neighbour] += abs(weight)
                if votes is not None:
                    votes.append(Vote(node, label, neighbour, sign, abs(weight)))
        return counters, iteration

    def _scores(self, counters: list[list[float]], iterations: list[int]) -> Scores:
        """Step 6, and the strength."""
        counts, iteration = np.array(counters), np.array(iterations, float)
        neutral, positive, negative = counts
        total, largest = counts.sum(0), counts.max(0)
        tied = (counts >= largest * _TIE).sum(0) > 1
        winner = np.array([_CLASSES[sign] for sign in (0, 1, -1)])[counts.argmax(0)]
        polarity = np.select([total == 0, tied], [Polarity.UNKNOWN, Polarity.AMBIGUOUS], winner)
        total[total == 0] = np.nan
        unit = self.decay ** np.maximum(iteration - 1, 0)
        details = {
            "positive_votes": positive * unit,
            "negative_votes": negative * unit,
            "neutral_votes": neutral * unit,
            "iteration": iteration,
            "strength": np.where(tied, np.nan, largest / total),
        }
        lead = np.where(np.isclose(positive, negative, 1 - _TIE, 0), 0, positive - negative)
        return Scores(lead / total, polarity, details=details)

    def _summary(self, row: Scores) -> str:
        details = {name: column[0] for name, column in row.details.items()}
        if details["iteration"] == _UNREACHED:
            limit = "" if self.max_iteration is None else f" by iteration {self.max_iteration}"
            return f"No seed's votes reach it{limit}."
        reached = f"Reached at iteration {details['iteration']:.0f}"
        if row.polarity[0] == Polarity.UNKNOWN:
            return f"{reached}, but only through ambiguous or voteless words, which don't vote."
        counts = ", ".join(f"{details[f'{it}_votes']:.3g} {it}" for it in _CLASSES.values())
        if row.polarity[0] == Polarity.AMBIGUOUS:
            return f"{reached}. Its votes are {counts}: a tie."
        share = f"{details['strength']:.0%}"
        return f"{reached}. Its votes are {counts}: {row.polarity[0]} wins with {share}."


def _winner(neutral: float, positive: float, negative: float) -> int | None:
    """The sign of the strictly largest counter; None for an ambiguous or voteless node."""
    if neutral < positive * _TIE > negative:
        return 1
    if neutral < negative * _TIE > positive:
        return -1
    return 0 if positive < neutral * _TIE > negative else None
