"""Read an Excel workbook."""

import io
import re
import zipfile
from collections.abc import Iterator
from functools import partial
from typing import Any

import python_calamine as calamine
from xlsxwriter.utility import xl_cell_to_rowcol  # type: ignore[import-untyped]

from connote import ConnoteError, limits
from connote.tables import Grid, NumberedRow, Source

_FILLED_CELL = re.compile(rb'\br="([A-Z]{1,3})(\d{1,9})"[^>/]*><(?!/)')
_BYTES_A_CELL = 32


def read_sheets(source: Source, *, hidden_too: bool) -> list[Grid]:
    """The sheets that have cells."""
    with source.open() as stream:
        content = stream.read()
    try:
        _check_archive(content, source)
        sheets = _sheets(content, hidden_too=hidden_too)
    except ConnoteError:
        raise
    except Exception as error:
        # A damaged archive fails in as many ways as zipfile and calamine have layers.
        raise ConnoteError(
            f"{source.where} is not a readable xlsx file ({error}). Save it again, as xlsx or csv."
        ) from error
    every = frozenset(it.name for it in sheets)
    return [
        Grid(source, "xlsx", partial(_rows, it), sheet=it.name, other_sheets=every - {it.name})
        for it in sheets
        if it.height
    ]


def extent_of(xml: bytes) -> tuple[int, int]:
    """The last column and row of a sheet that hold a value or a formula."""
    letters, height = set(), 0
    for cell in _FILLED_CELL.finditer(xml):
        letters.add(cell[1])
        height = max(height, int(cell[2]))
    return max((xl_cell_to_rowcol(f"{it.decode()}1")[1] + 1 for it in letters), default=0), height


def _check_archive(content: bytes, source: Source) -> None:
    """calamine inflates past the stated sizes, and aborts if it can't hold a sheet's rectangle."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        size = sum(member.file_size for member in archive.infolist())
        Source(source.path, source.where, limits.MAX_FILE_BYTES).check_size(size)
        for member in archive.infolist():
            with archive.open(member) as part:
                width, height = extent_of(part.read(member.file_size + 1))
            if width * height * _BYTES_A_CELL > limits.MAX_FILE_BYTES:
                raise ConnoteError(
                    f"{source.where} has a sheet of {width:,} columns and {height:,} rows, too"
                    " large to read. Delete its stray cells, or save it as csv."
                )


def _sheets(content: bytes, *, hidden_too: bool) -> list[calamine.CalamineSheet]:
    with calamine.CalamineWorkbook.from_filelike(io.BytesIO(content)) as workbook:
        return [
            workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
            for sheet in workbook.sheets_metadata
            if sheet.typ == calamine.SheetTypeEnum.WorkSheet
            and (hidden_too or sheet.visible == calamine.SheetVisibleEnum.Visible)
        ]


def _rows(sheet: calamine.CalamineSheet) -> Iterator[NumberedRow]:
    def plain(cell: object) -> object:
        if isinstance(cell, float):  # Excel keeps 7 as 7.0
            return int(cell) if cell.is_integer() else cell
        return cell.value if isinstance(cell, calamine.CellError) else cell

    rows: Iterator[list[Any]] = sheet.iter_rows(preserve_errors=True)
    for number, cells in enumerate(rows, 1):
        yield number, list(map(plain, cells))
