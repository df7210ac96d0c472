"""Share a large job's batches between threads or processes, and give the results in order."""

import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import AbstractContextManager, contextmanager
from contextvars import copy_context
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, TypeVar

from connote.texts.units import TextLexicon

if TYPE_CHECKING:
    from concurrent.futures import Future

Item = TypeVar("Item")
Result = TypeVar("Result")
Submit = Callable[[Any], "Future[Any]"]
Pool = Callable[[Callable[[Any], Any], int], AbstractContextManager[Submit]]
"""Starts so many workers for a function, and gives the way to hand them an item."""

_MOST_THREADS = 2
"""Half of the work or more needs the interpreter's lock, so a third would only wait."""
_SHARED_FROM = 3
"""Batches, of which the first is small. A smaller job is done before workers would pay."""


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def threads_for(lexicon: TextLexicon, jobs: int) -> int:
    """How many threads should read with a lexicon, if `jobs` are allowed.

    A caller in another thread than the main one shares its work already, and once the main one has
    ended no pool can start.
    """
    main = threading.main_thread()
    may_share = lexicon.works_in_threads and threading.current_thread() is main and main.is_alive()
    return min(jobs, _MOST_THREADS) if may_share else 1


def shared(
    work: Callable[[Item], Result], items: Iterable[Item], pool: Pool, workers: int
) -> Generator[Result, None, None]:
    """Like `map`. It takes only a few items ahead, so memory stays flat."""
    rest = iter(items)
    first = list(islice(rest, _SHARED_FROM if workers > 1 else 0))
    if len(first) < _SHARED_FROM:
        yield from map(work, chain(first, rest))
        return
    yield work(first.pop(0))  # which loads what all the workers will need
    with pool(work, workers) as submit:
        waiting: deque[Future[Result]] = deque()
        for item in chain(first, rest):
            waiting.append(submit(item))
            if len(waiting) > 2 * workers:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


@contextmanager
def threads(work: Callable[[Any], Any], count: int) -> Generator[Submit, None, None]:
    """A `Pool` that gains while compiled code has let go of the interpreter's lock."""
    from concurrent.futures import ThreadPoolExecutor

    executor = ThreadPoolExecutor(count)
    try:
        yield lambda item: executor.submit(copy_context().run, work, item)
    finally:
        executor.shutdown(cancel_futures=True)
