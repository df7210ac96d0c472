"""Forked processes that score a file's batches, while this one reads and writes it.

On a file they are a quarter faster than threads, since looking up new words and writing cells hold
the interpreter's lock. A forked process starts with the lexicon and the words met so far.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from contextvars import Context
from multiprocessing.synchronize import Barrier, Lock
from typing import Any, NamedTuple

from connote.framework.optional import KeepsWords
from connote.texts.mixed import TableScorer
from connote.texts.sharing import Submit
from connote.texts.tally import Tally

_PATIENCE = 30
"""Seconds that a process waits for the others at the end. After Ctrl-C, they may never come."""


class _Worker(NamedTuple):
    scorer: TableScorer
    work: Callable[[Any], Any]
    all_done: Barrier
    turn: Lock


_worker: _Worker
"""Each process has its own."""


@contextmanager
def processes(
    scorer: TableScorer, work: Callable[[Any], Any], count: int
) -> Generator[Submit, None, None]:
    """A `Pool` for a scorer's work. At its end, the scorer's tally has what they all counted."""
    context = multiprocessing.get_context("fork")
    worker = _Worker(scorer, work, context.Barrier(count), context.Lock())
    executor = ProcessPoolExecutor(count, context, _start, (worker,))
    try:
        yield lambda item: executor.submit(_work, item)
        tallies = [executor.submit(_finish) for _ in range(count)]
        scorer.tally.update(tally.result() for tally in tallies)
    finally:
        executor.shutdown(cancel_futures=True)


def _start(worker: _Worker) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the first process hears it, and stops this one
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _worker, worker.scorer.tally = worker, Tally()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(item: Any) -> Any:
    return Context().run(_worker.work, item)  # in which no progress is shown


def _finish() -> Tally:
    _worker.all_done.wait(_PATIENCE)  # so that each process takes one of these calls
    if isinstance(rules := _worker.scorer.target.texts, KeepsWords):
        with _worker.turn:
            rules.keep_words()
    return Tally.of([_worker.scorer.tally])  # which leaves the vocabulary behind
