"""The most positive and negative texts, with their counted words marked."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from operator import itemgetter
from typing import Any

import numpy as np
import regex

from connote.characters import APOSTROPHE, UNSPACED
from connote.evaluation import ScoredFile
from connote.reports import excerpt
from connote.tables import parse_number, unprotect
from connote_findings.groups import Groups
from connote_findings.measures import Figures
from connote_findings.words import parse_terms

_QUOTED, _LONGEST_QUOTE = 5, 600
_CANDIDATES = 500
"""Far more than are quoted, since a text that is repeated is quoted once."""
_SPACED_LETTER = regex.compile(rf"(?!{UNSPACED})\w")
"""Emoji, and words in Chinese, Thai and the like, may stand right beside other letters."""
_SIGNS = {"positive": 1, "negative": -1}


class Extremes:
    """Keeps the rows with the highest and lowest scores as they pass."""

    def __init__(self) -> None:
        self._parsed, self._done = cache(parse_number), 0
        self._kept: dict[str, list[tuple[float, int, list[Any]]]] = {side: [] for side in _SIGNS}
        """On each side, the size of a score, the row's number and its cells; the largest first."""

    def add(self, rows: list[list[Any]], cells: Iterable[str]) -> None:
        """Look at the next rows, whose scores are in `cells`."""
        scores = np.array(list(map(self._parsed, map(str.strip, cells))), float)
        for side, kept in self._kept.items():
            sizes, least = _SIGNS[side] * scores, kept[-1][0] if len(kept) == _CANDIDATES else 0
            kept += [
                (sizes[it], self._done + int(it), rows[it]) for it in np.flatnonzero(sizes > least)
            ]
            kept[:] = sorted(kept, key=itemgetter(0), reverse=True)[:_CANDIDATES]
        self._done += len(rows)

    def describe(
        self, file: ScoredFile, text_of_row: Callable[[list[Any]], str], groups: Groups | None
    ) -> Figures:
        """The texts to quote on each side."""
        examples: dict[str, list[Figures]] = {side: [] for side in _SIGNS}
        for side, found in examples.items():
            for size, place, row in self._kept[side]:
                text = text_of_row(row)
                if text.strip() and all(example["text"] != text for example in found):
                    words = next(file.cells("words", [row])) if "words" in file.places else ""
                    example = {
                        "row": file.row_numbers[place],
                        "group": groups.names[groups.codes[place]] if groups else None,
                        "score": float(_SIGNS[side] * size),
                        "text": text,
                        "words": unprotect(words),
                    }
                    found.append(example)
                if len(found) == _QUOTED:
                    break
        return examples


def marked(text: str, words: str) -> list[tuple[str, str]]:
    """The start of a text in pieces, of which those that counted have their polarity.

    >>> marked("Sooo GOOOD, no?", "good +0.5")
    [('Sooo ', ''), ('GOOOD', 'positive'), (', no?', '')]
    """
    text = excerpt(text, _LONGEST_QUOTE)
    places = [place for place, letter in enumerate(text) for _ in _plain(letter)] + [len(text)]
    plain, parts, searched, done = "".join(map(_plain, text)), [], 0, 0
    for token, _, weight in parse_terms(words)[:_LONGEST_QUOTE]:
        if found := _find(_plain(token), plain, searched):
            start, end, searched = places[found.start()], places[found.end()], found.end()
            polarity = "positive" if weight > 0 else "negative"
            parts += [(text[done:start], ""), (text[start:end], polarity)]
            done = end
    return [part for part in [*parts, (text[done:], "")] if part[0]]


def _find(token: str, text: str, start: int) -> re.Match[str] | None:
    """As a whole word, or else as in a hashtag. A letter may be drawn out."""
    if not token.strip():
        return None
    runs = [it[0] for it in re.finditer(r"(.)\1*", token.strip())]
    spelled = "".join(r"[\W_]*" if it[0] == " " else f"{re.escape(it)}++" for it in runs)
    is_spaced = _SPACED_LETTER.match(token)
    whole = re.compile(rf"(?<!\w){spelled}(?!\w)").search(text, start) if is_spaced else None
    return whole or re.compile(spelled).search(text, start)


def _plain(text: str) -> str:
    """Without case and marks, so that a token matches however its language folded it."""
    letters = unicodedata.normalize("NFKD", APOSTROPHE.sub("'", text)).replace("ـ", "")
    unmarked = "".join(it for it in letters if unicodedata.category(it) not in ("Mn", "Cf"))
    return unmarked.upper().casefold()
