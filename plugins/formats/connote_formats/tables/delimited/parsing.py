"""Read comma-separated and tab-separated text."""

import csv
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice, tee

from connote import ConnoteError, limits
from connote.tables import (
    HEAD,
    AmbiguousTableError,
    Grid,
    Lines,
    NumberedRow,
    Wanted,
    filled,
    is_value,
)

_DELIMITERS = "\t;,|"
_NO_DELIMITER = "\uffff"
_DECLARATION = re.compile(r'"?sep=([^\w"\r\n])"?[\t;,]*\s*', re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")


def delimited_grid(lines: Lines, given: str | None, wanted: Wanted) -> Grid | None:
    """A table's cells, or None for plain text. `given` is the user's delimiter."""
    # csv has only a process-wide limit, too low for a long text.
    csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_LINE_LENGTH))
    source, suffix, head = lines.source, lines.source.suffix, list(islice(lines, HEAD))
    declared = _DECLARATION.fullmatch(head[0]) if head else None
    delimiter = given or (
        declared[1] if declared else _delimiter(head, suffix, wanted, lines.where)
    )
    skip = int(bool(declared))
    if delimiter == "\t" or (delimiter is None and suffix == ".tsv"):
        read = _quoted_rows if _quotes_its_cells(lines) else _bare_rows
        return Grid(source, "tsv", partial(read, lines, "\t", skip), lines, "\t")
    if delimiter or suffix == ".csv":
        # In a csv file of one column, people rarely trouble to quote their commas.
        rows = partial(_quoted_rows, lines, delimiter or _NO_DELIMITER, skip)
        return Grid(source, "csv", rows, lines, delimiter or ",")
    return None


def _delimiter(head: list[str], suffix: str, wanted: Wanted, where: str) -> str | None:
    """The one that parts the header's names or, without a header, the first row and most others."""
    splits = {delimiter: _split(head, delimiter) for delimiter in _DELIMITERS}
    for delimiter, rows in splits.items():
        place = wanted.header_in(rows)
        if place is not None and _heads_a_table(rows, place, delimiter, suffix):
            return delimiter
    if head and not {*head[0]} & {*_DELIMITERS} and wanted.count_in(head[:1]):
        return None

    def fits(delimiter: str, rows: list[NumberedRow]) -> bool:
        labelled = [not is_value(it[0]) and any(map(is_value, filled(it[1:]))) for _, it in rows]
        if wanted.content != "texts" and sum(labelled) >= max(len(rows) / 2, 1):
            return True
        # Elsewhere than in a table, commas and the like are punctuation.
        is_table = suffix == ".csv" or (
            delimiter == "\t" and (suffix == ".tsv" or wanted.content != "texts")
        )
        return is_table and _most_are_split(rows) and len(rows[0][1]) > 1

    fitting = [delimiter for delimiter, rows in splits.items() if fits(delimiter, rows)]
    plain = [_DECIMAL_COMMA.sub("", line) for line in head]
    even = [it for it in fitting if len({len(cells) for _, cells in _split(plain, it)}) == 1]
    even = [it for it in even if it in "".join(plain)]
    if len(even) > 1 and "\t" not in even:
        raise AmbiguousTableError(
            f"{where}: its columns could be parted by '{even[0]}' or by '{even[1]}'."
            " Say which with --delimiter."
        )
    return next(iter(fitting if "\t" in fitting else even or fitting), None)


def _heads_a_table(rows: list[NumberedRow], place: int, delimiter: str, suffix: str) -> bool:
    """A line of prose may hold `, text` too, so outside csv and tsv it takes more evidence."""
    line, header = rows[place]
    if len(header) < 2 or (place and not rows[place + 1 :]):
        return False
    if delimiter == "\t" or suffix in (".csv", ".tsv"):
        return not place or _most_are_split(rows[place:])
    is_even = all(len(cells) == len(header) for _, cells in rows[place : HEAD // 2])
    return is_even and (not place or line > rows[place - 1][0] + 1)


def _split(head: Iterable[str], delimiter: str) -> list[NumberedRow]:
    # A stray quote in a tsv would hide the rows below it.
    reader = csv.reader(head, delimiter=delimiter, quotechar=None if delimiter == "\t" else '"')
    try:
        return [(number, cells) for number, cells in enumerate(reader, 1) if filled(cells)]
    except csv.Error:
        return []


def _most_are_split(rows: list[NumberedRow]) -> bool:
    return sum(len(cells) > 1 for _, cells in rows) > len(rows) / 2


def _bare_rows(lines: Lines, delimiter: str, skip: int) -> Iterator[NumberedRow]:
    cells = (line.rstrip("\r\n").split(delimiter) for line in lines)
    return islice(enumerate(cells, 1), skip, None)


def _quoted_rows(lines: Lines, delimiter: str, skip: int) -> Iterator[NumberedRow]:
    first = next(islice(lines, skip, None), "")
    is_spaced = first.count(delimiter) == first.count(f"{delimiter} ") > 0
    reader = csv.reader(
        islice(lines, skip, None), delimiter=delimiter, strict=True, skipinitialspace=is_spaced
    )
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
    if not any(f'{start}"' in f"\n{block}" for block in lines.blocks() for start in "\t\n\r"):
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
                return False  # Each line is a full row by itself, so two stray quotes have met.
            quoted = "".join(record).rstrip("\r\n") != "\t".join(cells)
            needed |= quoted and any(mark in cell for cell in cells for mark in '"\t\r\n')
            quoted_rows += quoted
            rows += bool(cells)
    except csv.Error:
        return False
    return needed or quoted_rows > rows / 2
