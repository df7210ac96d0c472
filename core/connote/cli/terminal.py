"""Where a command's words go: data to standard output, and everything else to standard error."""

from __future__ import annotations

import logging
import sys
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from connote import progress

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress


def console(*, stderr: bool = False) -> Console:
    """A console that takes no word for markup or an emoji code. Style with `rich.text.Text`."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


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
        print(f"connote: warning: {record.getMessage()}", file=sys.stderr)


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
