"""Reading connote's own lexicon file. docs/files.md describes it."""

import math
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from connote import data
from connote.errors import ConnoteError
from connote.framework.registry import language_of
from connote.model.arrays import Flags
from connote.model.language import Language
from connote.model.polarity import Polarity, contradicts
from connote.model.rows import Rows
from connote.model.scores import Scores
from connote.tables import names, read_columns
from connote.tables.grid import text_of
from connote.tables.other_lexicons import warn_of_overruled
from connote.tables.table import glance

COLUMNS = ("word", "polarity", "score", "confidence", "basis")
_TEXT_COLUMNS = ("word", "polarity", "basis", "settings", "language", "pos", "concept", "gloss")
_LONGEST_BASIS = 100
"""Every row of the array takes as much room as the longest."""

Columns = dict[str, NDArray[Any]]
"""Strings, or else numbers, with NaN for an empty cell and infinity for one that is no number."""


class LexiconFile(NamedTuple):
    """What a file holds."""

    rows: Rows
    language: str
    """Its code, if the file states one."""
    settings: str | None = None
    """The cell of that column, and None if there is no such column."""


def read_lexicon_file(
    path: Path, language: Language | None = None, **options: Any
) -> LexiconFile | None:
    """A lexicon in connote's columns, or None if the file has others.

    Further columns of numbers become details. Others, such as a user's notes, are passed over.
    `language` chooses the legacy code page, in place of the one that the file states.
    """
    found = _as_written(path) or _as_resaved(path, language, options)
    if found is None:
        return None
    columns, lines = found
    if "pos" in columns:
        raise ConnoteError(f"{path} has several rows for a word. Build it again without --by.")
    columns, lines = _without_repeats(columns, lines, path)
    rows = _rows(columns, lines, path)
    code, settings = (
        next(filter(None, columns.get(it, ())), "") for it in ("language", "settings")
    )
    return LexiconFile(rows, code, settings if "settings" in columns else None)


def _as_written(path: Path) -> tuple[Columns, Sequence[int]] | None:
    """The columns and line numbers of a file that is as connote wrote it. This way is fast."""
    if path.suffix.lower() == ".xlsx":
        return None
    with data.open_binary(path) as file:
        if not file.peek().startswith("\t".join(COLUMNS).encode()):
            return None
        content = file.read()
    try:
        text = unicodedata.normalize("NFC", content.decode())
        header, *lines = text.removesuffix("\n").split("\n")
        if not lines or "\r" in text or '\t"' in text:
            return None
        fields = [(it, object if it in _TEXT_COLUMNS else "S32") for it in header.split("\t")]
        table = np.loadtxt(lines, fields, comments=None, delimiter="\t", ndmin=1)
        columns = {name: table[name] for name, _ in fields}
        for name in columns.keys() - _TEXT_COLUMNS:
            columns[name] = np.where(table[name] == b"", b"nan", table[name]).astype(float)
    except ValueError:
        return None
    is_tidy = len(table) == len(lines) and all(it and it == it.strip() for it in columns["word"])
    return (columns, range(2, len(lines) + 2)) if is_tidy else None


def _as_resaved(
    path: Path, language: Language | None, options: dict[str, Any]
) -> tuple[Columns, Sequence[int]] | None:
    """The same, after an editor or a spreadsheet. The file's own language gives the code page."""
    try:
        with glance(path, "basis", **options) as table:
            if not all(names.places(it, table.columns) for it in COLUMNS):
                return None
            first = next(filter(any, table), [])
            stated = [first[it] for it in names.places("language", table.columns) if first]
    except ConnoteError:
        return None  # The reader of other tables will say what is wrong.
    language = language or language_of("".join(map(text_of, stated)).strip())
    header, rows = read_columns(path, COLUMNS, language=language, **options)
    columns: Columns = {}
    for place, name in enumerate(header):
        cells = [row[place] for _, row in rows]
        columns[name] = (
            np.array(cells, object) if name in _TEXT_COLUMNS else np.array([*map(_number, cells)])
        )
    columns["polarity"] = np.array([it.lower() for it in columns["polarity"]], object)
    return columns, [line for line, _ in rows]


def _without_repeats(
    columns: Columns, lines: Sequence[int], path: Path
) -> tuple[Columns, Sequence[int]]:
    words = columns["word"]
    if len(set(words)) == len(words):
        return columns, lines
    places: dict[str, int] = {}
    for place, word in enumerate(words):
        first = places.setdefault(word, place)
        if any(str(columns[name][first]) != str(columns[name][place]) for name in COLUMNS):
            raise ConnoteError(
                f"{path}, line {lines[place]}: '{word:.30}' already has another row; keep one."
            )
    kept = list(places.values())
    return {name: it[kept] for name, it in columns.items()}, [lines[it] for it in kept]


def _rows(columns: Columns, lines: Sequence[int], path: Path) -> Rows:
    def refuse(faulty: Flags, problem: str) -> None:
        if faulty.any():
            place = int(faulty.argmax())
            problem = problem.replace("{}", columns["polarity"][place][:30])
            raise ConnoteError(f"{path}, line {lines[place]}: {problem}.")

    words, basis = columns["word"].tolist(), columns["basis"]
    polarity = columns["polarity"].astype("U10")
    numbers = {name: it for name, it in columns.items() if name not in _TEXT_COLUMNS}
    score, confidence, known = (
        numbers.pop("score"),
        numbers.pop("confidence"),
        polarity != "unknown",
    )
    refuse(
        ~np.isin(polarity, list(Polarity)), f"the polarity '{{}}' is none of {', '.join(Polarity)}"
    )
    refuse(
        (known == np.isnan(score)) | (np.abs(score) > 1),
        "an unknown word has no score, and any other has one from -1 to 1",
    )
    refuse(np.abs(confidence - 0.5) > 0.5, "a confidence is empty, or a number from 0 to 1")
    refuse(known & (basis == ""), "a word with a polarity needs a basis, such as correction")
    if too_long := [it for it in set(basis) if len(it) > _LONGEST_BASIS]:
        refuse(basis == too_long[0], f"a basis has at most {_LONGEST_BASIS} characters")

    sign = (polarity == Polarity.POSITIVE) * 1 - (polarity == Polarity.NEGATIVE)
    if (edited := contradicts(score, sign)).any():
        first = int(edited.argmax())
        warn_of_overruled(f"{path}, line {lines[first]}", words[first], int(edited.sum()))
    details = {name: column for name, column in numbers.items() if not np.isinf(column).any()}
    opinion = details.pop("opinion", np.full(len(score), np.nan))
    scores = Scores(np.where(edited, sign, score), polarity, confidence, details, opinion=opinion)
    return Rows.of(words, scores, basis.astype(str))


def _number(cell: str) -> float:
    """NaN for an empty cell, and infinity for one that holds no number."""
    try:
        return math.inf if math.isnan(value := float(cell)) else value
    except ValueError:
        return math.inf if cell else math.nan
