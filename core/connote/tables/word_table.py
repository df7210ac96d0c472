"""A table of words, read whole: find its header, and its columns by name or by content."""

import logging
import re
from collections.abc import Iterable
from unicodedata import normalize

import attrs

from connote.errors import ConnoteError, did_you_mean
from connote.limits import MAX_WORD_LENGTH
from connote.tables import names
from connote.tables.grid import HEAD, Grid, TrimmedRow, filled, text_of
from connote.tables.margins import without_total
from connote.tables.spreadsheets import unprotect
from connote.tables.values import is_value

_BREAK = re.compile(r"[\t\r\n\0]")

_log = logging.getLogger(__name__)


@attrs.frozen
class WordTable:
    """The rows below the header. `header` is empty if there is none."""

    where: str
    header: list[str]
    rows: list[TrimmedRow]

    @property
    def width(self) -> int:
        return len(self.header) or max((len(cells) for _, cells in self.rows), default=0)

    def sample(self, column: int) -> list[str]:
        """The filled cells among the column's first."""
        return [text for _, cells in self.rows[:HEAD] if (text := cell_at(cells, column))]

    def holds_values(self, column: int) -> bool:
        """Whether the column is mostly labels or numbers."""
        sample = self.sample(column)
        return sum(map(is_value, sample)) > len(sample) / 2

    def named(self, wanted: frozenset[str]) -> list[int]:
        return [column for column, name in enumerate(self.header) if names.key(name) in wanted]

    def find(self, name: str) -> int:
        """The column that the user asked for, by name or by its number from 1."""
        if columns := names.places(name, self.header):
            return self.only(columns, f"'{name}'")
        if name.isdecimal() and 1 <= int(name) <= self.width:
            return int(name) - 1
        raise ConnoteError(
            f"{self.where} has no column '{name}'.{did_you_mean(name, self.header)}"
            f" Its columns are {self._listing()}."
        )

    def only(self, columns: list[int], what: str) -> int:
        """The one candidate, or a question to the user."""
        if len(columns) != 1:
            raise ConnoteError(
                f"{self.where}: cannot tell which column holds {what}. Choose one by name or"
                " number, or head the columns 'word' and 'polarity' or 'score'."
                f" Its columns are {self._listing()}."
            )
        return columns[0]

    def word_column(self, name: str | None) -> int:
        if name is not None:
            return self.find(name)
        columns = (
            self.named(names.keys("word"))
            or self.named(names.WORD)
            or [column for column, found in enumerate(self.header) if names.ends_in_word(found)]
            or [c for c in range(self.width) if self.sample(c) and not self.holds_values(c)]
        )
        return self.only(columns, "the words") if columns or self.header else 0

    def rows_with(self, *columns: int | None) -> list[TrimmedRow]:
        """The rows with anything in these columns. Others hold a note or a sum, and are named."""
        rows, skipped = [], []
        for line, cells in self.rows:
            if any(cell_at(cells, column) for column in columns):
                rows.append((line, cells))
            else:
                skipped.append(line)
        if skipped:
            more = f" and {len(skipped) - 1} more" if len(skipped) > 1 else ""
            _log.warning("%s: no word on line %d%s; skipped.", self.where, skipped[0], more)
        return rows

    def word(self, row: TrimmedRow, column: int) -> str:
        line, cells = row
        if self.header and len(cells) > len(self.header):
            raise ConnoteError(
                f"{self.where}, line {line}: {len(cells)} cells under a header of"
                f" {len(self.header)}. Put quotes around a cell that holds the delimiter."
            )
        word = cell_at(cells, column)
        if not word:
            raise ConnoteError(
                f"{self.where}, line {line}: the word is missing. Fill it in or delete the row."
            )
        return checked_word(word, self.where, line)

    def _listing(self) -> str:
        if self.header:
            return ", ".join(f"'{name}'" for name in self.header if name)
        return ", ".join(
            f"{column + 1} ('{sample[0][:30]}')"
            for column in range(min(self.width, HEAD))
            if (sample := self.sample(column))
        )


def cell_at(cells: list[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def checked_word(word: str, where: str, line: int) -> str:
    if len(word) > MAX_WORD_LENGTH:
        raise ConnoteError(
            f"{where}, line {line}: a word of more than {MAX_WORD_LENGTH:,} characters."
            " Put each word on a line of its own."
        )
    if _BREAK.search(word):
        raise ConnoteError(
            f"{where}, line {line}: {word!r} holds a tab, a line break or a NUL. Remove it."
        )
    return normalize("NFC", word)


def filled_rows(grid: Grid) -> list[TrimmedRow]:
    """The rows that are not empty."""
    protected = grid.format in ("csv", "xlsx")
    rows = []
    for line, raw in grid.rows():
        texts: Iterable[str] = map(text_of, raw) if grid.delimiter is None else raw
        cells = [text.strip() for text in (map(unprotect, texts) if protected else texts)]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append((line, cells))
    return rows


def split_header(grid: Grid, rows: list[TrimmedRow], wanted: frozenset[str]) -> WordTable:
    """Part the header, and any title above it, from the rows.

    Only a known name makes a header. Otherwise a first row with a misspelt label would be lost.
    """
    index = 0 if grid.format == "jsonl" and rows else _header_index(rows[:HEAD], wanted)
    if index is None:
        return WordTable(grid.where, [], without_total(rows, grid.where))
    return WordTable(grid.where, rows[index][1], without_total(rows[index + 1 :], grid.where))


def _header_index(head: list[TrimmedRow], wanted: frozenset[str]) -> int | None:
    widths = sorted(filled(cells) for _, cells in head)
    best, best_merit = None, (0, 0)
    for index, (_, cells) in enumerate(head):
        known = names.count(cells, wanted) + any(map(names.ends_in_word, cells))
        width, usual = filled(cells), widths[len(widths) // 2]
        has_values = any(map(is_value, cells))
        # `word,pos,score` is a header, but `word,pos` says that "word" is positive.
        is_header = known > 1 or (known and len(cells) > 1 and not has_values)
        if is_header and (known, width) > best_merit:
            best, best_merit = index, (known, width)
        elif width >= max(usual, 2) and (has_values or best is not None):
            break
    return best
