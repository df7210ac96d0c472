"""JSON Lines."""

import json
from typing import ClassVar, TextIO

import attrs

from connote import Language, Rows


@attrs.frozen
class Jsonl:
    """An object for each row, with the lexicon file's columns. An empty cell is null."""

    name: ClassVar[str] = "jsonl"
    extensions: ClassVar[tuple[str, ...]] = (".jsonl", ".ndjson")

    def write(self, rows: Rows, language: Language, file: TextIO) -> None:
        columns, numbers = rows.as_text(language), {"score", "confidence", *rows.scores.details}
        encode = json.JSONEncoder(ensure_ascii=False).encode
        for cells in zip(*columns.values(), strict=True):
            row = {
                name: (float(cell) if name in numbers else cell) if cell else None
                for name, cell in zip(columns, cells, strict=True)
            }
            file.write(encode(row) + "\n")
