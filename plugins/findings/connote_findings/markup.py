"""What a report has beside tables and notes: charts and quotes, for the page and the terminal."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import jinja2
from rich.console import Group
from rich.padding import Padding
from rich.text import Text

_COLOURS = {"positive": "green", "negative": "red"}


class Quote(NamedTuple):
    """A user's text, and a line about it. Neither holds a control code."""

    parts: Sequence[tuple[str, str]]
    """Its pieces in order, each with the mark `positive` or `negative`, or with none."""
    caption: str
    direction: str


def html(macro: str, *arguments: object) -> str:
    """A macro of `markup.html`, which escapes every text."""
    return str(getattr(_template().module, macro)(*arguments))


def for_terminal(quotes: list[Quote]) -> Group:
    """Counted words are in brackets, which need no colour."""
    lines: list[Text | Padding] = []
    for quote in quotes:
        parts = [(f"[{it}]", _COLOURS[mark]) if mark else it for it, mark in quote.parts]
        lines += Text.assemble(*parts), Padding(Text(quote.caption, "dim"), (0, 0, 0, 2))
    return Group(*lines)


@cache
def _template() -> jinja2.Template:
    loader = jinja2.PackageLoader("connote_findings", ".")
    environment = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True)
    return environment.get_template("markup.html")
