"""An Excel workbook. Its libraries are imported only when one is read or written."""

import logging
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, BinaryIO, ClassVar

import attrs

from connote import Language, Rows
from connote.tables import ExtendedTable, Grid, Source
from connote_formats.tables.delimited.writing import has_decimal_commas
from connote_formats.tables.typed_rows import typed_rows
from connote_formats.tables.xlsx.new_workbook import DIGITS, write_new_workbook

_log = logging.getLogger("connote.tables")


@attrs.frozen
class Xlsx:
    """The lexicon file's columns as a workbook, in which every word stays text."""

    name: ClassVar[str] = "xlsx"
    extensions: ClassVar[tuple[str, ...]] = (".xlsx",)
    signature: ClassVar[bytes] = b"PK\x03\x04"
    binary: ClassVar[bool] = True
    is_lexicon_file: ClassVar[bool] = True

    def write(self, rows: Rows, language: Language, file: BinaryIO) -> None:
        header, cells = typed_rows(rows, language)
        write_new_workbook([header, *cells], file)

    def write_table(self, table: ExtendedTable, file: BinaryIO) -> None:
        """Add the columns to a copy of a workbook that keeps its rows, or else make a new one."""
        if (
            table.source.format == "xlsx"
            and table.source.header_line > 0
            and not table.repeats_rows
        ):
            from connote_formats.tables.xlsx.own_workbook import extend_workbook
            from connote_formats.tables.xlsx.ranges import FixedRangeError

            try:
                extend_workbook(table, file)
                return
            except FixedRangeError as error:
                _log.warning(f"{table.source.grid.where}: {error} The output has just the values.")
        write_new_workbook(_typed_rows(table), file)

    def read_tables(self, source: Source, sheet: str | None) -> list[Grid]:
        from connote_formats.tables.xlsx.sheets import read_sheets

        return read_sheets(source, hidden_too=sheet is not None)


def _typed_rows(table: ExtendedTable) -> Iterator[list[Any]]:
    """csv has no types, so a cell becomes a number if it would show the same: not `007`."""
    point = "," if has_decimal_commas(table.source) else "."
    is_number = re.compile(rf"(?!-0[{point}0]*$)-?(0|[1-9][0-9]*)([{point}][0-9]+)?").fullmatch

    def typed(cell: str) -> str | Decimal:
        fits = is_number(cell) and sum(map(str.isdigit, cell)) <= DIGITS
        return Decimal(cell.replace(",", ".")) if fits else cell

    yield table.header
    for cells, added in table.rows():
        yield [*(map(typed, cells) if table.source.delimiter else cells), *added]
