"""Tell which character separates the columns of a text file."""

import csv
import re
from collections import Counter
from typing import NamedTuple

from connote.tables import names
from connote.tables.grid import filled

# In order of trust: `good;0,5` holds a decimal comma, and `a, b TAB 1` a phrase.
_CANDIDATES = "\t;,|"
_DECLARATION = re.compile(r'"?sep=([^\w"\r\n])"?[\t;,]*\s*', re.IGNORECASE)


class Split(NamedTuple):
    """How a delimiter cuts up the first lines of a file."""

    delimiter: str
    named: bool
    """Some row has a wanted column name."""
    share: float
    """Of the rows that it cuts, from that one on."""
    regularity: float
    """The share of those that have the commonest width."""
    rows: list[list[str]]


def declared_delimiter(line: str) -> str | None:
    """The delimiter of Excel's first line `sep=;`."""
    match = _DECLARATION.fullmatch(line)
    return match[1] if match else None


def best_split(head: list[str], wanted: frozenset[str]) -> Split | None:
    """The most convincing way to cut the lines into columns, if there is any."""
    splits = [split for delimiter in _CANDIDATES if (split := _split(head, delimiter, wanted))]
    return max(splits, key=_merit, default=None)


def _merit(split: Split) -> tuple[bool, bool, bool, float]:
    most = split.share > 0.5
    return most, split.named, most and split.delimiter == "\t", split.regularity


def _split(head: list[str], delimiter: str, wanted: frozenset[str]) -> Split | None:
    # A stray quote in a tsv would hide the rows below it.
    reader = csv.reader(head, delimiter=delimiter, quotechar=None if delimiter == "\t" else '"')
    try:
        rows = [row for row in reader if filled(row)]
    except csv.Error:
        return None
    named = [index for index, row in enumerate(rows) if len(row) > 1 and names.count(row, wanted)]
    # A name on the last of several lines heads nothing.
    if named and (named[0] == 0 or named[0] < len(rows) - 1):
        rows = rows[named[0] :]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return None
    share, regularity = widths.total() / len(rows), max(widths.values()) / len(rows)
    return Split(delimiter, bool(named), share, regularity, rows)
