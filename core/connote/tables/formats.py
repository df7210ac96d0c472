"""Tell a file's format, and open it as a grid."""

import csv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import PurePath

from connote.data.reading import StrPath
from connote.limits import MAX_LINE_LENGTH
from connote.tables import names
from connote.tables.delimited import delimited_grid, one_column_grid, plain_grid
from connote.tables.delimiters import Split, best_split, declared_delimiter
from connote.tables.grid import HEAD, Grid
from connote.tables.jsonlines import jsonl_grid, parse_object
from connote.tables.lines import Lines
from connote.tables.opening import name_of, open_bytes, starts_with
from connote.tables.workbook import ZIP_MARK, workbook_grid

IsTable = Callable[[Split], bool]


@contextmanager
def open_grid(
    path: StrPath, *, encoding: str, max_bytes: int, wanted: frozenset[str], is_table: IsTable
) -> Iterator[Grid]:
    """Open a file in any format.

    The `wanted` column names point to the sheet and the delimiter. Where the extension promises
    no table, `is_table` says whether delimiters are columns or just punctuation.
    """
    where = name_of(path)
    with open_bytes(path, max_bytes) as stream:
        if starts_with(stream, ZIP_MARK):
            yield workbook_grid(stream, where, wanted)
        else:
            yield _text_grid(Lines(stream, encoding, where), suffix_of(path), wanted, is_table)


def suffix_of(path: StrPath) -> str:
    return PurePath(name_of(path).lower().removesuffix(".gz")).suffix


def _text_grid(lines: Lines, suffix: str, wanted: frozenset[str], is_table: IsTable) -> Grid:
    # csv has only a process-wide limit, too low for a long text.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_LENGTH))
    head = list(islice(lines, HEAD))
    first = next(filter(str.strip, head), "")
    if suffix in (".jsonl", ".ndjson", ".json") or (suffix != ".txt" and parse_object(first)):
        return jsonl_grid(lines)
    if head and (delimiter := declared_delimiter(head[0])):
        return delimited_grid(lines, delimiter, skip=1)

    split = best_split(head, wanted)
    if suffix not in (".csv", ".tsv"):
        if split and is_table(split):
            return delimited_grid(lines, split.delimiter)
        return plain_grid(lines)
    if split and _has_columns(split, first, suffix, wanted):
        return delimited_grid(lines, split.delimiter)
    return delimited_grid(lines, "\t") if suffix == ".tsv" else one_column_grid(lines)


def _has_columns(split: Split, first: str, suffix: str, wanted: frozenset[str]) -> bool:
    if split.named and split.share > 0.5:
        return True
    if split.delimiter not in first and names.key(first) in wanted:
        return False
    if suffix == ".tsv" and split.delimiter != "\t":
        return split.regularity == 1
    return split.share > 0.5
