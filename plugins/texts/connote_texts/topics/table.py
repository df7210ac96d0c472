"""Read a user's topics: a list, or a table of topics and their words."""

import re
from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from pathlib import Path
from string import punctuation
from typing import Any
from unicodedata import normalize

from connote import ConnoteError, Language
from connote.tables import HEAD, open_table, text_of, unprotect

_FILE = re.compile(r"[^,]*\.(csv|tsv|txt|xlsx?|ods|jsonl?|parquet|gz|zip)", re.IGNORECASE)
_SEPARATORS = re.compile(r"[,;|\t\r\n，、；،]")
_COLON = re.compile(r"[:：](?!//)")
_TOPIC = re.compile(r"(topic|theme|aspect|categor(y|ie))s?", re.IGNORECASE)
_WORDS = re.compile(r"((key ?)?word|term|synonym)s?[ _]?\d*|", re.IGNORECASE)


def topics_of(given: Any, language: Language) -> dict[str, list[str]]:
    """Each topic's words, from a file, names with commas between, a list or a mapping."""
    where, pairs = "--about", list[tuple[Any, Any]]()
    if isinstance(given, PathLike) or (isinstance(given, str) and _is_file(given)):
        where, pairs = str(given), list(_rows(Path(given), language))
    elif isinstance(given, Mapping):
        pairs = list(given.items())
    else:
        pairs = [(name, ()) for name in _listed(given)]
    topics: dict[str, list[str]] = {}
    names: dict[str, str] = {}
    for typed, words in pairs:
        if (name := plain(typed)).strip(punctuation):
            name = names.setdefault(language.fold(name), name)
            topics.setdefault(name, []).extend(_listed(words))
    if not topics:
        raise ConnoteError(f"{where} names no topic. Give some, such as service,price.")
    return topics


def _is_file(given: str) -> bool:
    """*service* is a topic even beside a file of that name."""
    is_path = "/" in given and "," not in given and Path(given).exists()
    return is_path or _FILE.fullmatch(given) is not None


def _listed(words: Any) -> list[str]:
    is_list = isinstance(words, Iterable) and not isinstance(words, str)
    return list(filter(None, map(plain, words if is_list else _SEPARATORS.split(text_of(words)))))


def plain(word: object) -> str:
    """A name or a word without its spare spaces."""
    return normalize("NFC", " ".join(text_of(word).split()))


def _rows(path: Path, language: Language) -> Iterator[tuple[str, list[str]]]:
    """Under a header, the columns `topic` and `words` count. Without one, a line is a list."""
    with open_table(path, column="topic", header=False, language=language) as table:
        rows = [(line, list(map(_as_typed, cells))) for line, cells in table.grid.rows()]
    rows = [(line, cells) for line, cells in rows if any(cells)]
    top = next((place for place, row in enumerate(rows[:HEAD]) if _is_header(row[1])), None)
    if top is None:
        for _, cells in rows:
            line = ",".join(cells)
            name, *words = _listed(_COLON.sub(",", line)) or [""]
            if len(rows) == 1 and words and not _COLON.search(line):
                raise ConnoteError(
                    f"{path} could be one topic with its words, or several topics. Give each topic"
                    " a line, with a colon before its words."
                )
            yield name, words
        return
    header = rows[top][1]
    topic = next(column for column, cell in enumerate(header) if _TOPIC.fullmatch(cell))
    others = {column for column, cell in enumerate(header) if not _WORDS.fullmatch(cell)}
    if len(others) == len(header) > 1:
        raise ConnoteError(f"{path} has no column `words`. Head the topics' words so, or add it.")
    for number, cells in rows[top + 1 :]:
        name = "".join(cells[topic : topic + 1])
        words = _listed(",".join(cell for at, cell in enumerate(cells) if at not in others))
        if words and not name:
            raise ConnoteError(f"{path}, line {number}: '{words[0]}' has no topic. Fill it in.")
        yield name, words


def _is_header(cells: list[str]) -> bool:
    """*Theme* may be a topic, so it heads a column only beside one of words."""
    has_words = any(cell and _WORDS.fullmatch(cell) for cell in cells)
    return any(
        cell.lower() in ("topic", "topics") or (has_words and _TOPIC.fullmatch(cell))
        for cell in cells
    )


def _as_typed(cell: object) -> str:
    """A list, which JSON and Parquet may have, is given commas."""
    return ",".join(_listed(cell)) if isinstance(cell, list) else unprotect(text_of(cell)).strip()
