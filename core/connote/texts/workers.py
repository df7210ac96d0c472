"""Share the batches of a large file between this process and others.

Threads would not help: reading rows, looking up new words and writing cells all hold the
interpreter's lock, and take longer than the compiled part.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack
from contextvars import Context
from typing import Any

from connote.tables import Batch
from connote.texts.mixed import TableScorer
from connote.texts.tally import Tally
from connote.texts.units import TextLexicon, by_text

Cells = Sequence[Sequence[Any]]

_BACKLOG = 2
"""Batches that a worker holds, so that it has the next one while this process is busy."""
_MOST_WAITING = 4
"""Batches for each process that may wait to be written. That bounds the memory."""

_lexicon: TextLexicon
_tally: Tally
"""A worker's own."""


def shared(
    scorer: TableScorer, batches: Iterator[tuple[list[Any], list[str]]], jobs: int
) -> Iterator[Batch]:
    """The batches with their scores, in order. The scorer takes any that find no worker free."""
    # A forked worker starts with all the words met so far. Only on Linux is forking safe.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    with ExitStack() as stack:
        # A pool of its own for each worker, since each must be asked for its tally.
        pools = (ProcessPoolExecutor(1, context, _start, (scorer.target,)) for _ in range(jobs - 1))
        workers = list(map(stack.enter_context, pools))
        held = {worker: deque[Future[Cells]](maxlen=_BACKLOG) for worker in workers}
        waiting: deque[tuple[list[Any], Future[Cells]]] = deque()
        for rows, texts in batches:
            free = (one for one in workers if sum(not job.done() for job in held[one]) < _BACKLOG)
            if worker := next(free, None):
                held[worker].append(job := worker.submit(_score, texts))
            else:
                job = Future()
                job.set_result(scorer.score(rows, texts).added)
            waiting.append((rows, job))
            while waiting and (waiting[0][1].done() or len(waiting) > _MOST_WAITING * jobs):
                rows, job = waiting.popleft()
                yield Batch(rows, job.result())
        tallies = [worker.submit(_whole_tally) for worker in workers]
        yield from (Batch(rows, job.result()) for rows, job in waiting)
        scorer.tally = Tally.of([scorer.tally, *(tally.result() for tally in tallies)])


def _start(lexicon: TextLexicon) -> None:
    global _lexicon, _tally
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the first process hears it, and stops this one
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _lexicon, _tally = lexicon, Tally()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _score(texts: list[str]) -> Cells:
    scored = Context().run(by_text, _lexicon, texts)  # in which no progress is shown
    _tally.add(scored.readings)
    return scored.cells()


def _whole_tally() -> Tally:
    return Tally.of([_tally])  # which leaves the vocabulary behind
