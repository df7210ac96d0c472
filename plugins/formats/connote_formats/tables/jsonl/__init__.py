"""JSON Lines."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import BinaryIO, ClassVar, TextIO

import attrs

from connote import ConnoteError, Language, Rows
from connote.tables import ExtendedTable, Grid, Lines, Wanted
from connote_formats.tables.jsonl.records import jsonl_grid, parse_object
from connote_formats.tables.typed_rows import typed_rows

_encode = json.JSONEncoder(ensure_ascii=False, default=str).encode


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
        name, uses = Counter(table.header).most_common(1)[0]
        if uses > 1:
            raise ConnoteError(
                f"{uses} columns are named '{name}', and JSON keeps one. Rename them, or write csv."
            )
        file.writelines(f"{line}\n".encode(errors="backslashreplace") for line in _lines(table))

    def read_lines(self, lines: Lines, delimiter: str | None, wanted: Wanted) -> Grid | None:
        """A file is JSON Lines by its name or, unless it is a .txt, by its first line."""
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
    for line, (_, added) in zip(filter(str.strip, lines), table.rows(), strict=True):
        start = line.strip().removesuffix("}").rstrip()
        ours = _encode(dict(zip(table.added_names, added, strict=True)))
        yield ours if start == "{" else f"{start}, {ours[1:]}"
