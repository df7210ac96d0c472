"""Score the rows of a table, each with the lexicon of its language."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from connote.framework.registry import language_of, registry
from connote.model.arrays import Ints
from connote.tables import Batch, Table, is_missing
from connote.tables.grid import text_of
from connote.texts.tally import Tally
from connote.texts.units import Scored, TextLexicon, Unit

_NO_LANGUAGE = re.compile(r"n/a|null|none|unknown|und|zxx|mul|q(am|ct|ht|me|st)", re.IGNORECASE)
"""What people, ISO 639 and Twitter write for no one language."""


class LanguageColumn(NamedTuple):
    """The column that has each row's language, and the way from a code to that one's lexicon."""

    name: str
    lexicon_of: Callable[[str], TextLexicon]


class TableScorer:
    """Scores batch after batch of a table, and keeps a tally.

    The target has its own language and blank cells. Rows without a lexicon are unknown.
    """

    def __init__(
        self, target: TextLexicon, unit: Unit, table: Table, column: LanguageColumn | None
    ) -> None:
        self.empty = unit(target, [])
        """No rows, in the columns that there will be."""
        self._unit, self._own = unit, target.language.code
        self._lexicons = {self._own: target}
        self._cell_in = table.cells_of(column.name, "For the language, give") if column else None
        self._unscored = Counter[str]()
        if column:
            stated = Counter(map(self._language_in, table))
            self._codes = {name: _code(name, self._own) for name in stated}
            self._unscored.update({name: stated[name] for name in stated if not self._codes[name]})
            for code in sorted(set(filter(None, self._codes.values())) - {self._own}):
                self._lexicons[code] = column.lexicon_of(code)
        self._tallies = {code: Tally() for code in self._lexicons}

    @property
    def tally(self) -> Tally:
        """That of all the languages together."""
        first, *others = self._tallies.values()
        tally = Tally.of([first, *others]) if others else first
        tally.unscored = self._unscored
        return tally

    def score(self, rows: list[list[Any]], texts: list[str]) -> Batch:
        """The rows, with their scores."""
        if not self._cell_in:
            scored = self._score(self._own, texts)
            return self._batch(rows, scored.cells(), scored.counts)
        groups = defaultdict(list)
        for place, row in enumerate(rows):
            groups[self._codes[self._language_in(row)]].append(place)
        parts, owners = [], []
        for code, places in groups.items():
            scored = self._score(code or self._own, [texts[at] if code else "" for at in places])
            parts.append(scored.cells())
            owners.append(np.repeat(places, 1 if scored.counts is None else scored.counts))
        order = np.concatenate(owners).argsort(kind="stable").tolist()
        columns = ([*chain(*pieces)] for pieces in zip(*parts, strict=True))
        cells: list[Sequence[Any]] = [[column[at] for at in order] for column in columns]
        return self._batch(rows, cells, np.bincount(np.concatenate(owners), minlength=len(rows)))

    def _score(self, code: str, texts: list[str]) -> Scored:
        scored = self._unit(self._lexicons[code], texts)
        self._tallies[code].add(scored.readings)
        return scored

    def _batch(
        self, rows: list[list[Any]], cells: list[Sequence[Any]], counts: Ints | None
    ) -> Batch:
        if counts is None or self.empty.counts is None:
            return Batch(rows, cells)
        return Batch.repeating(rows, counts.tolist(), cells)

    def _language_in(self, row: list[Any]) -> str:
        assert self._cell_in
        return text_of(self._cell_in(row)).strip()


def _code(name: str, own: str) -> str | None:
    if is_missing(name) or _NO_LANGUAGE.fullmatch(name) or language_of(name).code == own:
        return own
    language = registry().find_language(name)
    return language.code if language and language.usable else None
