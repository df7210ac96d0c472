"""Stream a table of texts."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import dropwhile, islice
from operator import itemgetter
from pathlib import Path
from typing import Any

import attrs

from connote import limits
from connote.data.contents import StrPath
from connote.errors import ConnoteError
from connote.model.language import Language
from connote.tables import names, survey_rows
from connote.tables.formats import open_grid
from connote.tables.grid import Grid, NumberedRow, filled, text_of
from connote.tables.options import AmbiguousTableError, TableOptions
from connote.tables.values import is_missing, parse_number

TextColumns = str | Sequence[str] | None
"""The name or number of the texts' column, or those of several; None for the usual one."""

PARAGRAPH_BREAK = "\n\n"
"""It ends a sentence even before a small letter, where one line break would be a wrapped line."""
_log = logging.getLogger(__name__)


@attrs.frozen
class Table:
    """Iterate for the rows: lists of untouched cells, one for each of `columns`."""

    columns: list[str]
    grid: Grid
    header_line: int = -1
    """The rows are those below it, and below any `extra_header`."""
    extra_header: list[NumberedRow] = attrs.field(factory=list)
    """The rows that a survey tool put below the header. They are no respondents."""

    @property
    def format(self) -> str:
        return self.grid.format

    @property
    def delimiter(self) -> str | None:
        """None unless the format is csv or tsv."""
        return self.grid.delimiter

    def __iter__(self) -> Iterator[list[Any]]:
        return map(itemgetter(1), self.numbered())

    def numbered(self) -> Iterator[NumberedRow]:
        """Each row with its line. Among several columns, an empty line is no row."""
        width, blank_rows = len(self.columns), list[NumberedRow]()
        last_above = self.extra_header[-1][0] if self.extra_header else self.header_line
        for row in dropwhile(lambda row: row[0] <= last_above, self.grid.rows()):
            line, cells = row
            if len(cells) == width and any(cells) and not blank_rows:
                yield row
            elif filled(cells[width:]):
                raise ConnoteError(
                    f"{self.grid.where}, line {line}: {len(cells)} cells under a header of"
                    f" {width}. Put quotes around a text that holds the delimiter."
                )
            elif width == 1 or filled(cells) or not self.delimiter:
                yield from blank_rows
                blank_rows.clear()
                yield line, cells[:width] + [""] * (width - len(cells))
            elif len(cells) > 1:  # Bare delimiters are a row, except below the last that is filled.
                blank_rows.append((line, [""] * width))

    def text_column(self, column: str | None) -> int:
        """The column of that name or number; by default the only one, or the one named `text`."""
        if column is None and len(self.columns) == 1:
            return 0
        return names.place_of(column or "text", self.columns, self.grid.where, "With --text, give")

    def texts_of(self, columns: TextColumns) -> Callable[[list[Any]], str]:
        """A function from a row to its text, which is empty if it is missing.

        Several columns are joined as sentences. `snippet.text` names a key inside an object.
        """
        getters = [_text_getter(self, name) for name in dict.fromkeys(_listed(columns) or [""])]
        if len(getters) == 1:
            return getters[0]
        return lambda row: PARAGRAPH_BREAK.join(filter(None, [getter(row) for getter in getters]))

    def cells_of(self, column: str, advice: str = "Give") -> Callable[[list[Any]], Any]:
        """A function from a row to its cell in a column, or to a key inside one."""
        return _nested_getter(self, column) or itemgetter(
            names.place_of(column, self.columns, self.grid.where, advice)
        )


@contextmanager
def open_table(
    path: StrPath,
    *,
    column: TextColumns = None,
    language: Language | None = None,
    **options: Any,
) -> Iterator[Table]:
    """Open a file or folder of texts, or standard input as `-`. Plain text is the column `text`.

    `column`, the name of the texts' column, points to the sheet and the header. `language` gives
    the code page of a file that is not Unicode. `options` are those of `TableOptions`.
    """
    chosen = TableOptions(**options)
    asked = _listed(column)
    named = tuple(name for name in asked if not name.isdecimal())
    wanted = names.Wanted(named or ("text",), "texts", language)
    with open_grid(path, chosen, wanted, limits.MAX_STREAM_BYTES) as grid:
        table = _table(grid, next(iter(named or asked), None), chosen.header, wanted)
        first = list(islice(table.numbered(), survey_rows.MOST_ROWS))
        count = survey_rows.count_extra_header_rows(table.columns, [cells for _, cells in first])
        yield attrs.evolve(table, extra_header=first[:count])


@contextmanager
def glance(path: Path, column: str, **options: Any) -> Iterator[Table]:
    """Open a table quietly and in any encoding, to see its ASCII names."""
    logger = logging.getLogger("connote.tables")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        with open_table(path, column=column, **{"encoding": "latin-1", **options}) as table:
            yield table
    finally:
        logger.setLevel(level)


def _table(grid: Grid, column: str | None, has_header: bool | None, wanted: names.Wanted) -> Table:
    head = grid.head()
    if grid.format == "txt" and has_header is None:
        has_header = bool(head) and head[0] == (1, [column])
    if not head and grid.format != "txt":
        raise ConnoteError(f"{grid.where} is empty. It needs a header, then one text a row.")
    if not head or (has_header is False and not grid.has_own_header):
        width = max((len(cells) for _, cells in head), default=1)
        return Table([f"column_{it + 1}" for it in range(width)] if width > 1 else ["text"], grid)
    place = 0 if grid.has_own_header else wanted.header_in(head)
    if place is None:
        is_titled = len(head) > 1 and head[1][0] > head[0][0] + 1 and names.is_below_titles(head, 1)
        place = int(is_titled and len(filled(head[1][1])) > 1)
        is_named = column is not None and not column.isdecimal()
        top, *below = (cells for _, cells in head[place:])
        is_survey = survey_rows.count_extra_header_rows(list(map(text_of, top)), below) > 0
        if not (has_header or is_named or is_survey) and (column or len(head[place][1]) == 1):
            _check_unnamed_header(head[place:], grid.where)
    line, cells = head[place]
    if place:
        _log.warning(f"{grid.where}: the header is on line {line}. What is above it is left out.")
    return Table(list(map(text_of, cells)), grid, line)


def _check_unnamed_header(head: list[NumberedRow], where: str) -> None:
    """A first row with no known name is a header if it has words over numbers, or single words."""
    (line, first), below = head[0], [cells for _, cells in head[1:]]

    def is_number(cell: object) -> bool:
        return parse_number(text_of(cell).strip()) is not None

    def is_one_word(name: str) -> bool:  # Scripts without capitals may have no spaces either.
        return name.replace(".", "_").isidentifier() and name.lower() != name.upper()

    if not any(map(is_number, first)):
        columns = zip(first, *below, strict=False) if below else ()
        if any(name and all(map(is_number, cells)) for name, *cells in columns):
            return
        if all(is_one_word(name) for name in filled(first)):
            _log.warning(
                f"{where}: taking line {line} for the header. If it is a text, give --no-header."
            )
            return
    raise AmbiguousTableError(
        f"{where}: line {line}, '{', '.join(filled(first)):.60}', could be a header or a text."
        " Give --header or --no-header or, if it is a title, the column's name with --text."
    )


def _listed(columns: TextColumns) -> list[str]:
    return [columns] if isinstance(columns, str) else list(columns or ())


def _nested_getter(table: Table, name: str) -> Callable[[list[Any]], Any] | None:
    """The way to a value such as `snippet.text`, unless that is a column's own name."""
    column, *keys = name.split(".")
    if not keys or names.places(name, table.columns) or column not in table.columns:
        return None
    place = table.columns.index(column)

    def value_in(row: list[Any]) -> Any:
        value = row[place]
        for key in keys:
            if isinstance(value, list):
                value = {str(number): item for number, item in enumerate(value)}
            value = value.get(key) if isinstance(value, dict) else None
        return value

    if all(value_in(row) is None for row in table):
        raise ConnoteError(f"{table.grid.where}: no row has '{name}'. Check the keys' spelling.")
    return value_in


def _text_getter(table: Table, name: str) -> Callable[[list[Any]], str]:
    value_in = _nested_getter(table, name)
    if value_in is None:
        place = table.text_column(name or None)
        name, value_in = table.columns[place], itemgetter(place)

    def text_in(row: list[Any]) -> str:
        value = value_in(row)
        if not isinstance(value, str):
            if isinstance(value, dict | list) and value:
                raise _no_text(table.grid.where, name, value)
            value = "" if value in ({}, []) else text_of(value)
        return "" if is_missing(value) else value

    return text_in


def _no_text(where: str, name: str, value: dict[str, Any] | list[Any]) -> ConnoteError:
    if isinstance(value, list):
        kind, keys = "a list", ["0"]
    else:
        kind = "an object"
        keys = [key for key, inner in value.items() if isinstance(inner, str)] or list(value)
    choices = " or ".join(f"--text {name}.{key}" for key in keys[:10])
    return ConnoteError(f"{where}: '{name}' holds {kind}, and no text. Choose a part: {choices}.")
