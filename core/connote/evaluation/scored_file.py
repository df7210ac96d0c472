"""The one reader of files that `connote apply` wrote, and of the user's own labels in them."""

import re
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice
from operator import itemgetter
from typing import Any

import numpy as np

from connote import progress
from connote.errors import ConnoteError, did_you_mean
from connote.evaluation.gold import CLASSES
from connote.model.arrays import Floats, Ints
from connote.model.polarity import Polarity
from connote.tables import Table, filled, place_of, text_of, unprotect
from connote.tables.scales import Scale, rescale
from connote.tables.values import parse_number, parse_polarity
from connote.texts import TextScore

_BATCH = 2_000
_MISSING = ("", "NA", "NaN", "nan", "NaT", "NULL", "null", "None", "N/A", "n/a", "#N/A")


class ScoredFile:
    """The columns that `apply` wrote, and those that the user named for a role such as `gold`."""

    def __init__(self, table: Table, **named: str | None) -> None:
        self.table, self.name = table, table.grid.where
        ours = {name: own_column(name, table.columns) for name in TextScore._fields}
        self.places = {name: place for name, place in ours.items() if place is not None}
        for role, name in named.items():
            if name:
                self.places[role] = place_of(name, table.columns, self.name, f"With --{role}, give")
        if "score" not in self.places:
            raise ConnoteError(
                f"{self.name} has no column 'score'. Run `connote apply` on it first."
            )
        gold, score = self.places.get("gold", -1), self.places["score"]
        if gold == score or gold == ours["polarity"] == score + 1:
            raise ConnoteError(
                f"'{named['gold']}' is connote's own column. Name that of your labels."
            )
        if gold == ours["polarity"] or named.get("score"):  # The scores are another tool's.
            self.places.pop("polarity", None)
        self.columns: dict[str, list[str]] = {
            role: [] for role in self.places.keys() - {"text", "words"}
        }

    def batches(self) -> Iterator[list[list[Any]]]:
        """The rows that are not blank, some thousands at a time. `columns` fill as they pass."""
        rows = (row for row in self.table if any(row) or filled(row))
        with progress.task("Reading scores") as advance:
            while batch := list(islice(rows, _BATCH)):
                for role, column in self.columns.items():
                    column += map(sys.intern, self.cells(role, batch))
                yield batch
                advance(len(batch))
        if not self.columns["score"]:
            raise ConnoteError(f"{self.name} has no rows below its header.")

    def cells(self, role: str, rows: list[list[Any]]) -> Iterator[str]:
        """One column of some rows, as text. In csv and tsv it already is, which saves seconds."""
        cells = map(itemgetter(self.places[role]), rows)
        return cells if self.table.delimiter else map(text_of, cells)

    def parsed(self, role: str, parse: Callable[[str, str], Any]) -> list[Any]:
        """Each row's meaning, or None if it is missing. `parse` takes a cell and where it is."""
        meanings: dict[str, Any] = {}
        for number, cell in enumerate(self.columns[role], 1):
            if cell not in meanings:
                typed, where = unprotect(cell).strip(), f"{self.name}, row {number:,}"
                meanings[cell] = None if typed in _MISSING else parse(typed, where)
        return list(map(meanings.get, self.columns[role]))

    def numbers(self, role: str) -> Floats:
        """Each row's number, or NaN."""
        return np.array(self.parsed(role, _number), float)

    def polarities(self, scores: Floats) -> Ints:
        """Each row's polarity, or else its score's sign, as a place in `CLASSES`; 3 for neither."""
        if "polarity" not in self.places:
            return np.select([scores > 0, scores == 0, scores < 0], [0, 1, 2], 3)
        stated = np.array(self.parsed("polarity", lambda cell, _: parse_polarity(cell)), object)
        if (strays := ~stated.astype(bool) & ~np.isnan(scores)).any():
            raise ConnoteError(
                f"{self.name}, row {strays.argmax() + 1:,} has a score and no polarity, so"
                " `connote apply` did not write it. If it is a total, delete it."
            )
        return np.select([stated == label for label in CLASSES], [0, 1, 2], 3)

    def labels(self, scale: Scale | None) -> dict[int, tuple[Polarity, float]]:
        """The user's label and rating, by the place of each row that has one."""
        found = self.parsed("gold", lambda cell, where: label_of(cell, scale, where))
        labels = {row: label for row, label in enumerate(found) if label}
        check_labels({self.columns["gold"][row].strip() for row in labels}, scale, self.name)
        return labels


def _number(cell: str, where: str) -> float:
    if (number := parse_number(cell)) is None:
        raise ConnoteError(f"{where}: '{cell:.20}' is not a number. Score the file again.")
    return number


def own_column(name: str, columns: Sequence[str]) -> int | None:
    """The place of one of `apply`'s columns, which has a prefix wherever its name was taken."""
    places = [
        i for i, it in enumerate(columns) if re.fullmatch(f"(connote_)*{name}", it.strip().lower())
    ]
    return max(places, key=lambda i: (len(columns[i]), i), default=None)


def check_labels(cells: Collection[str], scale: Scale | None, where: str) -> None:
    """Refuse a column whose labelled cells are none, or leave it open what 0 means."""
    if not cells:
        raise ConnoteError(f"{where}: no row has a label. Label a sample of the rows.")
    numbers = [it for it in map(parse_number, cells) if it is not None]
    if not scale and len(numbers) == len(cells) and min(numbers) == 0 < max(numbers):
        raise ConnoteError(
            f"{where}: the numbers all lie in 0..1, so 0 could be negative or neutral."
            " Give --scale 0..1 or --scale=-1..1."
        )


def label_of(cell: str, scale: Scale | None, where: str) -> tuple[Polarity, float] | None:
    """A person's label and its value, unless they gave none."""
    if (number := parse_number(cell)) is not None:
        value = rescale(number, scale, where)
        return Polarity.of_rating(value), value
    if (word := parse_polarity(cell)) in CLASSES:
        return Polarity(word), Polarity(word).sign
    if word or cell in ("", "NA"):
        return None
    raise ConnoteError(
        f"{where}: '{cell[:50]}' is not a label.{did_you_mean(cell[:50], map(str, CLASSES))} "
        "Write positive, negative, neutral or a number, or leave the cell empty."
    )
