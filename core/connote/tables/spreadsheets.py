"""Write csv that a spreadsheet opens as UTF-8, and in which it runs no word as a formula."""

import csv
import io
import re
from collections.abc import Iterable

# Apostrophes already there get one more, or `'=a` and `=a` would be written alike.
_FORMULA = re.compile(r"'*[-=+@\t\r]")


def spreadsheet_csv(rows: Iterable[Iterable[object]], newline: str = "\r\n") -> str:
    """The rows, behind the byte-order mark by which Excel knows UTF-8. `protect` words first."""
    text = io.StringIO(newline="")
    csv.writer(text, lineterminator=newline).writerows(rows)
    return "\N{BYTE ORDER MARK}" + text.getvalue()


def protect(cell: str) -> str:
    """The cell, behind an apostrophe if a spreadsheet would take it for a formula.

    >>> protect("=1+1"), protect("'tis")
    ("'=1+1", "'tis")
    """
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unprotect(cell: str) -> str:
    """The exact inverse of `protect`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
