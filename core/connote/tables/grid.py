"""Rows of cells, whatever the format that they came in."""

import json
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import attrs

from connote.tables.opening import Lines, Source

NumberedRow = tuple[int, list[Any]]
"""The number of the line that a row starts on, and its cells."""

HEAD = 100
"""Rows from which a file's layout is judged: far more than any title above a header."""


@attrs.frozen
class Grid:
    """Every row of a file, titles and header included. Each call of `rows` starts over."""

    source: Source
    format: str
    """`txt`, or the name of the writer that writes such files."""
    rows: Callable[[], Iterator[NumberedRow]]
    lines: Lines | None = None
    delimiter: str | None = None
    sheet: str | None = None
    other_sheets: frozenset[str] = frozenset()
    has_own_header: bool = False
    """Whether the format itself names the columns, in the first row."""

    @property
    def where(self) -> str:
        return self.source.where

    def head(self) -> list[NumberedRow]:
        """The first rows that are not empty."""
        return list(islice((row for row in self.rows() if filled(row[1])), HEAD))


def text_of(cell: object) -> str:
    """A cell as it was typed: a spreadsheet turns the word `true` into a boolean."""
    if isinstance(cell, str):
        return cell
    if isinstance(cell, bool | list | dict):
        return json.dumps(cell, ensure_ascii=False, default=str)
    return "" if cell is None else str(cell)


def filled(cells: list[Any]) -> list[str]:
    """The cells that are not blank, trimmed."""
    return [text for cell in cells if (text := text_of(cell).strip())]
