"""Read JSON Lines, or a JSON array."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from connote import ConnoteError, limits
from connote.tables import Grid, Lines, NumberedRow, Source, decode


class _Number(float):
    """A number that prints as it was written: `1.10`, `1e400`."""

    def __init__(self, written: str) -> None:
        self._written = written

    def __str__(self) -> str:
        return self._written


_decode = json.JSONDecoder(parse_float=_Number).decode
_Records = Iterable[tuple[int, dict[str, Any]]]


def parse_object(line: str) -> dict[str, Any] | None:
    """The JSON object on the line, if that is what it holds."""
    try:
        value = _decode(line)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def jsonl_grid(lines: Lines) -> Grid:
    """A row for each line."""
    return _grid(lines.source, lambda: _records(lines), lines)


def opens_array(lines: Lines) -> bool:
    """Whether a file is a JSON array, judged by its start: all of it may be one long line."""
    with lines.source.open() as stream:
        start = stream.peek().decode(lines.encoding, "ignore").lstrip("\ufeff \t\r\n")
    if lines.source.suffix == ".json":
        return start.startswith("[")
    return lines.source.suffix != ".txt" and bool(re.match(r'\[\s*\{\s*"', start))


def array_grid(lines: Lines) -> Grid:
    """A row for each item. One that is no object is a text. The file is held in memory."""
    with lines.source.open() as stream:
        content = decode(stream.read(), lines.encoding, lines.where, is_sure=True)
    try:
        items = _decode(content)
    except (ValueError, RecursionError) as error:
        raise ConnoteError(f"{lines.where} is not valid JSON ({error}). Save it again.") from error
    records = [item if isinstance(item, dict) else {"text": item} for item in items]
    return _grid(lines.source, lambda: enumerate(records, 1), None)


def _grid(source: Source, records: Callable[[], _Records], lines: Lines | None) -> Grid:
    """A header of every key in the file, then the values. A key that a row lacks is None."""
    columns: dict[str, Any] = {}
    for number, record in records():
        columns |= record
        if len(columns) > limits.MAX_JSON_KEYS:
            raise ConnoteError(
                f"{source.where}, line {number}: more than {limits.MAX_JSON_KEYS:,} different keys,"
                " which is connote's limit. Put those that vary inside an object of their own."
            )

    def rows() -> Iterator[NumberedRow]:
        yield 0, list(columns)
        for number, record in records():
            yield number, list(map(record.get, columns))

    return Grid(source, "jsonl", rows, lines, has_own_header=True)


def _records(lines: Lines) -> _Records:
    for number, line in enumerate(lines, 1):
        if (record := parse_object(line)) is not None:
            yield number, record
        elif line.strip():
            raise ConnoteError(
                f"{lines.where}, line {number}: not a JSON object."
                ' Write one whole object a line, such as {"text": "..."}, or an array.'
            )
