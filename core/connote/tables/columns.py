"""Read a table of connote's own after a spreadsheet has saved it."""

from collections.abc import Sequence

from connote.data.reading import StrPath
from connote.errors import ConnoteError
from connote.limits import MAX_FILE_BYTES
from connote.tables import names
from connote.tables.formats import open_grid
from connote.tables.grid import TrimmedRow
from connote.tables.values import parse_number
from connote.tables.word_table import cell_at, filled_rows, split_header


def read_columns(
    path: StrPath, required: Sequence[str], encoding: str = "cp1252"
) -> tuple[list[str], list[TrimmedRow]]:
    """The header in lower case, and the numbered rows, with the `required` columns put first.

    The first of those holds the words. In the others, numbers are respelled for `float`.
    """
    wanted = names.keys(*required)
    with open_grid(
        path, encoding=encoding, max_bytes=MAX_FILE_BYTES, wanted=wanted, is_table=lambda _: True
    ) as grid:
        table = split_header(grid, filled_rows(grid), wanted)
    header = [name.lower() for name in table.header]
    if not set(required) <= set(header):
        raise ConnoteError(f"{path} is no lexicon file: it should start '{' '.join(required)}'.")
    header, found = list(dict.fromkeys([*required, *header])), header
    word, *others = map(found.index, header)
    return header, [
        (line, [table.word((line, cells), word), *(_plain(cell_at(cells, it)) for it in others)])
        for line, cells in table.rows
    ]


def _plain(cell: str) -> str:
    number = parse_number(cell)
    return cell if number is None else str(number)
