"""Write rows as a new Excel workbook."""

import io
import math
import tempfile
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from typing import Any, BinaryIO

from connote import ConnoteError
from connote.tables import text_of

LAST_ROW, LAST_COLUMN, LONGEST_CELL = 1_048_576, 16_384, 32_767
DIGITS = 15
"""Excel keeps no more of a number, and a tweet's id has 19."""


def write_new_workbook(rows: Iterable[Sequence[Any]], file: BinaryIO) -> None:
    """One sheet, in which a text is never a formula or a link. A `Decimal` shows its zeros."""
    from xlsxwriter import Workbook  # type: ignore[import-untyped]
    from xlsxwriter.exceptions import FileCreateError  # type: ignore[import-untyped]

    # In memory, since a zip file that meets a full disk complains again when it is collected.
    packed = io.BytesIO()
    with tempfile.TemporaryDirectory() as folder:
        workbook = Workbook(packed, {"constant_memory": True, "tmpdir": folder})
        workbook.set_properties({"created": datetime(2000, 1, 1)})  # equal inputs, equal bytes
        sheet = workbook.add_worksheet()
        style = cache(lambda pattern: workbook.add_format({"num_format": pattern}))
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                if cell is None or cell == "":
                    continue
                if isinstance(cell, bool):
                    refused = sheet.write_boolean(number, column, cell)
                elif isinstance(cell, Decimal) and len(cell.as_tuple().digits) <= DIGITS:
                    decimals = len(f"{cell:f}".partition(".")[2])
                    shown = style("0." + "0" * decimals) if decimals else None
                    refused = sheet.write_number(number, column, float(cell), shown)
                elif isinstance(cell, date) and not getattr(cell, "tzinfo", None):
                    shown = style("yyyy-mm-dd" + " hh:mm:ss" * isinstance(cell, datetime))
                    refused = sheet.write_datetime(number, column, cell, shown)
                elif _fits_a_number(cell):
                    refused = sheet.write_number(number, column, cell)
                else:
                    text = text_of(cell).encode(errors="backslashreplace").decode()
                    refused = sheet.write_string(number, column, text)
                if refused:
                    raise too_large(number + 1)
        try:
            workbook.close()
        except FileCreateError as error:
            raise error.args[0] from None
    file.write(packed.getbuffer())


def too_large(row: int) -> ConnoteError:
    return ConnoteError(
        f"Row {row:,} doesn't fit in xlsx, which holds {LAST_ROW:,} rows, {LAST_COLUMN:,} columns"
        f" and {LONGEST_CELL:,} characters a cell. Write csv instead."
    )


def _fits_a_number(cell: object) -> bool:
    if isinstance(cell, float):
        return math.isfinite(cell)
    return isinstance(cell, int) and abs(cell) < 10**DIGITS
