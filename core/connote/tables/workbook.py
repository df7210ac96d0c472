"""Read an Excel workbook."""

import logging
import re
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, BinaryIO

from connote.errors import ConnoteError
from connote.limits import MAX_FILE_BYTES
from connote.tables import names
from connote.tables.grid import HEAD, Grid, RawRow
from connote.tables.opening import check_size

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

ZIP_MARK = b"PK\x03\x04"

_LAST_CELL = re.compile(rb'dimension ref="\w+:([A-Z]{1,3})(\d{1,9})"')
_BYTES_A_CELL = 32

_log = logging.getLogger(__name__)


def workbook_grid(stream: BinaryIO, where: str, wanted: frozenset[str]) -> Grid:
    """The visible sheet whose header has most of the wanted names; among equals, the widest."""
    try:
        _check_archive(stream, where)
        sheets = _visible_sheets(stream)
    except ConnoteError:
        raise
    except Exception as error:
        # A damaged archive fails in as many ways as zipfile and calamine have layers.
        raise ConnoteError(
            f"{where} is not a readable xlsx file ({error}). Save it again, as xlsx or csv."
        ) from error
    if not sheets:
        return Grid(where, "xlsx", lambda: iter(()))

    def merit(sheet: "CalamineSheet") -> tuple[int, int]:
        head = islice(_rows(sheet), HEAD)
        return max(names.count(cells, wanted) for _, cells in head), sheet.width

    sheet = max(sheets, key=merit)
    if len(sheets) > 1:
        _log.warning("%s has %d sheets; reading only '%s'.", where, len(sheets), sheet.name)
    return Grid(where, "xlsx", lambda: _rows(sheet))


def _check_archive(stream: BinaryIO, where: str) -> None:
    import zipfile

    with zipfile.ZipFile(stream) as archive:
        check_size(sum(member.file_size for member in archive.infolist()), MAX_FILE_BYTES, where)
        # calamine inflates past the stated sizes, so they must be true.
        if damaged := archive.testzip():
            raise zipfile.BadZipFile(f"{damaged} is damaged")
        for member in archive.infolist():
            with archive.open(member) as part:
                _check_extent(part.read(4096), where)


def _check_extent(xml: bytes, where: str) -> None:
    """calamine allocates the whole rectangle, and aborts the process if it can't."""
    if match := _LAST_CELL.search(xml):
        letters, height = match[1].decode(), int(match[2])
        width = sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters[::-1]))
        if width * height * _BYTES_A_CELL > MAX_FILE_BYTES:
            raise ConnoteError(
                f"{where} has a sheet that reaches to cell {letters}{height}, too large to read."
                " Delete the unused rows and columns, or save it as csv."
            )


def _visible_sheets(stream: BinaryIO) -> list["CalamineSheet"]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    stream.seek(0)
    with CalamineWorkbook.from_filelike(stream) as workbook:
        sheets = [
            workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]
    return [sheet for sheet in sheets if sheet.height]


def _rows(sheet: "CalamineSheet") -> Iterator[RawRow]:
    for number, cells in enumerate(sheet.iter_rows(), 1):
        yield number, [_plain(cell) for cell in cells]


def _plain(cell: object) -> object:
    """Excel keeps 7 as 7.0, and dates in types that csv and JSON lack."""
    if isinstance(cell, float):
        return int(cell) if cell.is_integer() else cell
    return cell if isinstance(cell, str | int) else str(cell)
