"""How far a text voices each emotion, or any other dimension that has words that voice it.

Evidence is added up, and a logistic curve brings the sum to 0..1. Most of it is the words that
voice the dimension. The text's tone, and how far its polar words go with the dimension, order the
texts that voice it equally. The same evidence for the others of its group counts against it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import compress
from typing import Any

import attrs
import numpy as np
from numpy.typing import NDArray

from connote import Dimension, Flags, Floats, Ints, Lexicon, Readings
from connote_texts.engine import roles
from connote_texts.engine.reader import TextReader
from connote_texts.matching import Matcher, texts_of_tokens

VOICED, TONE, ASSOCIATED = 14.0, 2.5, 4.0
"""What each kind of evidence weighs."""
RIVALS_VOICED, RIVALS_ASSOCIATED = 0.2, 0.1
"""The shares of the evidence for each other dimension of the group that count against one."""
ASKED = {"surprise": 3.0}
"""Surprise often comes as a question."""
NEEDED = 3.5
"""The evidence at which a text shows the dimension."""
SHOWN = 0.5
"""The value that it then has. A text that voices nothing stays below it."""
FAINTEST = 0.15
"""A word that voices a dimension less than this only lies near one that does."""
LEAST_FACTOR = 0.6
"""A feeling is still voiced in a question, a condition or before *but*, where an opinion fades."""


class Voices:
    """Finds the words, phrases and emoji that voice some dimensions."""

    def __init__(self, dimensions: list[Dimension], lexicon: Lexicon, reader: TextReader) -> None:
        self._dimensions, self._reader = dimensions, reader
        details = lexicon.rows.scores.details
        self._ratings, self._voicing = (
            np.nan_to_num([np.append(details[one.columns[kind]], 0) for one in dimensions]).T
            for kind in (0, 1)
        )
        self._voicing[self._voicing < FAINTEST] = 0
        self._is_voice: Flags = np.asarray(self._voicing.any(axis=1))
        self._if_denied = np.array([one.factor(one.negation) for one in dimensions]).clip(0)
        self._if_asked = np.array([ASKED.get(one.name, 0.0) for one in dimensions])
        self._leanings = np.array([_leaning(one) for one in dimensions])
        groups = np.array([one.group or one.name for one in dimensions])
        self._are_rivals = (groups == groups[:, None]) & ~np.eye(len(groups), dtype=bool)

        listed: defaultdict[str, list[int]] = defaultdict(list)
        for column, dimension in enumerate(dimensions):
            for entry in _entries(dimension, lexicon):
                listed[entry].append(column)
        entries, rows = list(listed), lexicon.find(listed)
        self._listed = np.zeros((len(entries), len(dimensions)))
        for place, columns in enumerate(listed.values()):
            self._listed[place, columns] = 1
        self._listed[rows >= 0] = self._voicing[rows[rows >= 0]]  # which has the corrections
        self._holds_denial = _ends_denied(entries, reader)
        plain = attrs.evolve(lexicon, dimensions=())
        vars(plain)["read"] = partial(TextReader.read, reader)  # which takes no entry for foreign
        self._matcher = Matcher(plain, entries)

    def columns(
        self, readings: Readings, texts: Sequence[str], places: Ints
    ) -> dict[str, NDArray[Any]]:
        """One for each dimension, and one for each group that lists those that a text shows."""
        tokens, text = readings.by_token, texts_of_tokens(readings)

        def totals(chosen: Ints, amounts: Floats) -> Floats:
            owners = text[chosen]
            sums = [np.bincount(owners, column, len(texts)) for column in amounts.T]
            return np.column_stack(sums).astype(float)  # sums of nothing are integers

        voiced = totals(*self._voiced(readings, texts, places))
        polar = np.flatnonzero((tokens.weight != 0) & (tokens.notes & roles.NEGATED == 0))
        associated = np.sqrt(totals(polar, self._ratings[places[polar]] ** 2))
        voiced /= 1 + voiced
        evidence = VOICED * (voiced - RIVALS_VOICED * voiced @ self._are_rivals)
        evidence += ASSOCIATED * (associated - RIVALS_ASSOCIATED * associated @ self._are_rivals)
        score = np.nan_to_num(readings.by_text.score)[:, None]
        evidence += TONE * np.sign(score) * np.sqrt(np.abs(score)) * self._leanings
        evidence[np.unique(text[tokens.role & roles.QUESTION != 0])] += self._if_asked
        values: Floats = (1 + np.tanh((evidence - NEEDED) / 2)) / 2
        values = np.where(voiced.sum(axis=1, keepdims=True) > 0, values, values * SHOWN)
        values[np.flatnonzero(readings.by_text.words == 0)] = np.nan
        columns = {one.name: values[:, column] for column, one in enumerate(self._dimensions)}
        return columns | dict(self._lists(values))

    def _voiced(
        self, readings: Readings, texts: Sequence[str], places: Ints
    ) -> tuple[Ints, Floats]:
        """The tokens that voice anything, and how far each does so where it stands."""
        matches = self._matcher.find(readings, texts)
        chosen = self._is_voice[places]
        chosen[matches.last] = True
        tokens = np.flatnonzero(chosen)
        factors, notes = self._reader.factors(readings, chosen)
        is_denied, matched = notes & roles.NEGATED != 0, np.searchsorted(tokens, matches.last)
        amounts = self._voicing[places[tokens]] * np.where(is_denied[:, None], self._if_denied, 1)
        # In *can't believe* the denial belongs to the phrase.
        is_denied = is_denied[matched] != self._holds_denial[matches.entry]
        listed = self._listed[matches.entry] * np.where(is_denied[:, None], self._if_denied, 1)
        np.maximum.at(amounts, matched, listed)
        is_phrase = matches.first < matches.last  # *thank God* is no name
        factors[matched[is_phrase & (factors[matched] == 0)]] = 1
        strength = np.where(factors == 0, 0, np.abs(factors).clip(LEAST_FACTOR))
        return tokens, amounts * strength[:, None]

    def _lists(self, values: Floats) -> Iterator[tuple[str, NDArray[Any]]]:
        for group in dict.fromkeys(one.group for one in self._dimensions if one.group):
            cells = np.full(len(values), "", object)
            for column, dimension in enumerate(self._dimensions):
                if dimension.group == group:
                    is_shown = values[:, column] > SHOWN
                    cells[is_shown & (cells != "")] += ", "
                    cells[is_shown] += dimension.name
            yield group, cells


def _entries(dimension: Dimension, lexicon: Lexicon) -> list[str]:
    """The language's own, the emoji, and the English ones that are no words of the language."""
    language, english = lexicon.language, dimension.voiced_by("en")
    unlisted = compress(english, lexicon.find(english) < 0)
    borrowed = [word for word in unlisted if not language.attests(word)]
    return [*dimension.voiced_by(language.code), *dimension.voiced_by("emoji"), *borrowed]


def _leaning(dimension: Dimension) -> float:
    """1 for a pleasant dimension, -1 for an unpleasant one, and 0 for any other."""
    return float(np.sign(np.diff(dimension.by_polarity or (0, 0, 0))).mean())


def _ends_denied(entries: list[str], reader: TextReader) -> Flags:
    """Which entries deny their own last word."""
    readings = TextReader.read(reader, entries)
    ends, is_denied = readings.by_text.token_end, np.zeros(len(entries), bool)
    has_tokens = np.diff(ends, prepend=0) > 0
    is_last = np.isin(np.arange(len(readings.by_token.form)), ends[has_tokens] - 1)
    is_denied[has_tokens] = reader.factors(readings, is_last)[1] & roles.NEGATED != 0
    return is_denied
