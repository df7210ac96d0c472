"""A refiner that answers plain words, which spares a single text the cost of making arrays."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from connote.model.entries import Entries
from connote.model.rows import Entry, Rows


class WordRefiner(ABC):
    """A base for refiners. A subclass gives `name` and `answer`, and inherits `refine`."""

    name: ClassVar[str]
    overrules: ClassVar[bool] = False
    """Whether it is also asked about the words that an earlier refiner has answered."""
    guesses: ClassVar[bool] = False
    """Whether its answers are only guesses. In a text, a capitalised word gets none of those."""

    @abstractmethod
    def answer(self, words: list[str], lexicon: Entries) -> Sequence[Entry | None]:
        """An entry for each word, or None where it has nothing to say."""

    def refine(self, rows: Rows, lexicon: Entries) -> Rows:
        """The rows, with its answers to those that are unknown."""
        places = rows.unanswered
        words = [rows.words[place] for place in places.tolist()]
        if not words:
            return rows
        return rows.answer_from(places, Rows.of_entries(words, self.answer(words, lexicon)))
