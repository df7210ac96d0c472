"""Read a list of words."""

import logging

from connote.data.reading import StrPath
from connote.limits import MAX_FILE_BYTES
from connote.tables import names
from connote.tables.delimiters import Split
from connote.tables.formats import open_grid
from connote.tables.grid import Grid, TrimmedRow, filled
from connote.tables.values import is_value
from connote.tables.word_table import WordTable, checked_word, filled_rows, split_header

_log = logging.getLogger(__name__)


def read_words(path: StrPath, *, encoding: str = "cp1252", column: str | None = None) -> list[str]:
    """The words of a list or of a table's word column: in order, trimmed, NFC, repeats kept.

    `encoding` is the code page of a file that is not Unicode. `column` is a name, or a number
    from 1.
    """
    wanted = names.WORD | names.keys(column)
    with open_grid(
        path, encoding=encoding, max_bytes=MAX_FILE_BYTES, wanted=wanted, is_table=_is_table
    ) as grid:
        if grid.format == "txt" and column is None:
            return [
                checked_word(word, grid.where, line)
                for line, (text,) in grid.rows()
                if (word := text.strip())
            ]
        rows = filled_rows(grid)
    if not rows:
        return []
    if grid.format != "jsonl" and all(filled(cells) == 1 for _, cells in rows):
        table = _one_column(grid, rows, column)
    else:
        table = split_header(grid, rows, wanted | names.LABEL | names.NUMBER | names.POS)
    index = table.word_column(column)
    return [table.word(row, index) for row in table.rows_with(index)]


def _is_table(split: Split) -> bool:
    """A list's entries may hold commas, so it takes tabs, a header or labels to make a table."""
    if split.delimiter == "\t":
        return split.share > 0.5 and any(filled(row) > 1 for row in split.rows)
    if split.regularity < 1 or len(split.rows) < 2:
        return False
    return split.named or all(
        is_value(row[-1].strip()) and not is_value(row[0].strip()) for row in split.rows
    )


def _one_column(grid: Grid, rows: list[TrimmedRow], column: str | None) -> WordTable:
    line, cells = rows[0]
    if names.count(cells, names.keys(column)):
        return WordTable(grid.where, cells, rows[1:])
    if grid.format == "txt" or not names.count(cells, names.keys("word", "words")):
        return WordTable(grid.where, [], rows)
    _log.warning("%s, line %d: taking '%s' for a header, not a word.", grid.where, line, cells[-1])
    return WordTable(grid.where, cells, rows[1:])
