"""The walks of `commute-time` on the English wordnet, against a plain Python loop.

    python benchmarks/commute_time.py

connote scores every tenth node through its public method, on all cores, with its loops compiled.
The Python loop takes the same kind of walks from a sample of those nodes, and its time is scaled to
the same number of steps. The median of three alternating runs counts for each.
"""

import random
import time
from bisect import bisect
from itertools import accumulate, pairwise
from statistics import median

import numpy as np

import connote
from connote_scorers.walks.commute_time import CommuteTime
from connote_scorers.walks.random_walks import Walk, classes

RUNS, PEER_SHARE = 3, 100
SCORER = CommuteTime()


def measure() -> tuple[float, float]:
    """The seconds that connote takes, and those that the loop takes, for as many steps."""
    return _measure()[:2]


def _measure() -> tuple[float, float, float]:
    recipe = connote.read_recipe("en", seeds="inquirer", settings={"mapper.name": "word-pairs"})
    pipeline = connote.Pipeline(recipe)
    graph, seeds = pipeline.graph, pipeline.placed
    walk, is_seed = Walk.on(graph), classes(graph, seeds)
    # connote takes no step from a seed or a node out of reach, so neither is asked.
    sets_out = [walk.reaches(row, SCORER.steps // 2) & ~row for row in is_seed]
    homes = np.flatnonzero(np.all(sets_out, axis=0))[::10]
    matrix, rows = walk.transitions, list(pairwise(walk.transitions.indptr.tolist()))
    neighbours = [matrix.indices[first:end].tolist() for first, end in rows]
    bounds = [list(accumulate(matrix.data[first : end - 1].tolist())) for first, end in rows]
    targets = [set(np.flatnonzero(row).tolist()) for row in is_seed]
    sample = homes[::PEER_SHARE].tolist()

    SCORER.score(graph, seeds, homes[:1])
    ours, theirs = [], []
    for _ in range(RUNS):
        start = time.perf_counter()
        times = np.array(list(SCORER.score(graph, seeds, homes).details.values()))
        ours.append(time.perf_counter() - start)
        start = time.perf_counter()
        peer = np.array(
            [[_loop(neighbours, bounds, it, home) for home in sample] for it in targets]
        )
        theirs.append(time.perf_counter() - start)
    # A time is a mean of numbers from 0 to T, so its standard error is under T / (2 √M).
    if np.abs(peer - times[:, ::PEER_SHARE]).max() > 3 * SCORER.steps / SCORER.walks**0.5:
        raise RuntimeError("connote and the loop disagree, so their times don't compare.")
    return median(ours), median(theirs) * times.sum() / peer.sum(), times.sum() * SCORER.walks


def _loop(
    neighbours: list[list[int]], bounds: list[list[float]], seeds: set[int], home: int
) -> float:
    draw, limit, total = random.Random(home).random, SCORER.steps, 0
    for _ in range(SCORER.walks):
        node, met = home, False
        for step in range(1, limit):  # as in connote, the last step needn't be taken
            node = neighbours[node][bisect(bounds[node], draw())]
            met = met or node in seeds
            if met and node == home:
                total += step
                break
        else:
            total += limit
    return total / SCORER.walks


if __name__ == "__main__":
    ours, theirs, steps = _measure()
    print(
        f"{steps / 1e6:,.0f} million steps: connote {ours:.2f} s, Python {theirs:.0f} s, "
        f"{theirs / ours:.0f} times as fast"
    )
