"""Write csv that a spreadsheet opens as UTF-8, and in which it runs no text as a formula."""

import csv
import io
import re
from collections.abc import Iterable

# Apostrophes already there get one more, or `'=a` and `=a` would be written alike. A mention
# before plain prose starts half of all tweets, and is let be: it names no cell and calls nothing.
_FORMULA = re.compile(
    r"""'*+ (?! @ (?! [A-Za-z]{1,3}\d+\s ) \w++ \s [^(|\[]*+ \Z ) (?: [\t\r] | \s*+ [-=+@] )""",
    re.VERBOSE,
)


def spreadsheet_csv(rows: Iterable[Iterable[object]], newline: str = "\r\n") -> str:
    """The rows, behind the byte-order mark by which Excel knows UTF-8. `protect` words first."""
    text = io.StringIO(newline="")
    csv.writer(text, lineterminator=newline).writerows(rows)
    return "\N{BYTE ORDER MARK}" + text.getvalue()


def protect(text: str) -> str:
    """The text, behind an apostrophe if a spreadsheet could run it as a formula.

    >>> protect("=1+1"), protect("'tis"), protect("@ada hello")
    ("'=1+1", "'tis", '@ada hello')
    """
    return f"'{text}" if _FORMULA.match(text) else text


def unprotect(cell: str) -> str:
    """The exact inverse of `protect`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
