"""A paper must not name a lexicon that its scores did not come from, so every row is checked."""

import logging
from collections.abc import Callable
from typing import Any

from connote import Lexicon
from connote.evaluation import ScoredFile
from connote.tables import parse_number, text_of

_ROUNDING = 0.00051
"""A spreadsheet may have saved the scores to three places."""

_log = logging.getLogger("connote.findings")


class Rescoring:
    """Scores the texts again as they pass. `lexicon` becomes None at the first that differs."""

    def __init__(self, file: ScoredFile, lexicon: Lexicon | None, *, is_of_parts: bool) -> None:
        self._file, self.lexicon = file, lexicon
        self._advice = "Give --target and --text as `apply` had them, with its options."
        if is_of_parts:
            self._advice = "Only rows for whole texts or sentences can be checked."

    def add(self, rows: list[list[Any]], text_of_row: Callable[[list[Any]], str]) -> None:
        """Check the rows that the file has just given."""
        if self.lexicon is None:
            return
        first = len(self._file.row_numbers) - len(rows)
        for place, again in enumerate(self.lexicon.apply(map(text_of_row, rows))):
            if difference := self._difference(rows[place], again._asdict()):
                _log.warning(
                    f"{self._file.where(first + place)}: {difference}, so the methods don't name"
                    f" the lexicon. {self._advice}"
                )
                self.lexicon = None
                return

    def _difference(self, row: list[Any], again: dict[str, Any]) -> str:
        for name in ("score", "polarity", "positive", "negative"):
            if name in self._file.places:
                stated, ours = text_of(row[self._file.places[name]]).strip(), again[name]
                if not _is_same(stated, ours):
                    return f"the target gives {name} {ours}, and the file has {stated or None}"
        return ""


def _is_same(stated: str, ours: str | float | None) -> bool:
    if isinstance(ours, str):
        return stated == ours
    number = parse_number(stated)
    return number is ours if number is None or ours is None else abs(number - ours) < _ROUNDING
