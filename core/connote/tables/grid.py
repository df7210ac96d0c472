"""Rows of cells, whatever the format that they came in."""

from collections.abc import Callable, Iterator
from typing import Any, Literal

import attrs

Format = Literal["csv", "tsv", "xlsx", "jsonl", "txt"]

RawRow = tuple[int, list[Any]]
"""The number of the line that a row starts on, and its cells."""

TrimmedRow = tuple[int, list[str]]
"""A line number, and trimmed cells up to the last that is filled."""

HEAD = 100
"""Rows from which a file's layout is judged: far more than any title above a header."""


@attrs.frozen
class Grid:
    """Every row of a file, titles and header included. Each call of `rows` starts over."""

    where: str
    format: Format
    rows: Callable[[], Iterator[RawRow]]
    delimiter: str | None = None


def text_of(cell: object) -> str:
    """A cell as it was typed: a spreadsheet turns the word `true` into a boolean."""
    if isinstance(cell, bool):
        return str(cell).lower()
    return "" if cell is None else str(cell)


def filled(cells: list[Any]) -> int:
    """How many of the cells are not blank."""
    return sum(1 for cell in cells if text_of(cell).strip())
