"""What a report says, in plain text and numbers. The terminal and the page each draw it."""

import math
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import attrs

CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
"""Control codes, the marks that break a line or reverse what follows, and what XML can't hold."""


class Bar(NamedTuple):
    """A row's accuracy, and any published one."""

    name: str
    ours: float
    published: float | None


@attrs.frozen
class Section:
    """A table, some bars or a plugin's own drawing, and notes below."""

    title: str
    header: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    names: int = 1
    """How many columns, from the left, hold names and not numbers."""
    bars: Sequence[Bar] = ()
    notes: Sequence[str] = ()
    html: Callable[[], str] | None = None
    """Gives markup, which a page shows above the table as it is. Escape users' text in it."""
    renderable: Any = None
    """What rich draws there in the terminal."""

    def __bool__(self) -> bool:
        return bool(self.rows or self.bars or self.notes or self.html)


def table(title: str, lines: Sequence[dict[str, str]], note: str, names: int = 1) -> Section:
    """A table less its empty columns."""
    header = [name for name in next(iter(lines), ()) if any(line[name] for line in lines)]
    rows = [[line[name] for name in header] for line in lines]
    return Section(title, header, rows, names, notes=[note] if rows and note else [])


def excerpt(text: str, longest: int) -> str:
    r"""A text on one line, cut to a length.

    >>> excerpt("Evening\n\x1b Post", 10)
    'Evening P…'
    """
    text = " ".join(CONTROLS.sub(" ", text).split())
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def p_value(p: float | None) -> str:
    """To three places; nothing if there is none, and a dash if it is undefined."""
    return "" if p is None else "-" if math.isnan(p) else "<0.001" if p < 0.001 else f"{p:.3f}"


def percent(value: float | None, digits: int = 1) -> str:
    """A fraction in percent; nothing if there is none, and a dash if it is undefined."""
    return "" if value is None else "-" if math.isnan(value) else f"{100 * value:.{digits}f}"
