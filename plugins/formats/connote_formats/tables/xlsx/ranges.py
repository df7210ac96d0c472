"""Widen a sheet's table and filter over the added columns, so that sorting keeps rows whole."""

import re
from typing import NamedTuple
from xml.sax.saxutils import escape

from xlsxwriter.utility import xl_cell_to_rowcol, xl_col_to_name  # type: ignore[import-untyped]

_RANGE = rb"\$?[A-Z]+\$?(?P<top>\d+):\$?(?P<right>[A-Z]+)"
_TABLE = re.compile(rb"<(?:\w+:)?table\b[^>]*?\sref=[\"']" + _RANGE)
_FILTER = re.compile(rb"<(?:\w+:)?(?:autoFilter|sortState)\b[^>]*?\sref=[\"']" + _RANGE)
_COLUMN_ID = re.compile(rb"<(?:\w+:)?tableColumn\b[^>]*?\sid=[\"'](\d+)")
_COLUMN_COUNT = re.compile(rb"(<(?:\w+:)?tableColumns\b[^>]*?\scount=[\"'])\d+")
_END_OF_COLUMNS = re.compile(rb"</((?:\w+:)?)tableColumns>")
_NOT_XML = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


class FixedRangeError(Exception):
    """The rows are in a table that can't take in the added columns."""


class NewColumns(NamedTuple):
    """The added columns, and where they start. Rows and columns count from 1."""

    names: list[str]
    header_row: int
    first: int

    def in_filters(self, xml: bytes) -> bytes:
        """A sheet or a table, with the ranges by which it filters and sorts widened."""
        return _FILTER.sub(self._widened, xml)

    def in_names(self, book: bytes, sheet: int) -> bytes:
        """The workbook, which repeats a sheet's filter as a hidden name."""
        name = rb'<(?:\w+:)?definedName\b(?=[^>]*_FilterDatabase)(?=[^>]*localSheetId="%d")' % sheet
        return re.sub(name + rb"[^<]*!" + _RANGE, self._widened, book)

    def in_table(self, xml: bytes) -> bytes:
        """A table's definition, with the added columns if it is the table that holds the rows."""
        found = _TABLE.search(xml)
        if not found or int(found["top"]) != self.header_row:
            return xml
        right = xl_cell_to_rowcol(f"{found['right'].decode()}1")[1] + 1
        if right + 1 != self.first:
            raise FixedRangeError("cells beside its table keep the scores from joining the table.")
        if b"queryTable" in xml or re.search(rb"headerRowCount=[\"']0", xml):
            raise FixedRangeError("its table is a query's or has no header, and can't be widened.")
        ids = list(map(int, _COLUMN_ID.findall(xml)))

        def with_ours(end: re.Match[bytes]) -> bytes:
            ours = (
                f'<{end[1].decode()}tableColumn id="{number}" name="{escaped(name)}"/>'
                for number, name in enumerate(self.names, max(ids) + 1)
            )
            return "".join(ours).encode() + end[0]

        xml = _COLUMN_COUNT.sub(rb"\g<1>%d" % (len(ids) + len(self.names)), xml)
        return self.in_filters(_TABLE.sub(self._widened, _END_OF_COLUMNS.sub(with_ours, xml)))

    def _widened(self, found: re.Match[bytes]) -> bytes:
        """A match that ends in a range's last column, with our last one in its place."""
        last: str = xl_col_to_name(self.first + len(self.names) - 2)
        return found[0].removesuffix(found["right"]) + last.encode()


def escaped(text: str) -> str:
    """A text as a workbook's XML holds it."""
    return escape(_NOT_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", text), {'"': "&quot;"})
