"""Following the votes of ternary propagation back to the seeds that began them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple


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
    totals: dict[tuple[int, int], float] = defaultdict(float)
    for vote in votes:
        totals[vote.receiver, vote.sign] += vote.weight
    own = {sign: totals[node, sign] for sign in (1, -1, 0) if (node, sign) in totals}
    # For each counter: its part in the score, and its largest share with the path that has it.
    parts = defaultdict(float, {(node, s): s * it / sum(own.values()) for s, it in own.items()})
    best = {(node, sign): (it / sum(own.values()), [node]) for sign, it in own.items()}
    contributions, paths = {}, {}
    for vote in reversed(votes):  # so a voter's share is complete before it is handed back
        counter, source = (vote.receiver, vote.sign), (vote.voter, vote.label)
        if counter not in best:
            continue
        fraction, (share, path) = vote.weight / totals[counter], best[counter]
        if vote.voter == vote.receiver:
            contributions[vote.voter], paths[vote.voter] = parts[counter] * fraction, path
            continue
        parts[source] += parts[counter] * fraction
        if source not in best or share * fraction >= best[source][0]:
            best[source] = share * fraction, [*path, vote.voter]
    return contributions, paths
