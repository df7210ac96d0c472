"""connote's own lexicon file: UTF-8, tabs, no quoting. docs/formats.md describes it."""

from __future__ import annotations

import math
from pathlib import Path
from typing import ClassVar, TextIO

import attrs
import numpy as np

from connote import data
from connote.arrays import Floats
from connote.errors import ConnoteError
from connote.language import Language
from connote.polarity import Basis, Polarity
from connote.rows import Rows
from connote.scores import Scores

COLUMNS = ("word", "polarity", "score", "confidence", "basis")


@attrs.frozen
class Tsv:
    """connote's own lexicon file, which `score`, `apply` and `connote.load` read back."""

    name: ClassVar[str] = "tsv"
    extensions: ClassVar[tuple[str, ...]] = (".tsv",)

    def write(self, rows: Rows, language: Language, file: TextIO) -> None:
        columns = rows.as_text(language)
        file.write("\t".join(columns) + "\n")
        file.writelines("\t".join(cells) + "\n" for cells in zip(*columns.values(), strict=True))


def read_lexicon_file(path: Path) -> tuple[Rows, str]:
    """The rows of a lexicon file, and the code of its language if it states one."""
    from connote.tables import decode

    text = decode(data.read_bytes(path), "cp1252", path).replace("\r\n", "\n")
    header, *lines = (line.split("\t") for line in text.split("\n"))
    if tuple(header[: len(COLUMNS)]) != COLUMNS:
        raise ConnoteError(f"{path} is no lexicon file: it should start '{' '.join(COLUMNS)}'.")
    table = []
    for number, cells in enumerate(lines, 2):
        if any(cells):
            row = dict(zip(header, cells, strict=False))
            try:
                table.append(_parse(row))
            except ValueError as error:
                raise ConnoteError(f"{path}, line {number}: {error}.") from error
    raise NotImplementedError
