"""Truncated commute time, sampled: Algorithm 1 of Özsert and Özgür (2013)."""

from typing import ClassVar

import attrs
import numpy as np
from attrs.validators import ge, le

from connote import Account, ConnoteError, Flags, Floats, Graph, Ints, Scores, Seeds, progress
from connote_scorers.walks.random_walks import (
    MAX_STEPS,
    Ties,
    Walk,
    account_from,
    classes,
    scores_from,
)

MAX_WALKS = 1_000_000
"""With so many, the standard error of a time is under a two-thousandth of `steps`."""
MAX_WORK = 10**12
"""Steps in all, an hour or two on two cores. All of English needs under 5 billion."""


@attrs.frozen
class CommuteTime:
    """A word has the class whose seeds a random walk from it meets, and returns from, sooner.

    Negative edges and neutral seeds are ignored, and only a seed's sign counts. A word's estimate
    depends neither on which others are asked, nor on the number of threads.
    """

    name: ClassVar[str] = "commute-time"
    walks: int = attrs.field(default=1000, validator=[ge(1), le(MAX_WALKS)])
    """The paper's M, from 1 to 1,000,000: the walks from a word for each class."""
    steps: int = attrs.field(default=15, validator=[ge(1), le(MAX_STEPS)])
    """The paper's T, from 1 to 1,000. A walk that is not back by then counts this many."""
    seed: int = attrs.field(default=0, validator=ge(0))
    """Any whole number from 0. Each gives other walks."""
    ties: Ties = "unknown"
    """Equal times are `unknown`, or ambiguous if seeds were met. The paper says `positive`."""

    def score(self, graph: Graph, seeds: Seeds, nodes: Ints | None = None) -> Scores:
        nodes = np.arange(len(graph)) if nodes is None else nodes
        savings, _ = self._savings(Walk.on(graph), classes(graph, seeds), nodes)
        return scores_from(savings, self.steps, self.ties)

    def explain(self, graph: Graph, seeds: Seeds, node: int) -> Account:
        """A seed earns the steps saved by the round trips that met it first of its class."""
        walk = Walk.on(graph)
        _, savings = self._savings(walk, classes(graph, seeds), np.array([node]))
        return account_from(savings, self.steps, walk, node, "a round trip by a {} seed")

    def _savings(self, walk: Walk, is_seed: Flags, nodes: Ints) -> tuple[Floats, Floats]:
        """The mean saving for each class (row): by the node asked, and by the seed that made it."""
        # A seed is there and back at once, and a node far from all seeds needn't set out.
        by_node, by_seed = is_seed[:, nodes] * float(self.steps), np.zeros(is_seed.shape)
        by_seed[:, nodes] = by_node
        reach = self.steps if walk.directed else self.steps // 2
        sets_out = np.array([walk.reaches(row, reach) & ~row for row in is_seed])[:, nodes]
        total = int(sets_out.sum())
        if (work := total * self.walks * self.steps) > MAX_WORK:
            raise ConnoteError(
                f"'commute-time' would take {work:,} steps, and the limit is {MAX_WORK:,}. "
                "Lower `walks` or `steps`, ask for fewer words, or use 'hitting-time'."
            )
        from connote_scorers.walks.round_trips import Sampler

        sampler = Sampler(walk, self.walks, self.steps)
        streams = np.random.SeedSequence(self.seed).generate_state(2, np.uint64)
        with progress.task("Walking", total) as advance:
            for row, places in enumerate(sets_out):
                saved, earned = sampler.sample(nodes[places], is_seed[row], streams[row], advance)
                by_node[row, places] = saved / self.walks
                by_seed[row] += earned / self.walks
        return by_node, by_seed
