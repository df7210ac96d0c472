"""Share batches between threads, which gain while compiled code has let go of Python's lock."""

import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextvars import copy_context
from itertools import chain, islice
from typing import TypeVar

from connote.framework.contracts import reads_in_threads
from connote.texts.units import TextLexicon

Item, Result = TypeVar("Item"), TypeVar("Result")

_MOST_THREADS = 2
"""By default. Half of the work or more needs that lock, so a third would only wait."""
_ALONE = 2
"""Batches. A smaller job is done before threads would pay."""


def threads_for(lexicon: TextLexicon, jobs: int | None = None) -> int:
    """How many threads should read with a lexicon, if the user allows `jobs` or doesn't say."""
    if not reads_in_threads(lexicon.texts):
        return 1
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, _MOST_THREADS) if jobs is None else jobs


def in_order(
    work: Callable[[Item], Result], items: Iterable[Item], threads: int
) -> Generator[Result, None, None]:
    """Like `map`. It takes no more items ahead than there are threads, so memory stays flat."""
    rest = iter(items)
    yield from map(work, islice(rest, _ALONE if threads > 1 else None))
    if not (following := list(islice(rest, 1))):
        return
    from concurrent.futures import Future, ThreadPoolExecutor

    with ThreadPoolExecutor(threads) as pool:
        waiting = deque[Future[Result]]()
        try:
            for item in chain(following, rest):
                waiting.append(pool.submit(copy_context().run, work, item))
                if len(waiting) > threads:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)
