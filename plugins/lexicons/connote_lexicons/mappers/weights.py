"""The option `weights`, which every built-in mapper has."""

from collections.abc import Mapping

from connote import SAME_CONCEPT, ConnoteError, Network, did_you_mean

MAX_WEIGHT = 1000
"""Weights count only against each other, and their sums must stay far from overflow."""

DISTRIBUTIONAL = {"neighbour": 0.1, "cooccurrence": 0.0}
"""The relations of a corpus or of word vectors, in every mapper.

A word has dozens of neighbours, its opposites among them, so each must say less than a synonym.
Counts of words that stand together mostly tell which are common: `so-pmi` reads them unmapped.
"""


def check_weights(_mapper: object, _field: object, changes: Mapping[str, float]) -> None:
    """Refuse a weight past the limit. This is an attrs validator."""
    for name, weight in changes.items():
        if abs(weight) > MAX_WEIGHT:
            raise ValueError(f"the weight of '{name}' must be from -{MAX_WEIGHT} to {MAX_WEIGHT}.")


def changed_weights(
    defaults: Mapping[str, float], changes: Mapping[str, float], network: Network
) -> dict[str, float]:
    """A mapper's weights with the user's changes, each of which must name a relation."""
    known = sorted({*defaults, *(set(network.relations.names) - {SAME_CONCEPT})})
    for name in changes:
        if name not in known:
            hint = did_you_mean(name, known) or f" There are: {', '.join(known)}."
            raise ConnoteError(f"The mapper weighs '{name}', which no source has.{hint}")
    return {**defaults, **changes}
