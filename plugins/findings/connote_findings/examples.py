"""The most positive and negative texts, with their counted words marked."""

import re
import unicodedata
from typing import Any

import numpy as np

from connote import Floats
from connote.tables import text_of, unprotect
from connote_findings.figures import Figures
from connote_findings.scored_file import Column
from connote_findings.wording import shown
from connote_findings.words import parse_terms

_QUOTED, _LONGEST_QUOTE = 5, 600
_CANDIDATES = 500
"""Far more than are quoted, since a text that is repeated is quoted once."""
_TELLING_TERMS = 20


class Extremes:
    """Keeps the rows with the highest and lowest scores as they pass."""

    def __init__(self, scores: Floats) -> None:
        self._scores, self._rows = scores, dict[int, list[str]]()
        self._numbers = {
            side: [int(it) for it in np.argsort(keys, kind="stable")[:_CANDIDATES] if keys[it] < 0]
            for side, keys in (("positive", -scores), ("negative", scores))
        }

    def keep(self, first: int, rows: list[list[Any]]) -> None:
        """Look at a batch, which starts at row `first`."""
        for number in (*self._numbers["positive"], *self._numbers["negative"]):
            if first <= number < first + len(rows):
                self._rows[number] = [unprotect(text_of(it)) for it in rows[number - first]]

    def describe(self, places: dict[str, int], groups: Column | None) -> dict[str, list[Figures]]:
        """The texts to quote on each side."""
        examples: dict[str, list[Figures]] = {side: [] for side in self._numbers}
        for side, found in examples.items():
            for number in self._numbers[side]:
                text, words = _text_and_words(self._rows[number], places)
                if text.strip() and all(it["text"] != text for it in found):
                    example = {
                        "row": number + 1,
                        "group": groups.values[groups.codes[number]] if groups else None,
                        "score": float(self._scores[number]),
                        "text": text,
                        "words": words,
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
    text = shown(text, _LONGEST_QUOTE)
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
    """A letter may be drawn out, and some scripts leave no space around a word."""
    if not token.strip():
        return None
    runs = [it[0] for it in re.finditer(r"(.)\1*", token.strip())]
    spelled = "".join(r"[\W_]*" if it[0] == " " else f"{re.escape(it)}++" for it in runs)
    whole = re.compile(rf"(?<!\w){spelled}(?!\w)").search(text, start)
    return whole or re.compile(spelled).search(text, start)


def _plain(text: str) -> str:
    """Without case and marks, so that a token matches however its language folded it."""
    letters = unicodedata.normalize("NFKD", text).replace("’", "'").replace("ـ", "")
    unmarked = "".join(it for it in letters if unicodedata.category(it) not in ("Mn", "Cf"))
    return unmarked.upper().casefold()


def _text_and_words(row: list[str], places: dict[str, int]) -> tuple[str, str]:
    """Unless its column was named, the text is the user's cell with most of the counted words."""
    words = row[places["words"]] if "words" in places else ""
    if "text" in places:
        return row[places["text"]], words
    own = [cell for place, cell in enumerate(row) if place not in places.values()]
    tokens = [_plain(token) for token, *_ in parse_terms(words)[:_TELLING_TERMS]]

    def likeness(cell: str) -> tuple[int, int]:
        start = _plain(cell[:_LONGEST_QUOTE])
        return sum(it in start for it in tokens), len(cell)

    return max(own, key=likeness, default=""), words
