"""Following the votes of ternary propagation back to the seeds that began them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

_Counter = tuple[int, int]
"""A node, and the sign of a class."""


class Vote(NamedTuple):
    """One addition to a counter. A seed starts by voting for itself."""

    voter: int
    label: int
    """The sign of the voter's class."""
    receiver: int
    sign: int
    """The class voted for, which an inverting edge makes the opposite of `label`."""
    weight: float


def trace(votes: Sequence[Vote], node: int) -> tuple[dict[int, float], dict[int, list[int]]]:
    """Each seed's part in a node's score, and the path by which its largest share came.

    A vote that the node received has its share of the node's counters. A voter hands its share
    back to the votes that won it its class, in proportion. So the parts add up to the score, and
    a neutral seed's is zero. `votes` are in the order cast.
    """
    totals: dict[_Counter, float] = defaultdict(float)
    for vote in votes:
        totals[vote.receiver, vote.sign] += vote.weight
    own = {counter: total for counter, total in totals.items() if counter[0] == node}
    # Of each counter: the largest share that one path brings it, and its part in the score.
    shares = {counter: total / sum(own.values()) for counter, total in own.items()}
    parts = defaultdict(float, {counter: counter[1] * it for counter, it in shares.items()})
    onward: dict[_Counter, _Counter] = {}
    contributions, paths = {}, {}
    for vote in reversed(votes):  # so a voter's share is complete before it is handed back
        counter, source = (vote.receiver, vote.sign), (vote.voter, vote.label)
        if counter not in shares:
            continue
        fraction = vote.weight / totals[counter]
        if vote.voter == vote.receiver:
            contributions[vote.voter] = parts[counter] * fraction
            paths[vote.voter] = _path(counter, onward)
            continue
        parts[source] += parts[counter] * fraction
        if shares[counter] * fraction >= shares.get(source, 0):
            shares[source], onward[source] = shares[counter] * fraction, counter
    return contributions, paths


def _path(counter: _Counter, onward: dict[_Counter, _Counter]) -> list[int]:
    """The nodes from the one explained to this counter's."""
    nodes = [counter[0]]
    while counter in onward:
        counter = onward[counter]
        nodes.append(counter[0])
    return nodes[::-1]
