"""A report in the terminal. It needs no colour, so it reads as well when piped."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.cells import cell_len
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from connote.cli.terminal import console, printable
from connote.reports.sections import Bar, Section, percent

_WIDEST = 100
_EIGHTHS = " ▏▎▍▌▋▊▉"
_LONGEST_FIGURE = len("100.0 published")


def draw(title: str, sections: Sequence[Section], signature: str) -> None:
    """Print a report on standard output."""
    out = console()
    width = min(out.width, _WIDEST)
    with out.capture() as page:
        out.print(_text(title, "bold"), width=width)
        for section in sections:
            out.print()
            for part in _parts(section, width):
                out.print(part, width=width)
    print(*(line.rstrip() for line in page.get().split("\n")), sep="\n")  # rich pads each line
    out.print(_text(signature, "dim"), soft_wrap=True)


def _parts(section: Section, width: int) -> Iterator[RenderableType]:
    if section.title:
        yield _text(section.title, "bold")
    if section.renderable:
        yield section.renderable
    if section.rows:
        yield _table(section)
    if section.bars:
        yield _bars(section.bars, width)
    for note in section.notes:
        yield _text(note, "dim" if section.rows else "")


def _table(section: Section) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for place, name in enumerate(section.header):
        # A name may go on to a second line, but no figure is ever cut.
        if place < section.names:
            table.add_column(_text(name), overflow="fold")
        else:
            table.add_column(_text(name), justify="right", no_wrap=True)
    for cells in section.rows:
        table.add_row(*map(_text, cells))
    return table


def _bars(bars: Sequence[Bar], width: int) -> Table:
    names = min(max(cell_len(bar.name) for bar in bars), width // 3)
    full = max(width - names - _LONGEST_FIGURE - 2, 1)
    table = Table.grid(padding=(0, 1, 0, 0))
    table.add_column(max_width=names, overflow="fold")
    for bar in bars:
        whole, eighths = divmod(round(bar.ours * full * 8), 8)
        ours = ("█" * whole + _EIGHTHS[eighths]).rstrip()
        table.add_row(_text(bar.name), Text.assemble((ours, "cyan"), f" {percent(bar.ours)}"))
        if bar.published is not None:
            theirs = f"{'░' * round(bar.published * full)} {percent(bar.published)} published"
            table.add_row("", Text(theirs, "dim"))
    return table


def _text(text: str, style: str = "") -> Text:
    """Text that can't pass for markup, or move the cursor."""
    return Text(printable(text), style)
