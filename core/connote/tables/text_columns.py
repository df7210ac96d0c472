"""From a row to its text, which may lie inside an object or be spread over several columns."""

from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from typing import Any, Protocol

from connote.errors import ConnoteError
from connote.tables import names
from connote.tables.grid import Grid, text_of
from connote.tables.values import is_missing

TextColumns = str | Sequence[str] | None
"""The name or number of the texts' column, or those of several; None for the usual one."""

_PARAGRAPH_BREAK = "\n\n"
"""It ends a sentence even before a small letter, where one line break would be a wrapped line."""


class _Table(Protocol):
    @property
    def columns(self) -> list[str]: ...
    @property
    def grid(self) -> Grid: ...
    def __iter__(self) -> Iterator[list[Any]]: ...
    def text_column(self, column: str | None) -> int: ...


def listed(columns: TextColumns) -> list[str]:
    return [columns] if isinstance(columns, str) else list(columns or ())


def text_getter(table: _Table, columns: TextColumns) -> Callable[[list[Any]], str]:
    """See `Table.texts_of`."""
    getters = [_one_text_getter(table, name) for name in listed(columns) or [""]]
    if len(getters) == 1:
        return getters[0]
    return lambda row: _PARAGRAPH_BREAK.join(filter(None, [getter(row) for getter in getters]))


def nested_getter(table: _Table, name: str) -> Callable[[list[Any]], Any] | None:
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


def _one_text_getter(table: _Table, name: str) -> Callable[[list[Any]], str]:
    value_in = nested_getter(table, name)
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
