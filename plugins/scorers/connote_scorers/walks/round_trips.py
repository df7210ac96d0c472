"""Sampling round trips for `commute-time`, in compiled loops. Importing this module loads numba."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from connote import Flags, Floats, Ints
from connote.progress import Advance
from connote_scorers.walks.random_walks import Walk

Unsigned = NDArray[np.uint32]
Function = TypeVar("Function", bound=Callable[..., Any])

THREADS: int = numba.config.NUMBA_NUM_THREADS
"""The cores that this process may use, unless the environment's NUMBA_NUM_THREADS says fewer."""

_STEPS_PER_TASK = 1 << 22
"""The work between reports of progress, and between chances to interrupt."""
_BATCH = 1024
"""Walks that advance together, so that their reads from memory overlap. They fit the L1 cache."""
_HALF = np.uint64(32)
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)


class Sampler:
    """Takes `walks` walks of at most `steps` from each node that it is given, on every core."""

    def __init__(self, walk: Walk, walks: int, steps: int) -> None:
        matrix = walk.transitions
        self._starts = matrix.indptr.astype(np.uint32)
        self._table = _alias_table(self._starts, matrix.indices.astype(np.uint32), matrix.data)
        self._walks, self._steps = walks, steps

    def sample(
        self, homes: Ints, is_seed: Flags, stream: np.uint64, advance: Advance
    ) -> tuple[Ints, Ints]:
        """The steps saved in all, by home and by the seed that was met first. No home is a seed."""

        def run(part: slice) -> tuple[Ints, Ints]:
            own = homes[part].astype(np.uint32)
            return _walk(self._starts, self._table, is_seed, own, stream, self._walks, self._steps)

        size = max(1, _STEPS_PER_TASK // (self._walks * self._steps))
        parts = [slice(first, first + size) for first in range(0, len(homes), size)]
        by_home, by_seed = np.zeros(len(homes), np.int64), np.zeros(len(is_seed), np.int64)
        with ThreadPoolExecutor(THREADS) as pool:
            for part, (saved, earned) in zip(parts, pool.map(run, parts), strict=True):
                by_home[part] = saved
                by_seed += earned
                advance(len(saved))
        return by_home, by_seed


def compiled(function: Function) -> Function:
    """The function, compiled on its first call and kept on disk. It releases the GIL."""
    try:
        return cast(Function, numba.njit(nogil=True, cache=True)(function))
    except RuntimeError:  # there is no folder in which numba may write its cache
        return cast(Function, numba.njit(nogil=True)(function))


@compiled
def _alias_table(starts: Unsigned, neighbours: Unsigned, chances: Floats) -> Unsigned:
    """Vose's alias tables for the rows of a CSR matrix, which make a weighted step take O(1).

    A node's slots are equally likely. Each holds a threshold out of 2³², the neighbour for a draw
    below it, and the neighbour for any other draw.
    """
    table = np.empty((len(neighbours), 3), np.uint32)
    share = np.empty(len(neighbours))
    for node in range(len(starts) - 1):
        slots = range(starts[node], starts[node + 1])
        for slot in slots:
            share[slot] = chances[slot] * len(slots)
            table[slot, 0], table[slot, 1], table[slot, 2] = 0, neighbours[slot], neighbours[slot]
        small = [slot for slot in slots if share[slot] < 1]
        large = [slot for slot in slots if share[slot] >= 1]
        while small and large:
            slot, donor = small.pop(), large[-1]
            table[slot, 0], table[slot, 2] = int(share[slot] * 2**32), neighbours[donor]
            share[donor] = share[donor] + share[slot] - 1
            if share[donor] < 1:
                small.append(large.pop())
    return table


@compiled
def _walk(
    starts: Unsigned,
    table: Unsigned,
    is_seed: Flags,
    homes: Ints,
    stream: np.uint64,
    walks: int,
    steps: int,
) -> tuple[Ints, Ints]:
    """Walk from each home until a seed has been met and the walk is back.

    A random number is a hash of `stream`, the home and a count of the steps taken from it, so that
    the walks from one home affect no other's.
    """
    by_home, by_seed = np.zeros(len(homes), np.int64), np.zeros(len(is_seed), np.int64)
    at, met = np.empty(_BATCH, np.uint32), np.empty(_BATCH, np.int32)
    draws = np.empty(_BATCH, np.uint64)
    for place, home in enumerate(homes):
        counter = _mix(stream + np.uint64(home) * _GOLDEN)
        for begun in range(0, walks, _BATCH):
            going = min(_BATCH, walks - begun)
            at[:], met[:] = home, -1
            for saved in range(steps - 1, 0, -1):  # the last step would save nothing
                for i in range(going):
                    counter += _GOLDEN
                    draws[i] = _mix(counter)
                _step(starts, table, at[:going], draws)
                for i in range(going):  # -1 becomes the seed, without a branch to mispredict
                    met[i] += (at[i] + 1) * (is_seed[at[i]] & (met[i] < 0))
                for i in range(going - 1, -1, -1):
                    if at[i] == home and met[i] >= 0:
                        by_home[place] += saved
                        by_seed[met[i]] += saved
                        going -= 1
                        at[i], met[i] = at[going], met[going]
    return by_home, by_seed


@compiled
def _step(starts: Unsigned, table: Unsigned, at: Unsigned, draws: NDArray[np.uint64]) -> None:
    """Move each walk on. A draw's high half picks the slot, and its low half the neighbour.

    In two short loops, the processor awaits more reads from memory at once than in one.
    """
    for i in range(len(at)):
        first, end = np.uint64(starts[at[i]]), np.uint64(starts[at[i] + np.uint32(1)])
        at[i] = first + ((draws[i] >> _HALF) * (end - first) >> _HALF)
    for i in range(len(at)):
        slot = at[i]
        at[i] = table[slot, np.uint32(1) + np.uint32(np.uint32(draws[i]) >= table[slot, 0])]


@compiled
def _mix(x: np.uint64) -> np.uint64:
    """The output function of SplitMix64 (Steele, Lea and Flood, 2014; Stafford's variant 13)."""
    x = (x ^ (x >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ (x >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return x ^ (x >> np.uint64(31))
