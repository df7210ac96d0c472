"""JSON Lines."""

import json
import math
from collections.abc import Iterator
from typing import Any, BinaryIO, ClassVar, TextIO

import attrs

from connote import Language, Rows
from connote.tables import ExtendedTable, Grid, Lines, Wanted
from connote_formats.tables.jsonl.records import array_grid, jsonl_grid, opens_array, parse_object
from connote_formats.tables.typed_rows import typed_rows

_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=str)


@attrs.frozen
class Jsonl:
    """An object for each row, with the lexicon file's columns. An empty cell is null."""

    name: ClassVar[str] = "jsonl"
    extensions: ClassVar[tuple[str, ...]] = (".jsonl", ".ndjson")
    is_lexicon_file: ClassVar[bool] = True

    def write(self, rows: Rows, language: Language, file: TextIO) -> None:
        header, cells = typed_rows(rows, language)
        file.writelines(_encode(dict(zip(header, row, strict=True))) + "\n" for row in cells)

    def write_table(self, table: ExtendedTable, file: BinaryIO) -> None:
        """One object a row. A line of JSON stays as it was, up to its closing brace."""
        table.check_distinct_names()
        file.writelines(f"{line}\n".encode(errors="backslashreplace") for line in _lines(table))

    def read_lines(self, lines: Lines, delimiter: str | None, wanted: Wanted) -> Grid | None:
        """A file is JSON by its name or, unless it is a .txt, by how it starts."""
        if opens_array(lines):
            return array_grid(lines)
        suffix, first = lines.source.suffix, next(filter(str.strip, lines), "")
        if suffix in (*self.extensions, ".json") or (suffix != ".txt" and parse_object(first)):
            return jsonl_grid(lines)
        return None


def _lines(table: ExtendedTable) -> Iterator[str]:
    header, lines = table.header, table.source.grid.lines
    if table.source.format != "jsonl" or lines is None:
        for cells, added in table.rows():
            yield _encode(dict(zip(header, [*cells, *added], strict=True)))
        return
    records = filter(str.strip, lines)
    for batch in table.batches:
        for line, *values in zip(batch.aligned(records), *batch.added, strict=True):
            start = line.strip().removesuffix("}").rstrip()
            ours = _encode(dict(zip(table.added_names, values, strict=True)))
            yield ours if start == "{" else f"{start}, {ours[1:]}"


def _encode(record: dict[str, Any]) -> str:
    try:
        return _ENCODER.encode(record)
    except ValueError:
        return _ENCODER.encode(_finite(record))


def _finite(value: Any) -> Any:
    """JSON has no number for NaN, which becomes null, or for infinity, which becomes a text."""
    if isinstance(value, dict):
        return {key: _finite(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_finite, value))
    if isinstance(value, float) and not math.isfinite(value):
        return None if math.isnan(value) else str(value)
    return value
