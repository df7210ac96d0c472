"""connote's own lexicon file: UTF-8, tabs and no quoting. docs/formats.md describes it."""

import logging
import math
import re
import unicodedata
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import numpy as np

from connote import data
from connote.errors import ConnoteError
from connote.model.arrays import Floats
from connote.model.polarity import Polarity
from connote.model.rows import Rows
from connote.model.scores import Scores

COLUMNS = ("word", "polarity", "score", "confidence", "basis")
_HEAD_BYTES = 1 << 12
_POLARITIES = frozenset(Polarity)

_log = logging.getLogger(__name__)


def read_lexicon_file(path: Path, language: str = "") -> tuple[Rows, str]:
    """The rows of a lexicon file, and the code of its language if it states one.

    Further columns of numbers become details. Others, such as a user's notes, are passed over.
    `language` chooses the legacy code page, in place of the one that the file states.
    """
    header, lines = _cells(path, language)
    if "pos" in header:
        raise ConnoteError(f"{path} has several rows for a word. Build it again without --by.")
    rows: dict[str, list[str]] = {}
    for number, cells in lines:
        try:
            _check(*cells[1 : len(COLUMNS)])
            if rows.setdefault(cells[0], cells) != cells:
                raise ValueError(f"'{cells[0]:.30}' already has another row; keep one of them")
        except ValueError as error:
            raise ConnoteError(f"{path}, line {number}: {error}.") from error
    columns = {name: [row[i] for row in rows.values()] for i, name in enumerate(header)}
    details = {}
    for name in header[len(COLUMNS) :]:
        with suppress(ValueError):
            details[name] = _numbers(columns[name])
    details.pop("language", None)  # `nan` is Min Nan
    score, confidence = _numbers(columns["score"]), _numbers(columns["confidence"])
    polarity = np.array(columns["polarity"], str)
    edited = np.where(score > 0, polarity == "negative", (score < 0) & (polarity == "positive"))
    if edited.any():
        word = columns["word"][edited.argmax()]
        _log.warning(
            "%s: where a score contradicts its label, as for '%s', the label counts.", path, word
        )
    opinion = details.pop("opinion", np.full(len(score), np.nan))
    scores = Scores(np.where(edited, -score, score), polarity, confidence, details, opinion=opinion)
    language = next(filter(None, columns.get("language", ())), "")
    return Rows.of(columns["word"], scores, np.array(columns["basis"], str)), language


def _cells(path: Path, language: str) -> tuple[list[str], list[tuple[int, list[str]]]]:
    """The header and the numbered rows. Only what a spreadsheet saved needs the table reader."""
    from connote.framework.registry import language_of
    from connote.tables import decode, read_columns

    content = b"" if path.suffix == ".xlsx" else data.read_bytes(path)
    encoding = language_of(language or _stated_language(content)).encoding
    text = unicodedata.normalize("NFC", decode(content, encoding, path))
    if not text.startswith("\t".join(COLUMNS)) or re.search(r"\t(−|-?\d,)\d", text):
        return read_columns(path, COLUMNS, encoding)
    first, *lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    width = len(header := first.split("\t"))
    filled = ((number, line) for number, line in enumerate(lines, 2) if line.strip())
    padding = "\t" * width  # editors trim tabs
    return header, [(number, (line + padding).split("\t", width)[:-1]) for number, line in filled]


def _stated_language(content: bytes) -> str:
    """The first row's language. It is in ASCII, so it can be read before the file is decoded."""
    lines = content[:_HEAD_BYTES].lower().replace(b'"', b"").splitlines()
    rows = [re.split(rb"[\t,;]", line)[::-1] for line in lines]  # words may hold commas
    stated = (dict(zip(*pair, strict=False)).get(b"language") for pair in pairwise(rows))
    return next(filter(None, stated), b"").decode("ascii", "ignore")


def _numbers(cells: list[str]) -> Floats:
    return np.array([float(cell) if cell else math.nan for cell in cells])


def _check(polarity: str, score: str, confidence: str, basis: str) -> None:
    if polarity not in _POLARITIES:
        raise ValueError(f"the polarity '{polarity:.30}' is none of {', '.join(Polarity)}")
    known = polarity != "unknown"
    if known != bool(score) or not _within(-1, score):
        raise ValueError("an unknown word has no score, and any other has one from -1 to 1")
    if not _within(0, confidence):
        raise ValueError("a confidence is empty, or a number from 0 to 1")
    if known and not basis:
        raise ValueError("a word with a polarity needs a basis, such as correction")


def _within(lowest: int, cell: str) -> bool:
    try:
        return not cell or lowest <= float(cell) <= 1
    except ValueError:
        return False
