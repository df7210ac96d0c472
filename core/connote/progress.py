"""How long work reports its progress. It is silent unless the command line is listening."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar

Advance = Callable[[int], None]
Display = Callable[[str, int | None], AbstractContextManager[Advance]]

_display: ContextVar[Display | None] = ContextVar("display", default=None)


def task(description: str, total: int | None = None) -> AbstractContextManager[Advance]:
    """Announce a piece of work. The context gives a function to call with each amount done."""
    display = _display.get()
    return display(description, total) if display else nullcontext(lambda _amount: None)


@contextmanager
def shown_by(display: Display) -> Iterator[None]:
    """Send the tasks that start inside this context to `display`."""
    token = _display.set(display)
    try:
        yield
    finally:
        _display.reset(token)
