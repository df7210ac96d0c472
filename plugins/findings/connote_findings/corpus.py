"""One pass over a scored file, for all that a report needs of it."""

import re
import sys
from collections.abc import Sequence
from itertools import chain, pairwise
from operator import itemgetter
from typing import Any

import numpy as np

from connote import ConnoteError, Dimension, Ints, Lexicon, installed
from connote.evaluation import ScoredFile, own_column
from connote.tables import is_missing, parse_number, text_of, unprotect
from connote.texts import TextScore
from connote_findings.dates import without_clock
from connote_findings.examples import Extremes
from connote_findings.groups import Groups
from connote_findings.measures import Measure, Tone
from connote_findings.rescoring import Rescoring
from connote_findings.words import Terms

MAX_GROUPS = 1_000
"""More is surely the wrong column."""
_PARTS = ["topic"], ["start", "end", "sentence"], ["start", "end", "word", "form"], ["start", "end"]


class Corpus:
    """A scored file's numbers, and the few texts that are worth keeping."""

    def __init__(
        self, file: ScoredFile, text: str | Sequence[str] | None, lexicon: Lexicon | None
    ) -> None:
        self.file, self.terms, self.extremes = file, Terms(), Extremes()
        self._parts = _columns_of_parts(file)
        self.rescoring = Rescoring(
            file, lexicon, is_of_parts=bool({"topic", "word"} & {*self._parts})
        )
        self._dimensions = [] if "dimension" in file.places else _further_columns(file, lexicon)
        file.places |= {f"dimension_{place}": place for place in self._dimensions}
        if "topic" in self._parts:
            file.places["topic"] = self._parts["topic"]
        self._starts_a_text: list[bool] = []
        self._last_text: object = None
        batches = file.batches()
        first = next(batches)
        self._text_in = file.text_getter(first, text)
        for rows in chain([first], batches):
            self._add(rows)
        self.texts: Ints = np.cumsum(self._starts_a_text) - 1
        """Which text each row is from."""

    def measure(self) -> Measure:
        """The column that the report is on."""
        if "dimension" in self.file.places:
            measure = Measure(self.file.numbers("dimension"), self.texts)
        else:
            measure = Tone.of(self.file, self.texts, is_of_words="word" in self._parts)
        if np.isnan(measure.numbers).all():
            raise ConnoteError(
                f"No text of {self.file.name} has a score to report on. For another column, give"
                " --dimension."
            )
        return measure

    def dimensions(self) -> dict[str, Measure]:
        """The further columns that have numbers for most texts with a score, and nothing else."""
        found = {}
        for place in self._dimensions:
            cells = self.file.columns[f"dimension_{place}"]
            meanings = {cell: parse_number(cell.strip()) for cell in set(cells)}
            numbers = np.array(list(map(meanings.get, cells)), float)
            is_numeric = all(
                is_missing(cell) for cell, number in meanings.items() if number is None
            )
            lacking = np.isnan(numbers[~np.isnan(self.file.numbers("score"))])
            if is_numeric and lacking.sum() <= len(lacking) / 2:
                found[self.file.table.columns[place]] = Measure(numbers, self.texts)
        return found

    def groups(self, roles: Sequence[str]) -> Groups:
        """Those of some columns, crossed. With none, all texts are one group."""
        if not roles:
            return Groups(["all texts"], np.zeros(len(self.texts), int))
        groups, *others = (Groups.of(self.file.columns[role]) for role in roles)
        for other in others:
            groups, *_ = groups.crossed(other)
        if len(groups) > MAX_GROUPS:
            raise ConnoteError(
                f"'{self.heading(roles)}' has more than {MAX_GROUPS:,} different values. Give --by"
                " a column of groups, such as outlets or parties."
            )
        return groups

    def topics(self) -> Groups | None:
        """Those of `apply --about`, unless they are the groups anyway, or too many."""
        places = list(self.file.places.values())
        if "topic" not in self._parts or places.count(self._parts["topic"]) > 1:
            return None
        topics = Groups.of(self.file.columns["topic"])
        return topics if len(topics) <= MAX_GROUPS else None

    def heading(self, roles: Sequence[str]) -> str:
        """The name of some crossed columns."""
        return " / ".join(self.file.table.columns[self.file.places[role]] for role in roles)

    def text_of(self, row: list[Any]) -> str:
        """What a row scores: its text, or one sentence or word of it."""
        place = self._parts.get("sentence", self._parts.get("word"))
        return self._text_in(row) if place is None else unprotect(text_of(row[place]))

    def _add(self, rows: list[list[Any]]) -> None:
        file = self.file
        self.extremes.add(
            rows, file.cells("dimension" if "dimension" in file.places else "score", rows)
        )
        if "words" in file.places:
            self.terms.add(file.cells("words", rows))
        if times := file.columns.get("time"):  # A million moments fall on few days.
            times[-len(rows) :] = map(sys.intern, map(without_clock, times[-len(rows) :]))
        self.rescoring.add(rows, self.text_of)
        self._starts_a_text += self._find_starts(rows)

    def _find_starts(self, rows: list[list[Any]]) -> list[bool]:
        """The rows of one text follow each other, and repeat the user's cells but for a label."""
        users = set(range(min(self._parts.values(), default=0))) - {self.file.places.get("gold")}
        if not users:
            return [True] * len(rows)
        texts = [self._last_text, *map(itemgetter(*users), rows)]
        self._last_text = texts[-1]
        return [text != before for before, text in pairwise(texts)]


def _columns_of_parts(file: ScoredFile) -> dict[str, int]:
    """Those that say which part of a text a row is on. `apply` puts them just before the score."""
    found, place = dict[str, int](), file.places.get("score", 0)
    for names in _PARTS:
        places = [own_column(name, file.table.columns) for name in names]
        if places == list(range(place - len(names), place)):
            place -= len(names)
            found |= {name: place + step for step, name in enumerate(names)}
    return found


def _further_columns(file: ScoredFile, lexicon: Lexicon | None) -> list[int]:
    """Those named for a dimension, wherever they are, and those that follow `apply`'s own."""
    columns = file.table.columns
    names = [dimension.name for dimension in installed(Dimension)]
    names += lexicon.scan([]).columns if lexicon else ()
    named = [own_column(re.escape(name.lower()), columns) for name in names]
    ours = [file.places[name] for name in TextScore._fields if name in file.places]
    is_rearranged = ours != sorted(ours)
    following = () if is_rearranged else range(ours[-1], len(columns))
    places = dict.fromkeys([*named, *following])
    return [place for place in places if place is not None and place not in file.places.values()]
