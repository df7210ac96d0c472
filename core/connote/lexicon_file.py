"""connote's own lexicon file: UTF-8, tabs and no quoting. docs/formats.md describes it."""

import math
from pathlib import Path
from typing import ClassVar, TextIO

import attrs
import numpy as np

from connote import data
from connote.errors import ConnoteError
from connote.hooks import hookimpl
from connote.language import Language
from connote.polarity import Basis, Polarity
from connote.rows import Rows
from connote.scores import Scores

COLUMNS = ("word", "polarity", "score", "confidence", "basis")
_TEXT_COLUMNS = ("word", "polarity", "basis", "pos", "concept", "gloss", "language")
_POLARITIES, _BASES = frozenset(Polarity), frozenset({*Basis, ""})


@attrs.frozen
class Tsv:
    """connote's own lexicon file, which `score`, `apply` and `connote.load` read back."""

    name: ClassVar[str] = "tsv"
    extensions: ClassVar[tuple[str, ...]] = (".tsv",)

    def write(self, rows: Rows, language: Language, file: TextIO) -> None:
        columns = rows.as_text(language)
        file.write("\t".join(columns) + "\n")
        file.writelines("\t".join(cells) + "\n" for cells in zip(*columns.values(), strict=True))


@hookimpl
def connote_writers() -> list[type[Tsv]]:
    return [Tsv]


def read_lexicon_file(path: Path) -> tuple[Rows, str]:
    """The rows of a lexicon file, and the code of its language if it states one."""
    from connote.tables import decode

    lines = decode(data.read_bytes(path), "cp1252", path).replace("\r\n", "\n").split("\n")
    header = lines[0].split("\t")
    if tuple(header[: len(COLUMNS)]) != COLUMNS:
        raise ConnoteError(f"{path} is no lexicon file: it should start '{' '.join(COLUMNS)}'.")
    if "pos" in header:
        raise ConnoteError(f"{path} has several rows for a word. Build it again without --by.")
    texts: dict[str, list[str]] = {name: [] for name in header if name in _TEXT_COLUMNS}
    numbers: dict[str, list[float]] = {name: [] for name in header if name not in _TEXT_COLUMNS}
    for number, line in enumerate(lines[1:], 2):
        if not line.strip():
            continue
        row = dict.fromkeys(header, "") | dict(zip(header, line.split("\t"), strict=False))
        try:
            _check(row)
            for name, values in numbers.items():
                values.append(float(row[name] or math.nan))
        except ValueError as error:
            raise ConnoteError(f"{path}, line {number}: {error}.") from error
        for name, cells in texts.items():
            cells.append(row[name])
    columns = {name: np.array(values) for name, values in numbers.items()}
    score, confidence = columns.pop("score"), columns.pop("confidence")
    scores = Scores(score, np.array(texts["polarity"], str), confidence, columns)
    rows = Rows.of(texts["word"], scores, np.array(texts["basis"], str))
    return rows, next(iter(texts.get("language", ())), "")


def _check(row: dict[str, str]) -> None:
    if row["polarity"] not in _POLARITIES:
        raise ValueError(f"the polarity '{row['polarity']:.30}' is none of {', '.join(Polarity)}")
    if row["basis"] not in _BASES:
        raise ValueError(f"the basis '{row['basis']:.30}' is none of {', '.join(Basis)}")
    known = row["polarity"] != Polarity.UNKNOWN
    if known != bool(row["score"]) or not -1 <= float(row["score"] or 0) <= 1:
        raise ValueError("an unknown word has no score, and any other has one from -1 to 1")
    if known and not row["basis"]:
        raise ValueError("a word with a polarity needs a basis, such as correction")
