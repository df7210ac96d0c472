"""A refiner that overrules the graph by a rule, which is right by definition."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from connote import Basis, Entries, Entry, Flags, Floats, Language, Polarity, Rows, WordRefiner


class Rule(WordRefiner):
    """A subclass states its rule in `rulings`, for the graph's words and for any other."""

    overrules: ClassVar[bool] = True

    @abstractmethod
    def rulings(self, folded: list[str], marks: Mapping[str, Flags], language: Language) -> Floats:
        """Each word's score, or NaN where the rule is silent. Only the graph's words have marks."""

    def answer(self, words: list[str], lexicon: Entries) -> list[Entry | None]:
        language = lexicon.language
        scores = self.rulings(list(map(language.fold, words)), {}, language)
        entries: list[Entry | None] = [None] * len(words)
        for place in np.flatnonzero(~np.isnan(scores)).tolist():
            entries[place] = self._entry(words[place], scores.item(place))
        return entries

    def refine(self, rows: Rows, lexicon: Entries) -> Rows:
        language = lexicon.language
        scores = self.rulings(list(map(language.fold, rows.words)), rows.marks, language)
        is_harsher_already = (scores < 0) & (rows.scores.score <= scores)
        places = np.flatnonzero(~np.isnan(scores) & ~is_harsher_already)
        entries = [self._entry("", score) for score in scores[places].tolist()]
        return rows.answer_from(places, Rows.of_entries([""] * len(places), entries))

    def _entry(self, word: str, score: float) -> Entry:
        return Entry(word, Polarity.of_sign(score), score, 1.0, Basis.RULE, self.name)
