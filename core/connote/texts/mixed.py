"""Score a table whose rows say which language they are in."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple, cast

from connote.framework.registry import language_of, registry
from connote.tables import Table, is_missing
from connote.tables.grid import text_of
from connote.texts.scoring import TextLexicon, TextScore, TextScorer
from connote.texts.tally import Tally

_NO_LANGUAGE = re.compile(r"n/a|null|none|unknown|und|zxx|mul|q(am|ct|ht|me|st)", re.IGNORECASE)
"""What people, ISO 639 and Twitter write for no one language."""


class LanguageColumn(NamedTuple):
    """The column that has each row's language, and the way from a code to that one's lexicon."""

    name: str
    lexicon_of: Callable[[str], TextLexicon]


class MixedTally(Tally):
    """The tally of a table in several languages."""

    unscored: Counter[str]
    """How many rows named each language that has no lexicon."""


class MixedScorer:
    """A scorer for each language of a table. The target has its own language and blank cells.

    The rows of a language without a lexicon are unknown.
    """

    def __init__(self, target: TextLexicon, table: Table, column: LanguageColumn) -> None:
        own = target.language.code
        self._cell_in = table.cells_of(column.name, "For the language, give")
        stated = Counter(map(self._language_in, table))
        self._codes = {name: _code(name, own) for name in stated}
        self._unscored = Counter({name: stated[name] for name in stated if not self._codes[name]})
        others = sorted(set(filter(None, self._codes.values())) - {own})
        self._target = TextScorer(target)
        self._others = {code: TextScorer(column.lexicon_of(code)) for code in others}

    @property
    def tally(self) -> MixedTally:
        """That of all the languages together."""
        scorers = self._target, *self._others.values()
        tally = cast(MixedTally, MixedTally.of(scorer.tally for scorer in scorers))
        tally.unscored = self._unscored
        return tally

    def _language_in(self, row: list[Any]) -> str:
        return text_of(self._cell_in(row)).strip()

    def score(self, texts: list[str], rows: list[list[Any]]) -> list[list[Any]]:
        """A column for each field of `TextScore`."""
        groups = defaultdict(list)
        for place, row in enumerate(rows):
            groups[self._codes[self._language_in(row)]].append(place)
        columns: list[list[Any]] = [[None] * len(rows) for _ in TextScore._fields]
        for code, places in groups.items():
            scorer = self._others.get(code or "", self._target)
            scored = scorer.score([texts[it] if code else "" for it in places])
            for column, cells in zip(columns, scored, strict=True):
                for place, cell in zip(places, cells, strict=True):
                    column[place] = cell
        return columns


def _code(name: str, own: str) -> str | None:
    if is_missing(name) or _NO_LANGUAGE.fullmatch(name) or language_of(name).code == own:
        return own
    language = registry().find_language(name)
    return language.code if language and language.usable else None
