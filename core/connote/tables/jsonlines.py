"""Read JSON Lines."""

import json
from collections.abc import Iterator
from typing import Any

from connote.errors import ConnoteError
from connote.tables.grid import Grid, RawRow
from connote.tables.lines import Lines


def parse_object(line: str) -> dict[str, Any] | None:
    """The JSON object on the line, if that is what it holds."""
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def jsonl_grid(lines: Lines) -> Grid:
    """A header of every key in the file, then the values. A key that a row lacks is None."""
    columns = list(dict.fromkeys(key for _, record in _records(lines) for key in record))

    def rows() -> Iterator[RawRow]:
        yield 0, list(columns)
        for number, record in _records(lines):
            yield number, [record.get(column) for column in columns]

    return Grid(lines.where, "jsonl", rows)


def _records(lines: Lines) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in enumerate(lines, 1):
        if (record := parse_object(line)) is not None:
            yield number, record
        elif line.strip():
            raise ConnoteError(
                f"{lines.where}, line {number}: not a JSON object."
                ' Write one whole object a line, such as {"text": "..."}.'
            )
