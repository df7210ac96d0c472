"""Gold that comes from several people."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import combinations

import attrs

from connote.evaluation import estimates
from connote.evaluation.gold import Gold
from connote.evaluation.measures import confusion
from connote.framework import contracts
from connote.framework.components import SeedGenerator
from connote.model.graph import Graph
from connote.model.language import Language
from connote.model.seeds import Seed

Lists = Mapping[str, Sequence[Seed]]


@attrs.frozen
class Agreement:
    """How far two annotators agree on the words that both labelled."""

    first: str
    second: str
    words: int
    agreement: float
    kappa: float


def lists_of(gold: SeedGenerator, graph: Graph, language: Language) -> Lists:
    """A seeder's annotators' lists; none if it names no annotators."""
    with contracts.blamed(gold):
        return gold.annotations(graph, language) if hasattr(gold, "annotations") else {}


def agreements(lists: Lists) -> list[Agreement]:
    """The agreement of each pair of annotators."""
    found = []
    for first, second in combinations(lists, 2):
        one, other = Gold.of(lists[first]), Gold.of(lists[second])
        here, there = one.shared_with(other)
        counts = confusion(one.polarity[here], other.polarity[there])
        agreed = estimates.share(counts.trace(), len(here))
        found.append(Agreement(first, second, len(here), agreed, estimates.kappa(counts)))
    return found
