"""Read plain, comma-separated and tab-separated text."""

import csv
from collections.abc import Iterator
from itertools import islice, tee

from connote.errors import ConnoteError
from connote.tables.grid import Grid, RawRow
from connote.tables.lines import Lines

_NO_DELIMITER = "\uffff"


def plain_grid(lines: Lines) -> Grid:
    """Each line whole, as one cell."""

    def rows() -> Iterator[RawRow]:
        return ((number, [line.rstrip("\r\n")]) for number, line in enumerate(lines, 1))

    return Grid(lines.where, "txt", rows)


def one_column_grid(lines: Lines) -> Grid:
    """A csv file of one column, whose commas people rarely trouble to quote."""
    return Grid(lines.where, "csv", lambda: _quoted_rows(lines, _NO_DELIMITER, 0), ",")


def delimited_grid(lines: Lines, delimiter: str, skip: int = 0) -> Grid:
    """The cells of all but the first `skip` lines."""
    if delimiter != "\t":
        return Grid(lines.where, "csv", lambda: _quoted_rows(lines, delimiter, skip), delimiter)
    read = _quoted_rows if _quotes_its_cells(lines) else _bare_rows
    return Grid(lines.where, "tsv", lambda: read(lines, delimiter, skip), delimiter)


def _bare_rows(lines: Lines, delimiter: str, skip: int) -> Iterator[RawRow]:
    for number, line in islice(enumerate(lines, 1), skip, None):
        yield number, line.rstrip("\r\n").split(delimiter)


def _quoted_rows(lines: Lines, delimiter: str, skip: int) -> Iterator[RawRow]:
    reader = csv.reader(islice(lines, skip, None), delimiter=delimiter, strict=True)
    number = skip + 1
    try:
        for cells in reader:
            yield number, cells
            number = skip + reader.line_num + 1
    except csv.Error as error:
        raise ConnoteError(
            f"{lines.where}, line {number}: a cell opens with a quote and does not end with one."
            ' Put the whole cell in quotes, and double those inside it: "say ""no""".'
        ) from error


def _quotes_its_cells(lines: Lines) -> bool:
    """Whether a tsv's quotes are csv's, as from Excel, pandas or R, or just part of its texts."""
    if not any('"' in line for line in lines):
        return False
    parsed, written = tee(lines)
    reader = csv.reader(parsed, delimiter="\t", strict=True)
    consumed = rows = quoted_rows = 0
    needed = False
    try:
        for cells in reader:
            record = list(islice(written, reader.line_num - consumed))
            consumed = reader.line_num
            if len(record) > 1 and all(line.count("\t") >= len(cells) - 1 for line in record):
                # Each line is a full row by itself, so two stray quotes have met.
                return False
            quoted = "".join(record).rstrip("\r\n") != "\t".join(cells)
            needed |= quoted and any(mark in cell for cell in cells for mark in '"\t\r\n')
            quoted_rows += quoted
            rows += bool(cells)
    except csv.Error:
        return False
    return needed or quoted_rows > rows / 2
