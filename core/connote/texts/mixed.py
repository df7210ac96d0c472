"""Score texts in several languages, each with the lexicon of its own."""

import re
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from connote.errors import ConnoteError
from connote.framework.registry import language_of, registry
from connote.model.arrays import Floats
from connote.model.polarity import Basis
from connote.model.readings import Readings
from connote.tables import Table, TextColumns, is_missing
from connote.tables.grid import text_of
from connote.texts.tally import Tally
from connote.texts.units import Column, Scored, TextLexicon, Unit, unit_of, within_cells

_NO_LANGUAGE = re.compile(r"n/a|null|none|unknown|und|zxx|mul|q(am|ct|ht|me|st)", re.IGNORECASE)
"""What people, ISO 639 and Twitter write for no one language."""
_EVIDENCE = {"": 0, Basis.SPELLING: 0, "borrowed": 0, Basis.LEMMA: 0.8, Basis.RULE: 2}
"""What a letter of a word with each basis says for the lexicon's language. Any other counts 1."""


class LanguageColumn(NamedTuple):
    """The column that has each row's language, and the way from a code to that one's lexicon."""

    name: str
    lexicon_of: Callable[[str], TextLexicon]


def by_language(others: Sequence[TextLexicon], by: str | Unit = "text") -> Unit:
    """A unit for `by`, which gives a text to one of `others` if that knows it better.

    It adds the column `language`: `english.frame(texts, by=by_language([german, spanish]))`.
    """
    unit = unit_of(by)

    def named(lexicon: TextLexicon, texts: list[str]) -> Scored:
        scored = unit(lexicon, texts)
        codes = [lexicon.language.code] * len(texts)
        for place, code in lexicon.read(texts).foreign.items():
            codes[place] = code
        column = codes if scored.counts is None else np.repeat(codes, scored.counts).tolist()
        return scored._replace(columns={**scored.columns, "language": column})

    def choosing(first: TextLexicon, texts: list[str]) -> Scored:
        lexicons = [first, *others]
        best = np.argmax([_evidence(lexicon.read(texts)) for lexicon in lexicons], axis=0)
        return _each_by_its_own(named, first, [lexicons[at] for at in best.tolist()], texts)

    return choosing


def _evidence(readings: Readings) -> Floats:
    """How well a lexicon knows each text. It knows nothing of one in another language."""
    words, (forms, tokens) = readings.vocabulary, np.unique(readings.tokens, return_inverse=True)
    each = [len(words.text[form]) * _EVIDENCE.get(words.basis[form], 1) for form in forms.tolist()]
    owners = np.repeat(np.arange(len(readings)), readings.by_text.words)
    return np.bincount(owners, np.array(each)[tokens], len(readings)).astype(float)


def _each_by_its_own(
    unit: Unit, target: TextLexicon, lexicons: list[TextLexicon], texts: list[str]
) -> Scored:
    """The texts' rows in their order, with a lexicon for each text."""
    groups = defaultdict[int, list[int]](list)
    for place, lexicon in enumerate(lexicons):
        groups[id(lexicon)].append(place)
    parts, owners = [unit(target, [])], [np.zeros(0, int)]
    for places in groups.values():
        parts.append(part := unit(lexicon := lexicons[places[0]], [texts[at] for at in places]))
        if part.columns.keys() != parts[0].columns.keys():
            raise ConnoteError(
                f"The lexicon of {lexicon.language.name} gives other columns than the target."
                " Score each language's rows in a run of their own."
            )
        owners.append(np.repeat(places, 1 if part.counts is None else part.counts))
    owner = np.concatenate(owners)
    order = owner.argsort(kind="stable")

    def joined(name: str) -> Column:
        pieces = [part.columns[name] for part in parts]
        if isinstance(pieces[0], np.ndarray):
            return np.concatenate(pieces)[order]
        return list(map([*chain(*pieces)].__getitem__, order.tolist()))

    counts = None if parts[0].counts is None else np.bincount(owner, minlength=len(texts))
    others = [readings for part in parts[1:] for readings in (part.readings, *part.others)]
    return Scored(
        {name: joined(name) for name in parts[0].columns}, parts[0].readings, counts, others
    )


class Request(NamedTuple):
    """What scoring needs of some rows."""

    texts: list[str]
    languages: list[str] | None
    """As the rows name them, if they do."""
    joined: dict[str, list[str]]
    """The cells of each column, if the texts are joined from several."""


class TableScorer:
    """Scores batch after batch of a table, and keeps a tally.

    The target has its own language and blank cells. Rows without a lexicon are unknown.
    """

    def __init__(
        self,
        target: TextLexicon,
        unit: Unit,
        table: Table,
        column: LanguageColumn | None,
        text_columns: TextColumns,
    ) -> None:
        names = () if isinstance(text_columns, str) else text_columns or ()
        self._joined = {name: table.texts_of(name) for name in names if len(set(names)) > 1}
        self.empty = within_cells(unit(target, []), {name: [] for name in self._joined})
        """No rows, in the columns that there will be."""
        self.tally, self._counting = Tally(), threading.Lock()
        self._unit, self.target, own = unit, target, target.language.code
        self._lexicons: dict[str | None, TextLexicon] = {own: target, None: target}
        self._cell_in = table.cells_of(column.name, "For the language, give") if column else None
        if column:
            stated = Counter(map(self._language_in, table))
            codes = self._codes = {name: _code(name, own) for name in stated}
            self.tally.unscored.update({name: stated[name] for name in stated if not codes[name]})
            for code in sorted(set(filter(None, codes.values())) - {own}):
                self._lexicons[code] = column.lexicon_of(code)

    def request(self, rows: list[list[Any]], texts: list[str]) -> Request:
        """What `score` takes."""
        languages = list(map(self._language_in, rows)) if self._cell_in else None
        joined = {name: list(map(text_in, rows)) for name, text_in in self._joined.items()}
        return Request(texts, languages, joined)

    def score(self, request: Request) -> tuple[list[Sequence[Any]], list[int] | None]:
        """The columns to add, and how many rows each text has, unless each has one."""
        if request.languages is None:
            scored = self._unit(self.target, request.texts)
        else:
            codes = [self._codes[name] for name in request.languages]
            texts = [text if code else "" for text, code in zip(request.texts, codes, strict=True)]
            lexicons = [self._lexicons[code] for code in codes]
            scored = _each_by_its_own(self._unit, self.target, lexicons, texts)
        with self._counting:
            for readings in (scored.readings, *scored.others):
                self.tally.add(readings)
        scored = within_cells(scored, request.joined)
        return scored.cells(), None if scored.counts is None else scored.counts.tolist()

    def _language_in(self, row: list[Any]) -> str:
        assert self._cell_in
        return text_of(self._cell_in(row)).strip()


def _code(name: str, own: str) -> str | None:
    if is_missing(name) or _NO_LANGUAGE.fullmatch(name) or language_of(name).code == own:
        return own
    language = registry().find_language(name)
    return language.code if language and language.usable else None
