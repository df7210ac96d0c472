"""Share the batches of a large file between this process and others."""

import atexit
import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack
from typing import Any

from connote.tables import Batch
from connote.texts.scoring import TextLexicon, TextScorer
from connote.texts.tally import Tally

Columns = list[list[Any]]

_BACKLOG = 2
"""Batches that a worker holds, so that it has the next one while this process is busy."""
_MOST_WAITING = 4
"""Batches for each process that may wait to be written. That bounds the memory."""

_scorer: TextScorer
"""A worker's own."""


def shared(
    scorer: TextScorer, batches: Iterator[tuple[list[Any], list[str]]], jobs: int
) -> Iterator[Batch]:
    """The batches with their scores, in order. The scorer takes any that find no worker free."""
    # A process of its own for each worker, since each must be asked for its tally.
    context = multiprocessing.get_context("spawn")
    ignore_ctrl_c = signal.signal, (signal.SIGINT, signal.SIG_IGN)  # we hear it, and stop them
    with ExitStack() as stack:
        pools = (ProcessPoolExecutor(1, context, *ignore_ctrl_c) for _ in range(jobs - 1))
        workers = list(map(stack.enter_context, pools))
        started = [worker.submit(_start, scorer.lexicon) for worker in workers]
        held = {worker: deque[Future[Columns]](maxlen=_BACKLOG) for worker in workers}
        waiting: deque[tuple[list[Any], Future[Columns]]] = deque()
        for rows, texts in batches:
            free = (it for it in workers if sum(not job.done() for job in held[it]) < _BACKLOG)
            if worker := next(free, None):
                held[worker].append(job := worker.submit(_score, texts))
            else:
                job = Future()
                job.set_result(scorer.score(texts))
            waiting.append((rows, job))
            while waiting and (waiting[0][1].done() or len(waiting) > _MOST_WAITING * jobs):
                for start in started:
                    start.result()  # raises what went wrong there
                yield _finished(*waiting.popleft())
        tallies = [worker.submit(_tally) for worker in workers]
        yield from (_finished(*it) for it in waiting)
        scorer.tally = Tally.of([scorer.tally, *(it.result() for it in tallies)])


def _finished(rows: list[Any], job: Future[Columns]) -> Batch:
    return Batch(rows, job.result())


def _start(lexicon: TextLexicon) -> None:
    global _scorer
    gc.set_threshold(1_000_000)  # as in the command: nearly all that is made is kept
    atexit.register(os._exit, 0)  # nothing needs freeing, and the first process is waiting
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _scorer = TextScorer(lexicon)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _score(texts: list[str]) -> Columns:
    return _scorer.score(texts)


def _tally() -> Tally:
    return Tally.of([_scorer.tally])  # which leaves the vocabulary behind
