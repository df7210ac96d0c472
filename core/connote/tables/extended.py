"""A user's table on its way to a file, with the columns that connote adds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, repeat
from typing import Any, NamedTuple, TypeVar

import attrs

from connote.errors import ConnoteError
from connote.tables.table import Table

Item = TypeVar("Item")


class Batch(NamedTuple):
    """Some consecutive rows of the output."""

    rows: list[list[Any]]
    """The user's cells, a list for each row."""
    added: Sequence[Sequence[Any]]
    """connote's cells, a list for each column. None is an empty cell."""
    counts: Sequence[int] | None = None
    """How often each of the source's rows stands in `rows`, unless each stands there once."""

    @classmethod
    def repeating(
        cls, rows: list[list[Any]], counts: Sequence[int], added: Sequence[Sequence[Any]]
    ) -> Batch:
        """A batch in which each of the source's `rows` becomes several rows, one or none."""
        return cls(list(chain.from_iterable(map(repeat, rows, counts))), added, counts)

    def aligned(self, items: Iterator[Item]) -> list[Item]:
        """From a stream with an item for each of the source's rows, those of this batch's rows."""
        counts = [1] * len(self.rows) if self.counts is None else self.counts
        return [item for count, item in zip(counts, items, strict=False) for _ in range(count)]


@attrs.frozen
class ExtendedTable:
    """`batches` goes through the rows of `source` in order, and can be read once."""

    source: Table
    added_names: list[str]
    batches: Iterable[Batch]
    added_types: Sequence[type] = ()
    """`float`, `int` or `str` for each added column. Without one, a column is text."""
    repeats_rows: bool = False
    """Whether the batches have `counts`, so that the output's rows are not the source's."""

    @classmethod
    def of(
        cls,
        source: Table,
        added: Mapping[str, type],
        batches: Iterable[Batch],
        *,
        repeats_rows: bool = False,
    ) -> ExtendedTable:
        """From the added columns' types by name. A survey's extra header rows get empty cells."""
        if extra := [cells for _, cells in source.extra_header]:
            batches = chain([Batch(extra, [[None] * len(extra)] * len(added))], batches)
        return cls(source, list(added), batches, list(added.values()), repeats_rows)

    @property
    def header(self) -> list[str]:
        return self.source.columns + self.added_names

    def rows(self) -> Iterator[tuple[list[Any], tuple[Any, ...]]]:
        """The user's cells and connote's, a row at a time."""
        for batch in self.batches:
            yield from zip(batch.rows, zip(*batch.added, strict=True), strict=True)

    def check_distinct_names(self) -> None:
        """For a format that knows a column only by its name."""
        name, uses = Counter(self.header).most_common(1)[0]
        if uses > 1:
            raise ConnoteError(f"{uses} columns are named '{name}'. Rename them, or write csv.")
