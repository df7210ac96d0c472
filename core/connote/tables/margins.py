"""Tell the title above a table, and the total below it, from its entries."""

import logging
import math

from connote.tables import names
from connote.tables.grid import HEAD, TrimmedRow, filled
from connote.tables.values import is_value, parse_number

_ROUNDING = 0.051
"""A spreadsheet may show a total with a single decimal."""

_log = logging.getLogger(__name__)


def without_title(rows: list[TrimmedRow], where: str) -> list[TrimmedRow]:
    """The labelled rows of a table that has no header, less a title.

    A lone word directly above them is no title: its label was forgotten.
    """
    labelled = (i for i, (_, cells) in enumerate(rows[:HEAD]) if any(map(is_value, cells)))
    start = next(labelled, 0)
    if not start:
        return rows
    set_apart = rows[start][0] > rows[start - 1][0] + 1
    lone_phrases = all(filled(cells) == 1 and " " in cells[-1] for _, cells in rows[:start])
    if start > len(rows) / 2 or not (set_apart or lone_phrases):
        return rows
    for line, cells in rows[:start]:
        _log.warning("%s, line %d: taking '%.50s' for a title.", where, line, " ".join(cells))
    return rows[start:]


def without_total(rows: list[TrimmedRow], where: str) -> list[TrimmedRow]:
    """The rows, less a last one that sums up the others. `total` is also a word."""
    if len(rows) < 3 or max(len(cells) for _, cells in rows[:HEAD]) < 2:
        return rows
    *above, (line, last) = rows
    (_, name), *figures = [(column, cell) for column, cell in enumerate(last) if cell]
    if name.islower() or names.key(name) not in names.TOTAL:
        return rows
    if not all(_sums_up(cell, column, above) for column, cell in figures):
        return rows
    _log.warning("%s, line %d: taking '%s' for a total, not a word.", where, line, name)
    return above


def _sums_up(cell: str, column: int, rows: list[TrimmedRow]) -> bool:
    """Whether the cell holds the sum, the mean or the count of its column."""
    figure = parse_number(cell)
    total = sum(parse_number(cells[column]) or 0 for _, cells in rows if column < len(cells))
    summaries = total, total / len(rows), len(rows)
    return figure is not None and any(
        math.isclose(figure, it, abs_tol=_ROUNDING) for it in summaries
    )
