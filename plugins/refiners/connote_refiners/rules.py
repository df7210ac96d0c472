"""A refiner that overrules the graph by a rule, which is right by definition."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from connote import Basis, Entries, Entry, Language, Polarity, Rows, WordRefiner


class Rule(WordRefiner):
    """A subclass states its rule in `ruling`, and in `marked` for the graph's words."""

    overrules: ClassVar[bool] = True
    works_in_threads: ClassVar[bool] = True
    marked: ClassVar[Mapping[str, float]]
    """The score of a word that has each mark. Where several scores apply, the lowest holds."""

    @abstractmethod
    def ruling(self, folded: str, language: Language) -> float | None:
        """A word's score, or None where the rule is silent."""

    def answer(self, words: list[str], lexicon: Entries) -> list[Entry | None]:
        language, entries = lexicon.language, []
        for word in words:
            score = self.ruling(language.fold(word), language)
            entries.append(None if score is None else self._entry(word, score))
        return entries

    def refine(self, rows: Rows, lexicon: Entries) -> Rows:
        language = lexicon.language
        scores = np.array([self.ruling(language.fold(it), language) for it in rows.words], float)
        for mark, score in self.marked.items():
            scores = np.fmin(scores, np.where(rows.marks.get(mark, False), score, np.nan))
        is_harsher_already = (scores < 0) & (rows.scores.score <= scores)
        places = np.flatnonzero(~np.isnan(scores) & ~is_harsher_already)
        entries = [self._entry("", score) for score in scores[places].tolist()]
        return rows.answer_from(places, Rows.of_entries([""] * len(places), entries))

    def _entry(self, word: str, score: float) -> Entry:
        return Entry(word, Polarity.of_sign(score), score, 1.0, Basis.RULE, self.name)
