"""A sentence while the rules work on it."""

from collections.abc import Iterator

from connote import Term
from connote_scorers.texts.words import CLAUSE_END, Word

_LONGEST_CLAUSE = 25
"""No rule looks further than this many tokens, so a text without punctuation takes linear time."""


class Sentence:
    """Its words, and the terms of those that count so far, by their places."""

    __slots__ = ("terms", "words")

    def __init__(self, words: list[Word], terms: dict[int, Term]) -> None:
        self.words, self.terms = words, terms

    def scale(self, place: int, factor: float, rule: str) -> None:
        """Multiply the weight of the word at a place, if it has one."""
        if term := self.terms.get(place):
            self.terms[place] = Term(term.token, term.weight * factor, (*term.rules, rule))

    def weigh(self, place: int, weight: float, rule: str) -> None:
        """Give the word at a place a weight, whatever it had."""
        self.terms[place] = Term(self.words[place], weight, (rule,))

    def outwards(
        self, place: int, step: int, until: int = CLAUSE_END
    ) -> Iterator[tuple[int, Word]]:
        """The words after a place (`step` 1) or before it (-1), up to one that has a role."""
        end = (
            min(place + _LONGEST_CLAUSE, len(self.words))
            if step > 0
            else max(place - _LONGEST_CLAUSE, -1)
        )
        for other in range(place + step, end, step):
            word = self.words[other]
            if word.role & until:
                return
            yield other, word

    def role(self, place: int) -> int:
        """The roles of the word at a place, which may lie outside the sentence."""
        return self.words[place].role if 0 <= place < len(self.words) else 0
