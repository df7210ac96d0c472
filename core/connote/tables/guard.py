"""The one guard for outputs: nothing that a person made is replaced, unless they force it."""

import logging
import os
import re
import sys
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import attrs

from connote import data
from connote.data.reading import StrPath, head_of
from connote.errors import ConnoteError
from connote.tables import names
from connote.tables.grid import text_of
from connote.tables.options import AmbiguousTableError
from connote.tables.spreadsheets import unprotect
from connote.tables.table import Table, open_table

_LANGUAGE_KEY = re.compile(rb"(?m)^[^\t,;\n]{0,3} *language *=")  # perhaps after a byte-order mark


@attrs.frozen
class TableKind:
    """A kind of table that connote writes, so that it can tell its own file from a person's."""

    columns: Collection[str]
    """Every table of the kind has these. The last is the one by which to find its header."""
    restores: Callable[[str, Table], bool] = lambda name, table: False
    """Whether a further column of an earlier table holds nothing that a person added."""
    sheets: Collection[str | None] = ()
    """Those that the new file takes over from a workbook."""


def check_outputs(
    outputs: Iterable[Path | None],
    inputs: Iterable[StrPath] = (),
    *,
    kind: TableKind | None = None,
    starts: tuple[bytes, ...] = (),
    force: bool = False,
) -> None:
    """Refuse, before long work, outputs that can't be written or would replace someone's work.

    `kind` is that of the first output, if it is one of connote's tables. Of other outputs,
    an earlier one is known by having one of the `starts`.
    """
    read, written = list(inputs), list[Path]()
    for place, path in enumerate(outputs):
        if path is None or (path.exists() and not (path.is_file() or path.is_dir())):
            continue  # A device loses nothing, and to try a pipe would close it.
        if any(path.resolve() == it.resolve() or _is_same(path, it) for it in written):
            raise ConnoteError(f"{path} is another output too. Give each a file of its own.")
        written.append(path)
        if not force and path.is_file():
            if any(_is_same(path, it) for it in read):
                raise _would_be_lost(path, "is one of the inputs")
            if work := _work_in(path, None if place else kind):
                raise _would_be_lost(path, work)
            if starts and path.stat().st_size and not head_of(path).startswith(starts):
                raise _would_be_lost(path, "is another kind of file")
        with suppress(_Tried), data.atomic_write(path):
            raise _Tried


def check_polarities(path: Path, today: Iterable[tuple[str, str]]) -> None:
    """Refuse to replace a table that gives a word another polarity: someone may have typed it."""
    pairs = set(today)
    words = {word for word, _ in pairs}
    if not (path.is_file() and path.stat().st_size):
        return
    with glance(path, "polarity") as table:
        if table.columns[:2] != ["word", "polarity"]:
            raise _would_be_lost(path, "is another kind of file")
        for word, polarity, *_ in table:
            if (word := unprotect(text_of(word))) in words and (word, polarity) not in pairs:
                raise _would_be_lost(path, f"has another polarity for '{word}'")


def holds_recipe(path: Path) -> bool:
    """Whether a file is a recipe, by its name or its content."""
    with suppress(ConnoteError):
        return path.suffix.lower() == ".toml" or bool(_LANGUAGE_KEY.search(head_of(path)))
    return False


def _would_be_lost(path: Path, reason: str) -> ConnoteError:
    return ConnoteError(
        f"{path} {reason}, and would be lost. Choose another file, or give --force."
    )


def filled_columns(table: Table, among: Iterable[int]) -> Iterator[int]:
    """Those of some columns that hold anything. It reads no further than it must."""
    blank, rows = list(among), iter(table)
    while blank and (row := next(rows, None)) is not None:
        for column in [it for it in blank if text_of(row[it]).strip()]:
            blank.remove(column)
            yield column


class _Tried(BaseException):
    """Abandons a trial write, which leaves the file as it was."""


def _is_same(path: Path, other: StrPath) -> bool:
    try:
        status = os.fstat(sys.stdin.fileno()) if other == "-" else Path(other).stat()
        return os.path.samestat(path.stat(), status)
    except (OSError, ValueError):
        return False


def _work_in(path: Path, kind: TableKind | None) -> str | None:
    """What a person has put in an existing file, if anything."""
    if path.stat().st_size and holds_recipe(path):
        is_manifest = re.search(rb"(?m)^\[manifest\]", path.read_bytes())
        return None if is_manifest else "is a recipe that someone wrote"
    try:
        with glance(path, list(kind.columns)[-1] if kind else "polarity") as table:
            return _work_in_table(table, kind)
    except AmbiguousTableError:
        return "is a table that connote did not write"
    except ConnoteError:
        return None


def _work_in_table(table: Table, kind: TableKind | None) -> str | None:
    def has(*wanted: str) -> bool:
        return all(names.places(name, table.columns) for name in wanted)

    if kind is None:  # An earlier output in a plugin's format may be any table but these two.
        is_work = has("word", "correction") or has("polarity", "tokens")
        return "is a review or a scored table" if is_work else None
    if not has(*kind.columns):
        is_one_line = len(table.columns) == len(table.grid.head()) == 1
        return None if is_one_line else "is another kind of file"
    if added := sorted(table.grid.other_sheets.difference(kind.sheets)):
        return f"has the sheet '{added[0]}'"
    further = [
        place
        for place, name in enumerate(table.columns)
        if name not in kind.columns and not kind.restores(name, table)
    ]
    try:
        place = next(filled_columns(table, further), None)
    except ConnoteError:
        return "has been edited"
    return None if place is None else f"has answers in the column '{table.columns[place]}'"


@contextmanager
def glance(path: Path, column: str, **options: Any) -> Iterator[Table]:
    """Open a table quietly and in any encoding, to see its ASCII names and its blank cells."""
    logger = logging.getLogger("connote.tables")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        with open_table(path, column=column, **{"encoding": "latin-1", **options}) as table:
            yield table
    finally:
        logger.setLevel(level)
