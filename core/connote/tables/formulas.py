"""Keep a spreadsheet from running a word as a formula."""

import re

# Apostrophes already there get one more, or `'=a` and `=a` would be written alike.
_FORMULA = re.compile(r"'*[-=+@\t\r]")


def protect(cell: str) -> str:
    """The cell, behind an apostrophe if a spreadsheet would take it for a formula.

    >>> protect("=1+1"), protect("'tis")
    ("'=1+1", "'tis")
    """
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unprotect(cell: str) -> str:
    """The exact inverse of `protect`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
