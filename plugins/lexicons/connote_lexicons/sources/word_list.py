"""Anyone's table of translations: English in one column, and their language in the next."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

import attrs

from connote import ConnoteError, Language, Network, language_of
from connote.tables import TableOptions, is_missing, open_table, unprotect
from connote_lexicons.sources.grammar_words import grammar_in
from connote_lexicons.sources.lines import with_words
from connote_lexicons.sources.translations import forms_in, network_of
from connote_lexicons.sources.triples import Triples

ENGLISH_SHARE = 0.5
"""The English column has at least this share of cells that an English dictionary lists."""

_SAMPLE = 300
_HEAD = 10
"""A sheet's header is among this many rows."""
_HEADINGS = frozenset({"english", "en", "eng", "english word", "gloss", "meaning", "source"})
_LABELS = re.compile(r"[-+−]?[\d.,]*|pos|neg|neu|positive|negative|neutral", re.IGNORECASE)
_PAIR = re.compile(r"(\d+[\t,;])? *([^ \t,;|<{\d]+ +){0,3}[^ \t,;|<{\d]* *[\t,;][^|<{\d]{0,200}")
"""A line that has up to four words before its delimiter, perhaps after a row's number."""
_WORKBOOKS = (".xlsx", ".xls", ".ods")

Row = list[str]


@attrs.frozen
class WordList(TableOptions):
    """A table of your own with two columns: English, and its translation.

    A cell may hold several words, with commas, semicolons or slashes between them.
    """

    name: ClassVar[str] = "word-list"
    path: Path
    language: Language | None = None
    """By default, the recipe's."""

    @classmethod
    def claims(cls, path: Path, head: bytes) -> bool:
        if path.suffix.lower() in _WORKBOOKS:
            return True
        text = head.replace(b"\0", b"").decode("ascii", "ignore")
        lines = [line for line in text.splitlines() if line.strip(" \t,;")]
        if _sheet_in([re.split(r'[" ]*[\t,;][" ]*', line.strip('" ')) for line in lines[:_HEAD]]):
            return True
        # Other formats have markup, numbers or a relation's name where this has two words.
        pairs = sum(bool(_PAIR.fullmatch(line)) for line in lines)
        return pairs > len(lines) / 2 and not Triples.claims(path, head)

    def read(self, language: Language) -> Network:
        language = self.language or language
        return with_words(network_of(self.name, language, self._pairs(language)), self.path)

    def grammar(self, language: Language) -> dict[str, list[str]]:
        is_own = self.language is None or self.language.code == language.code
        return grammar_in(self._pairs(language), language) if is_own else {}

    def _pairs(self, language: Language) -> list[tuple[str, str]]:
        rows = _rows(self, language)
        if sheet := _sheet_in(rows):
            start, english, own = sheet
            if not any(row[own] for row in rows[start:]):
                raise ConnoteError(f"{self.path} has nothing in its column `translation` yet.")
        else:
            english, own = _columns(rows, language, self.path)
            headers = (i + 1 for i, row in enumerate(rows[:5]) if _is_header(row, english, own))
            start = next(headers, 0)
            if self.header is not None:
                start = start or 1 if self.header else 0
        return [(row[english], row[own]) for row in rows[start:] if row[english] and row[own]]


def _sheet_in(rows: list[Row]) -> tuple[int, int, int] | None:
    """In a sheet of `connote review --translate`: the first row of words, and the two columns.

    Its `meaning` is never a translation, also where somebody has renamed that column.
    """
    for place, row in enumerate(rows[:_HEAD]):
        names = [cell.lower() for cell in row]
        if "english" in names and "translation" in names:
            return place + 1, names.index("english"), names.index("translation")
        if names[:2] == ["english", "meaning"] and len(names) > 2:
            return place + 1, 0, 2
    return None


def _rows(source: WordList, language: Language) -> list[Row]:
    """Every filled row, the header too, at one width."""
    options = {it: getattr(source, it) for it in ("sheet", "delimiter", "encoding")}
    with open_table(source.path, language=language, header=False, **options) as table:
        if table.format == "txt":
            lines = [cells[0] for cells in table]
            delimiter = max("\t;,", key=lambda it: sum(it in line for line in lines))
            raw = [line.split(delimiter, -1 if delimiter == "\t" else 1) for line in lines]
        else:
            raw = [table.columns, *table] if table.format == "jsonl" else list(table)
    width = max(map(len, raw), default=0)
    rows = [list(map(_text, row)) for row in raw]
    return [row + [""] * (width - len(row)) for row in rows if any(row)]


def _text(cell: object) -> str:
    """A program's mark for no value, such as `#N/A`, is blank. But *nan* and *None* are words."""
    text = unprotect("" if cell is None else str(cell)).strip()
    could_be_word = text.isalpha() and (text.islower() or text.istitle())
    return "" if is_missing(text) and not could_be_word else text


def _columns(rows: list[Row], language: Language, path: Path) -> tuple[int, int]:
    """The places of the English column and of the language's."""
    columns = [[it for it in column if it] for column in zip(*rows, strict=True)]
    of_words = [i for i, column in enumerate(columns) if _holds_words(column)]
    if len(of_words) < 2:
        raise ConnoteError(
            f"{path} is no word list, which has two columns of words: English, and its "
            "translation. A table of words and their labels goes after --seeds or --corrections."
        )
    header = rows[0]
    named = [i for i in of_words if language_of(header[i]).code == language.code]
    share = {i: _english_share(columns[i]) for i in of_words if i not in named[:1]}
    english = next((i for i in share if share[i] > 0.9 * max(share.values())), of_words[0])
    if share[english] < ENGLISH_SHARE:
        raise ConnoteError(
            f"{path} has no column of English words. Put English in the first column, "
            f"and {language.name} in the second."
        )
    others = named or [i for i in of_words if i != english]
    return english, others[0]


def _holds_words(column: Sequence[str]) -> bool:
    return sum(not _LABELS.fullmatch(it) for it in column) > max(len(column) / 2, 0)


def _english_share(column: Sequence[str]) -> float:
    sample = column[:: len(column) // _SAMPLE + 1]
    words = [it for cell in sample for form in forms_in(cell) for it in form.lower().split()]
    lemma_of = language_of("en").listed_lemma
    return sum(lemma_of(word) is not None for word in words) / max(len(words), 1)


def _is_header(row: Row, english: int, own: int) -> bool:
    return row[english].lower() in _HEADINGS or row[own].lower() in ("translation", "word")
