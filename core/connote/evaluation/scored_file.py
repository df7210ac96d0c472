"""The one reader of files that `connote apply` wrote, and of the user's own labels in them."""

import re
import sys
from array import array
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
from connote.tables import Table, TextColumns, filled, place_of, text_of, unprotect
from connote.tables.scales import Scale, may_run_from_zero_to_one, rescale
from connote.tables.values import is_missing, parse_number, parse_polarity
from connote.texts import TextScore

Rows = list[list[Any]]

_BATCH, _TELLING_WORDS = 2_000, 5
_FIRST_WORDS = re.compile(r"(?:^|; )(\w+)")
_SECOND_TEXT = 0.02
"""A further column was scored too if it alone holds more than this share of the counted words."""


class ScoredFile:
    """The columns that `apply` wrote, and those that the user named for a role such as `gold`."""

    def __init__(self, table: Table, **named: str | None) -> None:
        self.table, self.name = table, table.grid.where
        ours = {name: own_column(name, table.columns) for name in TextScore._fields}
        self.places = {name: place for name, place in ours.items() if place is not None}
        for role, name in named.items():
            if name:
                advice = f"With --{role.partition('_')[0]}, give"
                self.places[role] = place_of(name, table.columns, self.name, advice)
        if not {"score", "dimension"} & self.places.keys():
            raise ConnoteError(f"{self.name} has no column 'score'. Run `connote apply` on it.")
        gold, score = self.places.get("gold", -2), self.places.get("score", -1)
        if gold == score or gold == ours["polarity"] == score + 1:
            raise ConnoteError(f"'{named['gold']}' is connote's own column. Name your labels'.")
        if gold == ours["polarity"] or named.get("score"):  # The scores are another tool's.
            self.places.pop("polarity", None)
        self._free = [at for at in range(len(table.columns)) if at not in self.places.values()]
        self.columns: dict[str, list[str]] = {}
        self.row_numbers = array("q")
        """Of the rows that were read. Row 1 is the first below the header."""

    def batches(self) -> Iterator[Rows]:
        """The rows that hold a text, some thousands at a time. `columns` fill as they pass."""
        self.columns = {role: [] for role in self.places if role != "words"}
        numbered = ((n, row) for n, row in enumerate(self.table, 1) if self._has_text(row))
        with progress.task("Reading scores") as advance:
            while batch := list(islice(numbered, _BATCH)):
                self.row_numbers.extend(number for number, _ in batch)
                rows = [row for _, row in batch]
                for role, column in self.columns.items():
                    column += map(sys.intern, self.cells(role, rows))
                yield rows
                advance(len(rows))
        if not self.row_numbers:
            raise ConnoteError(f"{self.name} has no rows with a text.")

    def _has_text(self, row: list[Any]) -> bool:
        """A missing text, like a survey's second header, has neither a score nor tokens."""
        if "tokens" not in self.places or "score" not in self.places:
            return any(row) or bool(filled(row))
        tokens, score = row[self.places["tokens"]], row[self.places["score"]]
        return not is_missing(score) or bool(parse_number(text_of(tokens)))

    def where(self, row: int) -> str:
        """The file and the number of one of the rows that were read, for a message."""
        return f"{self.name}, row {self.row_numbers[row]:,}"

    def text_getter(self, rows: Rows, named: TextColumns = None) -> Callable[[list[Any]], str]:
        """From a row to its text, which by default is where these rows' counted words are."""
        if named:
            text_in = self.table.texts_of(named)
            return lambda row: unprotect(text_in(row))
        places = self._text_places(rows)
        return lambda row: "\n\n".join(
            unprotect(text_of(row[at])) for at in places if not is_missing(row[at])
        )

    def _text_places(self, rows: Rows) -> list[int]:
        others = sorted(
            self._free, key=lambda place: -sum(len(text_of(row[place])) for row in rows)
        )
        holds: dict[int, set[tuple[int, str]]] = {place: set() for place in others}
        for number, cell in enumerate(self.cells("words", rows) if "words" in self.places else ()):
            words = _FIRST_WORDS.findall(cell.casefold())[:_TELLING_WORDS]
            for place in others:
                text = text_of(rows[number][place]).casefold()
                holds[place] |= {(number, word) for word in words if word in text}
        chosen, found = list[int](), set[tuple[int, str]]()
        for place in sorted(others, key=lambda place: -len(holds[place])):
            if not chosen or len(holds[place] - found) > _SECOND_TEXT * len(found):
                chosen.append(place)
                found |= holds[place]
        return sorted(chosen)

    def cells(self, role: str, rows: Rows) -> Iterator[str]:
        """One column of some rows, as text. In csv and tsv it already is, which saves seconds."""
        cells = map(itemgetter(self.places[role]), rows)
        return cells if self.table.delimiter else map(text_of, cells)

    def parsed(self, role: str, parse: Callable[[str, str], Any]) -> list[Any]:
        """Each row's meaning, or None if it is missing. `parse` takes a cell and where it is."""
        cells, meanings, row = self.columns[role], dict[str, Any](), 0
        for cell in dict.fromkeys(cells):
            typed, row = unprotect(cell).strip(), cells.index(cell, row)
            meanings[cell] = None if is_missing(typed) else parse(typed, self.where(row))
        return list(map(meanings.get, cells))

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
                f"{self.where(int(strays.argmax()))} has a score and no polarity, so"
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
    if not scale and len(numbers) == len(cells) and may_run_from_zero_to_one(numbers):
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
    if word or is_missing(cell):
        return None
    raise ConnoteError(
        f"{where}: '{cell[:50]}' is not a label.{did_you_mean(cell[:50], map(str, CLASSES))} "
        "Write positive, negative, neutral or a number, or leave the cell empty."
    )
