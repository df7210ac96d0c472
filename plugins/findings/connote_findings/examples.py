"""The most positive and negative texts."""

from collections.abc import Callable, Iterable
from functools import cache
from operator import itemgetter
from typing import Any

import numpy as np

from connote.evaluation import ScoredFile
from connote.tables import parse_number, unprotect
from connote_findings.groups import Groups
from connote_findings.measures import Figures

_QUOTED = 5
_CANDIDATES = 500
"""Far more than are quoted, since a text that is repeated is quoted once."""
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
