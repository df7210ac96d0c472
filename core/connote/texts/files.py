"""Score a file of texts, keeping every row and column."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

from connote import data, progress
from connote.data.reading import StrPath
from connote.errors import ConnoteError, did_you_mean
from connote.tables import Table, names, open_table
from connote.tables.grid import text_of
from connote.tables.opening import name_of
from connote.texts import writing
from connote.texts.scoring import TextLexicon, TextScore, TextScorer
from connote.texts.tally import Tally

_PREFIX = "connote_"


def apply_to_file(
    lexicon: TextLexicon, path: StrPath, output: StrPath | None = None, *, column: str | None = None
) -> Tally:
    """Write the file's rows, with the fields of `TextScore` added, to `output` or standard output.

    `column` names the texts' column. The tally says what was covered, and which words counted most.
    """
    destination = None if output is None else Path(output)
    with _opened(path, lexicon.language.encoding, column) as (table, place):
        if destination and destination.is_file() and _is_input(destination, path):
            raise ConnoteError(f"{destination} is the file of texts itself. Write to another one.")
        format = writing.format_for(destination, table)
        scorer, header = TextScorer(lexicon), table.columns + _free_names(table.columns)
        batches = _scored(scorer, table, place)
        opened = data.atomic_write(destination) if destination else nullcontext(sys.stdout.buffer)
        with opened as file:
            writing.write(file, header, batches, format, table)
    return scorer.tally


def read_texts(path: StrPath, *, encoding: str, column: str | None = None) -> Iterator[str]:
    """Just the texts of a file. `encoding` is the code page of one that is not Unicode."""
    with _opened(path, encoding, column) as (table, place):
        yield from (text_of(row[place]) for row in table)


@contextmanager
def _opened(path: StrPath, encoding: str, column: str | None) -> Iterator[tuple[Table, int]]:
    # A number is no help in finding the header: it would find a row with that id.
    name = None if column and column.isdecimal() else column
    with open_table(path, encoding=encoding, column=name) as table:
        yield table, _place(table, column, path)


def _scored(scorer: TextScorer, table: Table, place: int) -> Iterator[list[Sequence[Any]]]:
    with progress.task("Scoring texts") as advance:
        for rows in scorer.batches(table):
            columns = list(zip(*rows, strict=True))
            yield [*columns, *scorer.score(list(map(text_of, columns[place])))]
            advance(len(rows))


def _place(table: Table, column: str | None, path: StrPath) -> int:
    """The column of that name or number; by default the only one, or the one named `text`."""
    columns, wanted = table.columns, column or "text"
    if column is None and len(columns) == 1:
        return 0
    found = names.places(wanted, columns)
    if len(found) == 1:
        return found[0]
    if not found and wanted.isdecimal() and 0 < int(wanted) <= len(columns):
        return int(wanted) - 1
    raise ConnoteError(
        f"{name_of(path)} has {len(found) or 'no'} column{'s' * bool(found)} named '{wanted}'."
        f"{'' if found else did_you_mean(wanted, columns)} With --text, give the name or the"
        f" number of one of these: {', '.join(name[:40] for name in columns)}."
    )


def _free_names(columns: list[str]) -> list[str]:
    """Our columns' names. Case doesn't tell names apart in Excel, SPSS or SQL."""
    taken = {name.strip().lower() for name in columns}

    def free(name: str) -> str:
        return free(_PREFIX + name) if name in taken else name

    return list(map(free, TextScore._fields))


def _is_input(destination: Path, path: StrPath) -> bool:
    return str(path) != "-" and destination.samefile(path)
