"""Score a table whose rows say which language they are in."""

import logging
import re
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from connote.errors import ConnoteError
from connote.framework.registry import language_of, registry
from connote.tables import Table, names
from connote.tables.grid import text_of
from connote.texts.scoring import TextLexicon, TextScore, TextScorer
from connote.texts.tally import Tally

_NO_LANGUAGE = re.compile(r"|N/?A|NaN|(?i:n/a|null|none|unknown|und|zxx|mul|q(am|ct|ht|me|st))")
"""What programs write for a blank, and the codes of ISO 639 and of Twitter for no one language."""

_log = logging.getLogger(__name__)


class LanguageColumn(NamedTuple):
    """The column that has each row's language, and the way from a code to that one's lexicon."""

    name: str
    lexicon_of: Callable[[str], TextLexicon]


class MixedScorer:
    """A scorer for each language of a table. The target has its own language and blank cells.

    A language without a lexicon is refused before any is built or, with `force`, left unscored.
    """

    def __init__(
        self, target: TextLexicon, table: Table, column: LanguageColumn, *, force: bool
    ) -> None:
        where, own = table.grid.where, target.language.code
        self._place = names.place_of(column.name, table.columns, where, "For the language, give")
        self._codes: dict[str, str | None] = {}
        for line, row in table.numbered():
            if (cell := text_of(row[self._place])) not in self._codes:
                self._codes[cell] = _code(cell.strip(), own)
                if self._codes[cell] is None:
                    problem = f"{where}, line {line}: connote has no lexicon for '{cell:.40}'."
                    if not force:
                        raise ConnoteError(f"{problem} Give --force to leave such rows unscored.")
                    _log.warning(f"{problem} Its rows are left unscored.")
        others = sorted(set(filter(None, self._codes.values())) - {own})
        self._target = TextScorer(target)
        self._others = {code: TextScorer(column.lexicon_of(code)) for code in others}

    @property
    def tally(self) -> Tally:
        """That of all the languages together."""
        return Tally.of(it.tally for it in (self._target, *self._others.values()))

    def score(self, texts: list[str], rows: list[list[Any]]) -> list[list[Any]]:
        """A column for each field of `TextScore`."""
        groups = defaultdict(list)
        for place, row in enumerate(rows):
            groups[self._codes[text_of(row[self._place])]].append(place)
        columns: list[list[Any]] = [[None] * len(rows) for _ in TextScore._fields]
        for code, places in groups.items():
            scorer = self._others.get(code or "", self._target)
            scored = scorer.score([texts[it] if code else "" for it in places])
            for column, cells in zip(columns, scored, strict=True):
                for place, cell in zip(places, cells, strict=True):
                    column[place] = cell
        return columns


def _code(name: str, own: str) -> str | None:
    if _NO_LANGUAGE.fullmatch(name) or language_of(name).code == own:
        return own
    language = registry().find_language(name)
    return language.code if language and language.usable else None
