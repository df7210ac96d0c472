"""JSON Lines."""

import json
from typing import BinaryIO, ClassVar, TextIO

import attrs

from connote import Language, Rows
from connote.tables import writing
from connote_lexicons.writers.typed_rows import typed_rows


@attrs.frozen
class Jsonl:
    """An object for each row, with the lexicon file's columns. An empty cell is null."""

    name: ClassVar[str] = "jsonl"
    extensions: ClassVar[tuple[str, ...]] = (".jsonl", ".ndjson")
    is_lexicon_file: ClassVar[bool] = True

    def write(self, rows: Rows, language: Language, file: TextIO) -> None:
        header, cells = typed_rows(rows, language)
        encode = json.JSONEncoder(ensure_ascii=False).encode
        file.writelines(encode(dict(zip(header, row, strict=True))) + "\n" for row in cells)

    def write_table(self, table: writing.ExtendedTable, file: BinaryIO) -> None:
        writing.write_jsonl(table, file)
