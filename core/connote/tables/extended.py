"""A user's table on its way to a file, with the columns that connote adds."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import attrs

from connote.tables.table import Table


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
