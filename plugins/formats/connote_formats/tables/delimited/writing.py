"""Write a scored table as csv or tsv."""

import re
import sys
from collections.abc import Sequence
from types import NoneType
from typing import Any, BinaryIO

from connote import Polarity
from connote.tables import ExtendedTable, Table, filled, protect, text_of

_DECIMAL_COMMA = re.compile(r"[-−]?[\d.\s]*\d,(\d+)")
_SIGNED_NUMBER = re.compile(r"\s*[-+]\d*[.,]?\d+([.,]\d+)*([eE][-+]?\d+)?%?\s*")


def write_delimited(table: ExtendedTable, file: BinaryIO, format: str) -> None:
    """Write `csv` or `tsv` in UTF-8, with the source's conventions if that is its format."""
    delimiter, newline, point, mark = "\t" if format == "tsv" else ",", "\n", ".", ""
    if table.source.format == format and (lines := table.source.grid.lines):
        delimiter = table.source.delimiter or delimiter
        newline = "\r\n" if next(iter(lines)).endswith("\r\n") else "\n"
        point = "," if has_decimal_commas(table.source) else "."
        # Excel, which saves in a code page, takes a file for UTF-8 only if it has the mark.
        is_printed = file is getattr(sys.stdout, "buffer", None)  # a notebook's has none
        is_for_excel = lines.encoding != "utf-8" and not is_printed
        mark = "\N{BYTE ORDER MARK}" * (lines.has_mark or is_for_excel)

    def write(columns: list[Sequence[Any]]) -> None:
        cells = (_cells(column, delimiter, point) for column in columns)
        text = newline.join([*map(delimiter.join, zip(*cells, strict=True)), ""])
        file.write(text.encode(errors="backslashreplace"))  # JSON can hold half an emoji

    file.write(mark.encode())
    write([[name] for name in table.header])
    for batch in table.batches:
        write([*zip(*batch.rows, strict=True), *batch.added])


def has_decimal_commas(table: Table) -> bool:
    """Whether the table writes `12,5`. Unless semicolons part it, `1,250` is a thousand."""
    if table.delimiter not in (";", "\t"):
        return False
    cells = (cell for _, row in table.grid.head() for cell in filled(row))
    numbers = filter(None, map(_DECIMAL_COMMA.fullmatch, cells))
    return any(table.delimiter == ";" or len(it[1]) != 3 for it in numbers)


def _cells(column: Sequence[Any], delimiter: str, point: str) -> Sequence[str]:
    """Not by the csv module, which is slower and leaves a lone carriage return unquoted."""
    types = set(map(type, column))
    if types <= {int, float, NoneType}:
        numbers = ["" if it is None else str(it) for it in column]
        return numbers if point == "." else [it.replace(".", point) for it in numbers]
    texts = column if types <= {str, Polarity} else list(map(text_of, column))
    whole = "".join(texts)
    if any(mark in whole for mark in "=+-@\t\r"):
        texts = [_as_text(it) if "" < it < "A" else it for it in texts]
    if any(mark in whole for mark in delimiter + '"\r\n'):
        texts = [
            '"' + it.replace('"', '""') + '"'
            if delimiter in it or '"' in it or "\n" in it or "\r" in it
            else it
            for it in texts
        ]
    return texts


def _as_text(cell: str) -> str:
    """A number is no text, and a cell that starts with an apostrophe is safe as it is."""
    return cell if cell.startswith("'") or _SIGNED_NUMBER.fullmatch(cell) else protect(cell)
