"""Showing other people's words in a terminal, or in a file that stands in for one."""

from rich.console import RenderableType
from rich.text import Text

from connote.cli.terminal import console, printable

Part = str | tuple[str, str]
"""A piece of text, perhaps with a style."""

POLARITY_STYLES = {"positive": "green", "negative": "red"}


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
