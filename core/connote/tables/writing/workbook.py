"""Write an extended table as an Excel workbook."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, BinaryIO

from connote.tables.writing.extended import ExtendedTable
from connote.tables.writing.new_workbook import DIGITS, write_new_workbook
from connote.tables.writing.own_workbook import extend_workbook


def write_workbook(table: ExtendedTable, file: BinaryIO) -> None:
    """Add the columns to a copy of a workbook that has a header, or else make a new one."""
    if table.source.format == "xlsx" and table.source.header_line > 0:
        extend_workbook(table, file)
    else:
        write_new_workbook(_typed_rows(table), file)


def _typed_rows(table: ExtendedTable) -> Iterator[list[Any]]:
    """csv has no types, so a cell becomes a number if it would show the same: not `007`."""
    point = "," if table.has_decimal_commas() else "."
    is_number = re.compile(rf"(?!-0[{point}0]*$)-?(0|[1-9][0-9]*)([{point}][0-9]+)?").fullmatch

    def typed(cell: str) -> str | Decimal:
        fits = is_number(cell) and sum(map(str.isdigit, cell)) <= DIGITS
        return Decimal(cell.replace(",", ".")) if fits else cell

    yield table.header
    for cells, added in table.rows():
        yield [*(map(typed, cells) if table.source.delimiter else cells), *added]
