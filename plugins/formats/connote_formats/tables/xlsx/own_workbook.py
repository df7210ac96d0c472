"""Add columns to a sheet of the user's workbook, and leave all else in it as it was.

The cells go straight into the sheet's XML. A library that loads and saves a workbook drops its
charts and the results of its formulas.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, BinaryIO
from xml.etree import ElementTree

from xlsxwriter import utility  # type: ignore[import-untyped]

from connote import ConnoteError
from connote.tables import ExtendedTable
from connote_formats.tables.xlsx.new_workbook import LAST_COLUMN, LONGEST_CELL, too_large
from connote_formats.tables.xlsx.ranges import NewColumns, escaped
from connote_formats.tables.xlsx.sheets import extent_of

_ROW = re.compile(rb"<((?:\w+:)?)row\b([^>]*?)(?:/>|>(.*?)</\1row>)", re.DOTALL)
_EMPTY_CELL = re.compile(rb'<(?:\w+:)?c\b[^>]*?\br="([A-Z]{1,3}\d+)"[^>]*?(?:/>|></(?:\w+:)?c>)')
_ROW_NUMBER = re.compile(rb"""\br=["'](\d+)""")
_DIMENSION = re.compile(rb"<(\w+:)?dimension\b[^>]*/>")
_SPANS = re.compile(rb' spans="[^"]*"')
"""Optional hints of a sheet's size and a row's, which would no longer be true."""


def extend_workbook(table: ExtendedTable, file: BinaryIO) -> None:
    """Write a copy of the source, which opens at the sheet that has the new columns."""
    grid, packed = table.source.grid, io.BytesIO()
    with grid.source.open() as stream, zipfile.ZipFile(io.BytesIO(stream.read())) as original:
        book, sheet, place = _find_sheet(original, grid.sheet, grid.where)
        cells = original.read(sheet)
        first = max(extent_of(cells)[0], len(table.source.columns)) + 1
        new = NewColumns(table.added_names, table.source.header_line, first)
        links = _links(original, sheet).values()
        tables = {
            name: new.in_table(original.read(name))
            for kind, name in links
            if kind.endswith("/table") and name in original.namelist()
        }
        with zipfile.ZipFile(packed, "w") as copy:
            for member in original.infolist():
                content = tables.get(member.filename) or original.read(member)
                if member.filename == sheet:
                    content = _with_columns(new.in_filters(cells), table, first)
                elif member.filename == book:
                    content = _opening_at(place, new.in_names(content, place))
                elif member.filename.endswith(".xml"):  # or typing would go into both sheets
                    content = re.sub(rb'(sheetView\b[^>]*) tabSelected="\w+"', rb"\1", content)
                copy.writestr(zipfile.ZipInfo(member.filename), content, zipfile.ZIP_DEFLATED)
    file.write(packed.getbuffer())


def _links(archive: zipfile.ZipFile, member: str) -> dict[str, tuple[str, str]]:
    """The kind and the name of each member that one refers to, by the link's id."""
    folder, file = posixpath.split(member)
    listing = posixpath.join(folder, "_rels", f"{file}.rels")
    if listing not in archive.namelist():
        return {}
    return {
        link.attrib["Id"]: (
            link.attrib["Type"],
            posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
        )
        for link in ElementTree.fromstring(archive.read(listing))
    }


def _find_sheet(archive: zipfile.ZipFile, name: str | None, where: str) -> tuple[str, str, int]:
    """The members that hold the workbook and the sheet, and the sheet's place among the tabs."""
    try:
        parts = _links(archive, "").values()
        book = next(path for kind, path in parts if kind.endswith("/officeDocument"))
        sheets = ElementTree.fromstring(archive.read(book)).findall("{*}sheets/{*}sheet")
        place = [it.get("name") for it in sheets].index(name)
        link = next(value for key, value in sheets[place].items() if key.endswith("}id"))
        return book, archive.getinfo(_links(archive, book)[link][1]).filename, place
    except (KeyError, ValueError, StopIteration, ElementTree.ParseError) as error:
        raise ConnoteError(
            f"{where} is no plain xlsx file. Save it as one, or write csv."
        ) from error


def _opening_at(place: int, book: bytes) -> bytes:
    book = re.sub(rb' activeTab="\d+"', b"", book)
    return re.sub(rb"<(\w+:)?workbookView\b", rb'\g<0> activeTab="%d"' % place, book)


def _with_columns(xml: bytes, table: ExtendedTable, first: int) -> bytes:
    lines = (line for line, _ in chain(table.source.extra_header, table.source.numbered()))
    added: dict[int, Sequence[Any]] = {table.source.header_line: table.added_names}
    added |= {line: cells for line, (_, cells) in zip(lines, table.rows(), strict=True)}
    if first + len(table.added_names) - 1 > LAST_COLUMN:
        raise too_large(1)
    number = 0

    def unless_beyond(cell: re.Match[bytes]) -> bytes:
        return cell[0] if utility.xl_cell_to_rowcol(cell[1].decode())[1] + 1 < first else b""

    def extended(row: re.Match[bytes]) -> bytes:
        nonlocal number
        prefix, attributes, cells = row[1], _SPANS.sub(b"", row[2]), row[3] or b""
        stated = _ROW_NUMBER.search(attributes)
        number = int(stated[1]) if stated else number + 1
        if number not in added:
            return row[0]
        # Beyond the last value are only styled blanks, and a row's cells must be in order.
        cells = _EMPTY_CELL.sub(unless_beyond, cells)
        ours = "".join(_cells(added[number], number, first, prefix.decode())).encode()
        return b"<%srow%s>%s%s</%srow>" % (prefix, attributes, cells, ours, prefix)

    return _ROW.sub(extended, _DIMENSION.sub(b"", xml, count=1))


def _cells(values: Sequence[Any], row: int, first: int, prefix: str) -> Iterator[str]:
    for column, value in enumerate(values, first):
        start = f'<{prefix}c r="{utility.xl_rowcol_to_cell(row - 1, column - 1)}"'
        if isinstance(value, int | float):
            yield f"{start}><{prefix}v>{value}</{prefix}v></{prefix}c>"
        elif value:
            if len(value) > LONGEST_CELL:
                raise too_large(row)
            text = escaped(value)
            inner = f"<{prefix}is><{prefix}t>{text}</{prefix}t></{prefix}is>"
            yield f'{start} t="inlineStr">{inner}</{prefix}c>'
