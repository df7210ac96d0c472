"""Where a command's words go: data to standard output, and everything else to standard error."""

from __future__ import annotations

import logging
import shutil
import sys
import textwrap
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, TypeVar

from connote import progress
from connote.reports.sections import CONTROLS

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress

Name = TypeVar("Name", bound=str)


def printable(text: str) -> str:
    r"""Text with its control characters spelled out, so that it can't steer a terminal.

    >>> print(printable("\x1b[2Jl'été"))
    \x1b[2Jl'été
    """
    return CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def console(*, stderr: bool = False) -> Console:
    """A console that takes no word for markup or an emoji code. Style with `rich.text.Text`."""
    from rich.console import Console

    class Piped(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # rich would exit with 1, which here means a bug

    return Piped(stderr=stderr, markup=False, emoji=False, highlight=False)


def counted(counts: Mapping[Name, int], order: Iterable[Name]) -> str:
    """Such as `1,200 positive, 7 neutral`, less what there is none of."""
    return ", ".join(f"{counts[it]:,} {it}" for it in order if counts.get(it))


def print_columns(rows: Sequence[Sequence[str]]) -> None:
    """Print aligned columns. On a terminal the last one wraps; in a pipe a row stays one line."""
    *widths, _ = (max(map(len, column)) + 2 for column in zip(*rows, strict=True))
    room = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    for *first, last in rows:
        start = "".join(map(str.ljust, first, widths))
        width = max(room - len(start), 20)
        lines = textwrap.wrap(last, width, break_long_words=False, break_on_hyphens=False)
        print((start + f"\n{' ' * len(start)}".join(lines)).rstrip())


@contextmanager
def reporting() -> Iterator[None]:
    """Show warnings, each in one line, and progress if somebody is watching."""
    logger, handler = logging.getLogger("connote"), _Warnings()
    with ExitStack() as stack:
        stack.enter_context(warnings.catch_warnings())
        warnings.showwarning = lambda message, *_, **__: logger.warning("%s", message)
        logger.addHandler(handler)
        stack.callback(logger.removeHandler, handler)
        if sys.stderr.isatty():
            stack.enter_context(progress.shown_by(_Bars().show))
        yield


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print(f"connote: warning: {printable(record.getMessage())}", file=sys.stderr)


class _Bars:
    """A bar for each task under way. They leave nothing on the screen."""

    def __init__(self) -> None:
        self._bars: Progress | None = None

    @contextmanager
    def show(self, description: str, total: int | None) -> Iterator[progress.Advance]:
        from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

        bars = self._bars = self._bars or Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            TaskProgressColumn(),
            console=console(stderr=True),
            transient=True,
            redirect_stdout=False,
        )
        task = bars.add_task(description, total=total)
        bars.start()
        try:
            yield lambda amount: bars.advance(task, amount)
        finally:
            bars.remove_task(task)
            if not bars.tasks:
                bars.stop()
