"""Truncated hitting time: Hassan and Radev's (2010) method, and Özsert and Özgür's baseline."""

from typing import ClassVar

import attrs
import numpy as np
from attrs.validators import ge, le

from connote import Account, Flags, Floats, Graph, Ints, Scores, Seeds, progress
from connote_scorers.walks.random_walks import (
    MAX_STEPS,
    Ties,
    Walk,
    account_from,
    classes,
    scores_from,
)


@attrs.frozen
class HittingTime:
    """A word has the class whose seeds a random walk from it meets sooner, on average.

    The papers sample this time; here it is exact. Negative edges and neutral seeds are ignored,
    and only a seed's sign counts.
    """

    name: ClassVar[str] = "hitting-time"
    steps: int = attrs.field(default=15, validator=[ge(1), le(MAX_STEPS)])
    """The paper's T, from 1 to 1,000. A walk that has met no seed by then counts this many."""
    ties: Ties = "unknown"
    """Equal times are `unknown`, or ambiguous if seeds were met. The paper says `positive`."""

    def score(self, graph: Graph, seeds: Seeds, nodes: Ints | None = None) -> Scores:
        transitions, is_seed = Walk.on(graph).transitions, classes(graph, seeds).T
        # The paper's h ← 1 + P·h, with h held at 0 on the seeds, for the saving limit − h.
        savings = np.zeros(is_seed.shape)
        with progress.task("Walking", self.steps) as advance:
            for limit in range(1, self.steps + 1):
                savings = np.where(is_seed, limit, np.asarray(transitions @ savings))
                advance(1)
        return scores_from(savings.T, self.steps, self.ties).take(nodes)

    def explain(self, graph: Graph, seeds: Seeds, node: int) -> Account:
        """A seed earns the steps saved by the walks that meet it first of its class."""
        walk = Walk.on(graph)
        savings = [self._savings_by_seed(walk, is_seed, node) for is_seed in classes(graph, seeds)]
        return account_from(np.array(savings), self.steps, walk, node, "reaching a {} seed")

    def _savings_by_seed(self, walk: Walk, is_seed: Flags, start: int) -> Floats:
        savings, chances = np.zeros(len(is_seed)), np.zeros(len(is_seed))
        chances[start] = 1
        for step in range(self.steps):
            savings += chances * is_seed * (self.steps - step)
            chances = np.asarray(walk.transitions.T @ (chances * ~is_seed))
        return savings
