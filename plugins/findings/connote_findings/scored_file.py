"""The columns of a scored file, as arrays with a number for each row."""

import logging
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import count, islice
from operator import itemgetter
from typing import Any

import attrs
import numpy as np

from connote import ConnoteError, Flags, Floats, Ints, progress
from connote.evaluation import own_column
from connote.tables import Table, filled, parse_number, place_of, text_of, unprotect
from connote.texts import TextScore
from connote_findings.dates import without_clock
from connote_findings.estimates import sums

MAX_GROUPS = 1_000
"""More is surely the wrong column."""
MISSING = ("", "NA", "NaN", "nan", "NaT", "NULL", "null", "None", "N/A", "n/a", "#N/A")
"""How programs write a score or a date that isn't there."""
_BATCH = 2_000

_log = logging.getLogger("connote.findings")


@attrs.frozen
class Column:
    """Its distinct values, and for each row the place of its value among them, or -1 for none."""

    values: list[str]
    codes: Ints
    file: str

    def __len__(self) -> int:
        return len(self.values)

    def sum(self, numbers: Floats | Flags) -> Floats:
        """For each value, the sum of its rows' numbers."""
        return sums(numbers.astype(float), self.codes, len(self))

    def count(self, kinds: Ints, size: int, weights: Floats | None = None) -> Floats:
        """For each value, how many of its rows are of each of `size` kinds."""
        pairs = (self.codes + 1) * size + kinds
        counts = np.bincount(pairs, weights, (len(self) + 1) * size)
        return counts.reshape(-1, size)[1:].astype(float)

    def where(self, value: str) -> str:
        """The first row that has a value, for a message."""
        return f"{self.file}, row {self._first_rows[value] + 1:,}"

    @cached_property
    def _first_rows(self) -> dict[str, int]:
        return dict(zip(self.values, np.unique(self.codes, return_index=True)[1], strict=True))

    def numbers(self, convert: Callable[[str], float] | None = None) -> Floats:
        """Each row's number. NaN stands for an empty cell."""
        return np.array(list(map(convert or self._number, self.values)), float)[self.codes]

    def renamed(self, names: Sequence[str | None]) -> "Column":
        """With a new name for each value, in sorted order. Values with one name become one."""
        kept = sorted({name for name in names if name is not None}, key=_in_natural_order)
        places = {name: place for place, name in enumerate(kept)}
        codes = np.array([-1 if name is None else places[name] for name in names], np.int32)
        return Column(kept, codes[self.codes], self.file)

    def as_groups(self) -> "Column":
        """Names that differ as typing does are one group, under its commonest name."""
        keys = list(map(_group_key, self.values))
        by_use = np.argsort(-np.bincount(self.codes), kind="stable")[::-1]
        names = {keys[it]: self.values[it] or "(blank)" for it in by_use}
        for value, key in zip(self.values, keys, strict=True):
            if value and value.split() != names[key].split():
                _log.warning(f"'{value:.40}' and '{names[key]:.40}' count as one group.")
                break
        return self.renamed([names[key] for key in keys])

    def _number(self, value: str) -> float:
        if (number := parse_number(value)) is None and value not in MISSING:
            raise ConnoteError(
                f"{self.where(value)}: '{value:.20}' is not a number as `connote apply` writes it."
                " Score the file again."
            )
        return math.nan if number is None else number


def places_in(table: Table, asked: dict[str, str | None]) -> dict[str, int]:
    """The place of each column that `apply` wrote, and of those named for each option."""
    where, header = table.grid.where, table.columns
    ours = {name: it for name in TextScore._fields if (it := own_column(name, header)) is not None}
    if "score" not in ours:
        raise ConnoteError(f"{where} has no column 'score'. Score it with `connote apply` first.")
    named = {
        option: place_of(name, header, where, f"With --{option}, give")
        for option, name in asked.items()
        if name
    }
    if named.get("gold") in ours.values():
        raise ConnoteError(f"'{asked['gold']}' is connote's own column. Name the one with labels.")
    return ours | named


def batches(table: Table) -> Iterator[list[list[Any]]]:
    """The rows that are not blank, some thousands at a time."""
    rows = (row for row in table if any(row) or filled(row))
    with progress.task("Reading scores") as advance:
        while batch := list(islice(rows, _BATCH)):
            yield batch
            advance(len(batch))


def cells_at(place: int, rows: list[list[Any]], table: Table) -> Iterator[str]:
    """One column of some rows, as text. In csv and tsv it already is, which saves seconds."""
    cells = map(itemgetter(place), rows)
    return cells if table.delimiter else map(text_of, cells)


class Columns:
    """The columns at some places, less the texts and words, gathered batch by batch."""

    def __init__(self, table: Table, places: dict[str, int]) -> None:
        self._table = table
        self._places = {role: it for role, it in places.items() if role not in ("text", "words")}
        self._seen: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(count().__next__))
        self._codes: dict[str, list[Ints]] = defaultdict(list)

    def add(self, rows: list[list[Any]]) -> None:
        """Take the next rows. Dates lose their times of day."""
        for role, place in self._places.items():
            cells = cells_at(place, rows, self._table)
            cells = map(without_clock, cells) if role == "time" else cells
            codes = map(self._seen[role].__getitem__, cells)
            self._codes[role].append(np.fromiter(codes, np.int32, len(rows)))
        if len(self._seen["by"]) > MAX_GROUPS:
            raise ConnoteError(
                f"'{self._table.columns[self._places['by']]}' has more than {MAX_GROUPS:,}"
                " different values. Give --by a column of groups, such as outlets or parties."
            )

    def whole(self) -> dict[str, Column]:
        """Each column, by its role."""
        where, columns = self._table.grid.where, {}
        if not self._codes:
            raise ConnoteError(f"{where} has no rows to report on.")
        for role, codes in self._codes.items():
            column = Column(list(self._seen[role]), np.concatenate(codes), where)
            columns[role] = column.renamed([unprotect(it).strip() for it in column.values])
        return columns


def _group_key(name: str) -> str:
    folded = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return folded.removesuffix(".") or folded


def _in_natural_order(name: str) -> tuple[str, str]:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()), name
