"""Tell a file's format, and open it as a grid."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import PurePath

from connote.data.reading import StrPath
from connote.tables.delimited import text_grid
from connote.tables.grid import Grid
from connote.tables.jsonlines import jsonl_grid, parse_object
from connote.tables.names import Wanted
from connote.tables.opening import Lines, Source, open_source
from connote.tables.options import TableOptions
from connote.tables.workbook import workbook_grid

_BINARY_FORMATS: dict[bytes, Callable[[Source, TableOptions, Wanted], Grid]] = {
    b"PK\x03\x04": workbook_grid,
}
"""By the bytes that their files start with."""


@contextmanager
def open_grid(path: StrPath, options: TableOptions, wanted: Wanted, limit: int) -> Iterator[Grid]:
    """Open a file in any format, of at most `limit` bytes."""
    with open_source(path, limit) as source:
        yield _grid(source, options, wanted)


def _grid(source: Source, options: TableOptions, wanted: Wanted) -> Grid:
    with source.open() as stream:
        start = stream.peek()
    for mark, read in _BINARY_FORMATS.items():
        if start.startswith(mark):
            return read(source, options, wanted)
    code_page = wanted.language.encoding if wanted.language else "cp1252"
    lines = Lines(source, options.encoding, code_page)
    suffix = PurePath(re.sub(r"\.(gz|xz|bz2)$", "", source.where.lower())).suffix
    first = next(filter(str.strip, lines), "")
    if suffix in (".jsonl", ".ndjson", ".json") or (suffix != ".txt" and parse_object(first)):
        return jsonl_grid(source, lines)
    return text_grid(source, lines, suffix, options.delimiter, wanted)
