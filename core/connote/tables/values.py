"""Labels and numbers as people type them."""

import math
import re

from connote.model.polarity import Polarity

POLARITIES = {it.value: float(it.sign) for it in Polarity} | {"ignore": 0.0}

_SPELLINGS = {name: name for name in POLARITIES} | {
    "pos": "positive",
    "+": "positive",
    "neg": "negative",
    "-": "negative",
    "neu": "neutral",
    "neut": "neutral",
}
_AS_ASCII = str.maketrans("\N{MINUS SIGN}\N{EN DASH}－,．İı", "---..ii")
_NUMBER = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?")
_MISSING = frozenset(
    {"", "NA", "<NA>", "N/A", "N/a", "n/a", "NaN", "nan", "-nan", "NaT", "None"}
    | {"NULL", "null", "(null)", "\\N", "undefined"}
    | {"#N/A", "#NULL!", "#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#NUM!", "#ERROR!"}
    | {"[deleted]", "[removed]", "[deleted by user]", "[ Removed by Reddit ]"}
)
"""What R, pandas, databases, spreadsheets and Reddit write where there is no value. Letter case
counts, since `Na`, `Nan` and `Null` are words."""
LONGEST_MISSING = max(map(len, _MISSING))


def is_missing(cell: object) -> bool:
    """Whether a whole cell is blank, or a program's mark for no value. Word lists have no such.

    >>> is_missing(" NA"), is_missing("[deleted]"), is_missing(math.nan), is_missing("NA beer")
    (True, True, True, False)
    """
    return str(cell).strip() in _MISSING


def parse_polarity(cell: str) -> str | None:
    """The polarity that the cell spells out, if any."""
    return _SPELLINGS.get(cell.translate(_AS_ASCII).lower())


def parse_number(cell: str) -> float | None:
    """The finite number in the cell, if any. `nan` and `infinity` are words.

    >>> parse_number("−0,5"), parse_number("nan")
    (-0.5, None)
    """
    text = cell.translate(_AS_ASCII)
    if _NUMBER.fullmatch(text) and math.isfinite(number := float(text)):
        return number
    return None


def is_value(cell: str) -> bool:
    return parse_number(cell) is not None or parse_polarity(cell) is not None
