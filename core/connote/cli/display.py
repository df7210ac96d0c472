"""Showing other people's words in a terminal, or in a file that stands in for one."""

import re

from rich.console import RenderableType
from rich.text import Text

from connote.cli.terminal import console

Part = str | tuple[str, str]
"""A piece of text, perhaps with a style."""

POLARITY_STYLES = {"positive": "green", "negative": "red"}

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
"""Control codes, and the marks that break a line or reverse the text after them."""


def printable(text: str) -> str:
    r"""Text with its control characters spelled out, so that it can't steer a terminal.

    >>> print(printable("\x1b[2Jl'été"))
    \x1b[2Jl'été
    """
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def clipped(text: str, length: int) -> str:
    """The text, or its start and an ellipsis."""
    return text if len(text) <= length else f"{text[: length - 1].rstrip()}…"


def styled(*parts: Part) -> Text:
    """The parts as one text. Nothing in them is read as markup or as a control code."""
    pairs = ((part, "") if isinstance(part, str) else part for part in parts)
    return Text.assemble(*((printable(text), style) for text, style in pairs), overflow="fold")


def show(renderable: RenderableType, *, stderr: bool = False) -> None:
    """Print without the spaces with which rich pads its lines."""
    screen = console(stderr=stderr)
    for segments in screen.render_lines(renderable, pad=False):
        line = Text.assemble(*((it.text, it.style or "") for it in segments))
        line.rstrip()
        screen.print(line, soft_wrap=True)
