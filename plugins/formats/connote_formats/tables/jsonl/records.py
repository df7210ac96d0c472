"""Read JSON Lines."""

import json
from collections.abc import Iterator
from typing import Any

from connote import ConnoteError, limits
from connote.tables import Grid, Lines, NumberedRow


class _Number(float):
    """A number that prints as it was written: `1.10`, `1e400`."""

    def __init__(self, written: str) -> None:
        self._written = written

    def __str__(self) -> str:
        return self._written


_decode = json.JSONDecoder(parse_float=_Number).decode


def parse_object(line: str) -> dict[str, Any] | None:
    """The JSON object on the line, if that is what it holds."""
    try:
        value = _decode(line)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def jsonl_grid(lines: Lines) -> Grid:
    """A header of every key in the file, then the values. A key that a row lacks is None."""
    columns: dict[str, Any] = {}
    for number, record in _records(lines):
        columns |= record
        if len(columns) > limits.MAX_JSON_KEYS:
            raise ConnoteError(
                f"{lines.where}, line {number}: more than {limits.MAX_JSON_KEYS:,} different keys,"
                " which is connote's limit. Put those that vary inside an object of their own."
            )

    def rows() -> Iterator[NumberedRow]:
        yield 0, list(columns)
        for number, record in _records(lines):
            yield number, list(map(record.get, columns))

    return Grid(lines.source, "jsonl", rows, lines, has_own_header=True)


def _records(lines: Lines) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in enumerate(lines, 1):
        if (record := parse_object(line)) is not None:
            yield number, record
        elif line.strip():
            raise ConnoteError(
                f"{lines.where}, line {number}: not a JSON object."
                ' Write one whole object a line, such as {"text": "..."}.'
            )
