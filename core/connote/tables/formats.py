"""Choose a table's format, to open it as a grid or to write it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from connote.data.contents import StrPath
from connote.errors import ConnoteError
from connote.framework.writer_contract import traits_of
from connote.framework.writers import DEFAULT_FORMAT, writers_by_extension, writers_that
from connote.tables.folders import folder_grid
from connote.tables.format_contract import ReadsBytes, ReadsLines, TableFormat
from connote.tables.grid import Grid
from connote.tables.names import Wanted, places
from connote.tables.opening import Lines, Source, open_source
from connote.tables.options import AmbiguousTableError, TableOptions


@contextmanager
def open_grid(path: StrPath, options: TableOptions, wanted: Wanted, limit: int) -> Iterator[Grid]:
    """Open a file in any format, of at most `limit` bytes."""
    with open_source(path, limit) as source:
        yield _grid(source, options, wanted)


def table_format_for(path: Path | None, format_read: str) -> TableFormat:
    """The format for an output's extension. Without one, it is the input's if that is text."""
    by_extension = {".txt": DEFAULT_FORMAT} | writers_by_extension(TableFormat)
    formats = writers_that(TableFormat)
    if path is None or not path.suffix:
        nearest = formats[by_extension.get(f".{format_read}", "csv")]
        chosen = formats["csv"] if traits_of(nearest).binary else nearest
    elif path.suffix.lower() in by_extension:
        chosen = formats[by_extension[path.suffix.lower()]]
    else:
        endings = ", ".join(sorted(by_extension))
        raise ConnoteError(f"Can't write {path}. End its name in {endings}.")
    return cast(TableFormat, chosen())


def _grid(source: Source, options: TableOptions, wanted: Wanted) -> Grid:
    code_page = wanted.language.encoding if wanted.language else "cp1252"
    if wanted.content == "texts" and source.path.is_dir():
        return folder_grid(source, options.encoding, code_page)
    with source.open() as stream:
        start = stream.peek()
    for writer in writers_that(ReadsBytes).values():
        if start.startswith(writer.signature):
            grids = writer().read_tables(source, options.sheet)
            if not grids and options.sheet is None:
                return Grid(source, writer.name, lambda: iter(()))
            return _choose_sheet(grids, options.sheet, wanted, source.where)
    lines = Lines(source, options.encoding, code_page)
    readers = writers_that(ReadsLines).values()
    # Nearly any text has a tab or a comma, so the default format is asked last.
    for writer in sorted(readers, key=lambda it: it.name == DEFAULT_FORMAT):
        if grid := writer().read_lines(lines, options.delimiter, wanted):
            return cast(Grid, grid)
    return Grid(source, "txt", lambda: enumerate(([it.rstrip("\r\n")] for it in lines), 1), lines)


def _choose_sheet(grids: list[Grid], sheet: str | None, wanted: Wanted, where: str) -> Grid:
    """The sheet that was asked for, the only one, or the only one whose header fits."""
    if sheet is not None:
        chosen = [grids[it] for it in places(sheet, [it.sheet or "" for it in grids])]
    else:
        chosen = grids if len(grids) == 1 else [it for it in grids if wanted.is_met_by(it.head())]
    if len(chosen) != 1:
        problem = f"no sheet '{sheet}' with cells" if sheet else "several sheets"
        listed = ", ".join(f"'{it.sheet}'" for it in chosen or grids)
        raise AmbiguousTableError(f"{where} has {problem}. With --sheet, choose: {listed}.")
    return chosen[0]
