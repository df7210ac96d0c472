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
