"""What the page has beside tables and notes: charts and quotes."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import jinja2


class Quote(NamedTuple):
    """A user's text, and a line about it. Neither holds a control code."""

    parts: Sequence[tuple[str, str]]
    """Its pieces in order, each with the mark `positive` or `negative`, or with none."""
    caption: str
    direction: str


def html(macro: str, *arguments: object) -> str:
    """A macro of `markup.html`, which escapes every text."""
    return str(getattr(_template().module, macro)(*arguments))


@cache
def _template() -> jinja2.Template:
    loader = jinja2.PackageLoader("connote_findings", ".")
    environment = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True)
    return environment.get_template("markup.html")
