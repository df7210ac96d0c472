"""A table of words, read whole, and its columns by name or by content."""

import logging
import math
import re
from collections.abc import Sequence
from functools import cache
from typing import Any
from unicodedata import normalize

import attrs

from connote import limits
from connote.data.contents import StrPath
from connote.errors import ConnoteError
from connote.model.language import Language
from connote.tables import names
from connote.tables.formats import open_grid
from connote.tables.grid import HEAD, Grid, NumberedRow, filled, text_of
from connote.tables.options import TableOptions
from connote.tables.spreadsheets import unprotect
from connote.tables.values import is_value, parse_number

_BREAK = re.compile(r"[\t\r\n\0]")
_ROUNDING = 0.051
"""A spreadsheet may show a total with a single decimal."""

_log = logging.getLogger(__name__)


@attrs.frozen
class WordTable:
    """The rows below the header, trimmed. `header` is empty if there is none."""

    where: str
    header: list[str]
    rows: list[NumberedRow]
    language: Language | None

    @property
    def columns(self) -> list[str]:
        """The header or, to show in a message, the first cell of each column."""
        width = max((len(cells) for _, cells in self.rows[:HEAD]), default=0)
        return self.header or [f"{it + 1}: {''.join(self.sample(it)[:1])}" for it in range(width)]

    def sample(self, column: int) -> list[str]:
        """The filled cells among the column's first."""
        return [text for _, cells in self.rows[:HEAD] if (text := cell_at(cells, column))]

    def holds_values(self, column: int) -> bool:
        """Whether the column is mostly labels or numbers."""
        sample = self.sample(column)
        return sum(map(is_value, sample)) > len(sample) / 2

    def named(self, role: str) -> list[int]:
        return [i for i, it in enumerate(self.header) if names.role_of(it, self.language) == role]

    def only(self, columns: list[int], what: str) -> int:
        """The one candidate, or a question to the user."""
        if len(columns) != 1:
            raise ConnoteError(
                f"{self.where}: cannot tell which column holds {what}. Head the columns 'word',"
                " and 'polarity' or 'score'."
                f" Its columns are {', '.join(repr(it[:40]) for it in self.columns[:50] if it)}."
            )
        return columns[0]

    def word_column(self, name: str | None) -> int:
        if name is not None:
            return names.place_of(name, self.columns, self.where)
        texts = (
            it for it in range(len(self.columns)) if self.sample(it) and not self.holds_values(it)
        )
        named = self.named("word")
        plainly_named = [it for it in named if self.header[it].isalpha()]
        columns = names.places("word", self.header) or plainly_named or named or list(texts)
        return self.only(columns, "the words") if columns or self.header else 0

    def rows_with(self, *columns: int | None) -> list[NumberedRow]:
        """The rows with anything in these columns. Others hold a note or a sum, and are named."""
        rows, skipped = list[NumberedRow](), list[NumberedRow]()
        for row in self.rows:
            (rows if any(cell_at(row[1], it) for it in columns) else skipped).append(row)
        if skipped:
            more = f" and {len(skipped) - 1} more" if len(skipped) > 1 else ""
            _log.warning(f"{self.where}: no word on line {skipped[0][0]}{more}; skipped.")
        return rows

    def word(self, row: NumberedRow, column: int) -> str:
        line, cells = row
        word = cell_at(cells, column)
        if self.header and len(cells) > len(self.header):
            problem = (
                f"{len(cells)} cells under a header of {len(self.header)}."
                " Put quotes around a cell that holds the delimiter"
            )
        elif not word:
            problem = "the word is missing. Fill it in or delete the row"
        elif len(word) > limits.MAX_WORD_LENGTH:
            problem = (
                f"a word of more than {limits.MAX_WORD_LENGTH:,} characters."
                " Put each word on a line of its own"
            )
        elif _BREAK.search(word):
            problem = f"{word!r} holds a tab, a line break or a NUL. Remove it"
        else:
            return normalize("NFC", word)
        raise ConnoteError(f"{self.where}, line {line}: {problem}.")


def cell_at(cells: list[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def read_words(
    path: StrPath,
    *,
    column: str | None = None,
    language: Language | None = None,
    **options: Any,
) -> list[str]:
    """The words of a list or of a table's word column: in order, trimmed, NFC, repeats kept.

    `column` is a name, or a number from 1. `language` gives its own names for columns, and the
    code page of a file that is not Unicode. `options` are those of `TableOptions`.
    """
    table = read_word_table(
        path, names.Wanted((column,), "words", language), TableOptions(**options)
    )
    if not table.rows:
        return []
    place = table.word_column(column)
    return [table.word(row, place) for row in table.rows_with(place)]


def read_word_table(path: StrPath, wanted: names.Wanted, options: TableOptions) -> WordTable:
    """Only a known name makes a header. Otherwise a first row with a misspelt label is lost."""
    with open_grid(path, options, wanted, limits.MAX_FILE_BYTES) as grid:
        rows = _trimmed_rows(grid)
    labelled = wanted.content == "labels"
    while labelled and rows and rows[0][1][0].startswith("# "):
        del rows[0]
    if labelled and all(len(cells) == 1 for _, cells in rows):
        rows = [(line, _split_at_space(text)) for line, (text,) in rows]
    is_plain_list = grid.format == "txt" and not labelled and not any(wanted.asked)
    is_sought = options.header or (options.header is None and not is_plain_list)
    place = wanted.header_in(rows[:HEAD]) if is_sought else None
    if rows and (grid.has_own_header or (options.header and place is None)):
        place = 0
    if place is None:
        return WordTable(grid.where, [], _without_total(rows, grid.where, wanted), wanted.language)
    line, header = rows[place]
    if place:
        _log.warning(f"{grid.where}: the header is on line {line}. What is above it is left out.")
    elif len(header) == 1 and not (options.header or grid.has_own_header or any(wanted.asked)):
        _log.warning(
            f"{grid.where}, line {line}: taking '{header[0]}' for a header."
            " If it is a word, give --no-header."
        )
    rows = _without_total(rows[place + 1 :], grid.where, wanted)
    return WordTable(grid.where, header, rows, wanted.language)


def _trimmed_rows(grid: Grid) -> list[NumberedRow]:
    """The rows that are not empty, each up to its last filled cell."""
    as_typed = unprotect if grid.format in ("csv", "xlsx") else str
    rows = []
    for line, raw in grid.rows():
        cells = [as_typed(text_of(cell)).strip() for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append((line, cells))
    return rows


def _split_at_space(text: str) -> list[str]:
    """The cells of a line typed as `very good 1`. A title of several words stays whole."""
    cells = text.rsplit(maxsplit=1)
    return cells if " " not in cells[0] or is_value(cells[-1]) else [text]


def _without_total(rows: list[NumberedRow], where: str, wanted: names.Wanted) -> list[NumberedRow]:
    """The rows, less a last one with the sums, means or counts of the others. `total` is a word."""
    if len(rows) < 3 or max(len(cells) for _, cells in rows[:HEAD]) < 2:
        return rows
    *above, (line, last) = rows
    name = filled(last)[0]
    if name.islower() or names.role_of(name, wanted.language) != "total":
        return rows
    for column, cell in enumerate(last):
        if cell not in ("", name):
            total = sum(parse_number(cell_at(cells, column)) or 0 for _, cells in above)
            figure, summaries = parse_number(cell), (total, total / len(above), len(above))
            if figure is None or not any(
                math.isclose(figure, it, abs_tol=_ROUNDING) for it in summaries
            ):
                return rows
    _log.warning(f"{where}, line {line}: taking '{name}' for a total, not a word.")
    return above


def read_columns(
    path: StrPath, required: Sequence[str], encoding: str | None = None, **options: Any
) -> tuple[list[str], list[NumberedRow]]:
    """The header in lower case, and the numbered rows, with the `required` columns put first.

    The first of those holds the words. In the others, numbers are respelled for `float`.
    """
    wanted = names.Wanted(tuple(required), "words", options.pop("language", None))
    table = read_word_table(path, wanted, TableOptions(encoding=encoding, **options))
    found = [name.lower() for name in table.header]
    if not set(required) <= set(found):
        raise ConnoteError(f"{path} is no lexicon file: it should start '{' '.join(required)}'.")
    header = list(dict.fromkeys([*required, *found]))
    word, *others = map(found.index, header)

    @cache
    def plain(cell: str) -> str:
        return cell if (number := parse_number(cell)) is None else str(number)

    return header, [
        (row[0], [table.word(row, word), *(plain(cell_at(row[1], it)) for it in others)])
        for row in table.rows
    ]
