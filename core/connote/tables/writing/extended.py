"""A user's table on its way to a file, with the columns that connote adds."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import attrs

from connote.tables.grid import filled
from connote.tables.table import Table

_DECIMAL_COMMA = re.compile(r"[-−]?[\d.\s]*\d,(\d+)")


class Batch(NamedTuple):
    """Some consecutive rows."""

    rows: list[list[Any]]
    """The user's cells, a list for each row."""
    added: Sequence[Sequence[Any]]
    """connote's cells, a list for each column."""


@attrs.frozen
class ExtendedTable:
    """`batches` has every row of `source`, in order, and can be read once."""

    source: Table
    added_names: list[str]
    batches: Iterable[Batch]

    @property
    def header(self) -> list[str]:
        return self.source.columns + self.added_names

    def rows(self) -> Iterator[tuple[list[Any], tuple[Any, ...]]]:
        """The user's cells and connote's, a row at a time."""
        for batch in self.batches:
            yield from zip(batch.rows, zip(*batch.added, strict=True), strict=True)

    def has_decimal_commas(self) -> bool:
        """Whether the source writes `12,5`. Unless semicolons part it, `1,250` is a thousand."""
        if self.source.delimiter not in (";", "\t"):
            return False
        cells = (cell for _, row in self.source.grid.head() for cell in filled(row))
        numbers = filter(None, map(_DECIMAL_COMMA.fullmatch, cells))
        return any(self.source.delimiter == ";" or len(it[1]) != 3 for it in numbers)
