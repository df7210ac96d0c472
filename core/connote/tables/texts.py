"""Stream a file of texts."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import Any

import attrs

from connote.data.reading import StrPath
from connote.errors import ConnoteError
from connote.limits import MAX_STREAM_BYTES
from connote.tables import names
from connote.tables.delimiters import Split
from connote.tables.formats import open_grid, suffix_of
from connote.tables.grid import HEAD, Format, Grid, RawRow, filled, text_of

_log = logging.getLogger(__name__)


@attrs.frozen
class Table:
    """Iterate for the rows: lists of untouched cells, one for each of `columns`."""

    columns: list[str]
    _grid: Grid
    _skip: int

    @property
    def format(self) -> Format:
        return self._grid.format

    @property
    def delimiter(self) -> str | None:
        """None unless the format is csv or tsv."""
        return self._grid.delimiter

    def __iter__(self) -> Iterator[list[Any]]:
        width = len(self.columns)
        for line, cells in islice(self._grid.rows(), self._skip, None):
            if len(cells) == width:
                yield cells
            elif filled(cells[width:]):
                raise ConnoteError(
                    f"{self._grid.where}, line {line}: {len(cells)} cells under a header of"
                    f" {width}. Put quotes around a text that holds the delimiter."
                )
            # An empty line is an empty text in a file of one column, and no row in any other.
            elif width == 1 or len(cells) > 1 or filled(cells):
                yield cells[:width] + [""] * (width - len(cells))


@contextmanager
def open_table(
    path: StrPath, *, encoding: str = "cp1252", column: str | None = None
) -> Iterator[Table]:
    """Open a file of texts, or standard input as `-`. Plain text is one column named `text`.

    `encoding` is the code page of a file that is not Unicode. `column`, the name of the texts'
    column, helps to find the header below a title.
    """
    wanted = names.keys(column) or names.TEXT

    def is_table(split: Split) -> bool:
        if column is None:
            return suffix_of(path) != ".txt" and split.named and split.regularity > 0.9
        return split.named and (split.share > 0.5 or column != "text")

    with open_grid(
        path, encoding=encoding, max_bytes=MAX_STREAM_BYTES, wanted=wanted, is_table=is_table
    ) as grid:
        yield _table(grid, column)


def _table(grid: Grid, column: str | None) -> Table:
    head = list(islice(grid.rows(), HEAD))
    if grid.format == "txt":
        if column is not None and head and head[0][1] == [column]:
            return Table([column], grid, 1)
        return Table(["text"], grid, 0)
    if not any(filled(cells) for _, cells in head):
        raise ConnoteError(f"{grid.where} is empty. It needs a header, then one text a row.")
    index = 0 if grid.format == "jsonl" else _header_index(head, column)
    line, header = head[index][0], [text_of(cell) for cell in head[index][1]]
    in_doubt = len(header) == 1 or any(filled(cells) for _, cells in head[:index])
    if (
        in_doubt
        and grid.format != "jsonl"
        and not names.count(header, names.TEXT | names.keys(column))
    ):
        _log.warning(
            "%s: taking line %d for the header, so texts start below it.", grid.where, line
        )
    return Table(header, grid, index + 1)


def _header_index(head: list[RawRow], column: str | None) -> int:
    """The first row that names the column, or else the first that is more than a title."""
    rows = {index: cells for index, (_, cells) in enumerate(head) if filled(cells)}
    named = (index for index, cells in rows.items() if names.count(cells, names.keys(column)))
    wide = [index for index, cells in rows.items() if filled(cells[1:])]
    # Where few rows are wide, the narrow ones above them are texts, not titles.
    below_titles = wide if len(wide) >= len(rows) / 2 else []
    return next(chain(named, below_titles, rows))
