"""What the rules for texts make of some texts, as arrays."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, overload

import attrs
import numpy as np
from numpy.typing import NDArray

from connote.model.arrays import Floats, Ints
from connote.model.polarity import Polarity
from connote.model.vocabulary import Term, TermColumns, Token, Vocabulary

POLARITIES = (Polarity.UNKNOWN, Polarity.NEGATIVE, Polarity.NEUTRAL, Polarity.POSITIVE)
"""What the numbers in `TextColumns.polarity` stand for."""


class Reading(NamedTuple):
    """A text's score, and how it came about."""

    score: float | None
    """From -1 to 1; None if the polarity is unknown."""
    polarity: Polarity
    tokens: Sequence[Token] = ()
    """All of them, in order, without the punctuation."""
    terms: Sequence[Term] = ()


class TextColumns(NamedTuple):
    """An element for each text."""

    score: Floats
    """NaN if the polarity is unknown."""
    polarity: Ints
    """0 for unknown, 1 for negative, 2 for neutral and 3 for positive."""
    words: Ints
    """How many tokens it has, without the punctuation."""
    positive: Ints
    negative: Ints
    """How many of them have a weight below zero. With `positive`, that is how many terms it has."""
    token_end: Ints
    """Its tokens run from the last text's `token_end` up to this one."""
    sentence_end: Ints


class TokenColumns(NamedTuple):
    """An element for each word, phrase, sign and mark of punctuation, text after text."""

    form: Ints
    """Its number in the vocabulary, or -1 for punctuation."""
    start: Ints
    """Its offset in characters, in the text as it was typed."""
    end: Ints
    role: Ints
    """Flags of the rules' own."""
    weight: Floats
    """What it added to its text."""
    notes: Ints


class SentenceColumns(NamedTuple):
    """An element for each sentence, text after text."""

    start: Ints
    end: Ints
    token_end: Ints


@attrs.define(eq=False, slots=False)
class Readings(Sequence[Reading]):
    """The readings of many texts, as columns. Indexing gives one text's as objects."""

    vocabulary: Vocabulary
    by_text: TextColumns
    by_token: TokenColumns
    by_term: TermColumns
    by_sentence: SentenceColumns | None
    """None if the rules don't say where anything stood. The tokens' offsets are then zero."""
    columns: Mapping[str, NDArray[Any]] = attrs.field(factory=dict)
    """Further columns for `apply` to add, each with a number or a string for each text."""
    foreign: dict[int, str] = attrs.field(factory=dict)
    """By its place, the code of the language of each text that is left unread for being in it."""

    @classmethod
    def of(cls, readings: Sequence[Reading]) -> "Readings":
        """Some readings as columns."""
        tokens = [token for reading in readings for token in reading.tokens]
        terms = [term for reading in readings for term in reading.terms]
        vocabulary = Vocabulary([term.rules for term in terms].__getitem__)
        for token in (*tokens, *(term.token for term in terms)):
            vocabulary.add(token)

        def each(value: Callable[[Reading], int]) -> Ints:
            return np.array(list(map(value, readings)), int)

        words = each(lambda reading: len(reading.tokens))
        positive = each(lambda reading: sum(term.weight > 0 for term in reading.terms))
        by_text = TextColumns(
            np.array([reading.score for reading in readings], float),
            each(lambda reading: POLARITIES.index(reading.polarity)),
            words,
            positive,
            each(lambda reading: len(reading.terms)) - positive,
            words.cumsum(),
            np.zeros_like(words),
        )
        zeros, numbers = np.zeros(len(tokens), int), np.arange(len(terms))
        by_token = TokenColumns(np.arange(len(tokens)), zeros, zeros, zeros, zeros * 0.0, zeros)
        weights = np.array([term.weight for term in terms], float)
        by_term = TermColumns(len(tokens) + numbers, weights, numbers)
        return cls(vocabulary, by_text, by_token, by_term, None)

    @property
    def scores(self) -> list[float | None]:
        """Each text's score, or None."""
        return [score if score == score else None for score in self.by_text.score.tolist()]

    @property
    def polarities(self) -> list[Polarity]:
        """Each text's polarity."""
        return list(map(POLARITIES.__getitem__, self.by_text.polarity.tolist()))

    @cached_property
    def tokens(self) -> Ints:
        """The place in `vocabulary` of each token but the punctuation, text after text."""
        return self.by_token.form[self.by_token.form >= 0]

    @cached_property
    def token_starts(self) -> list[int]:
        """Where each text starts in `tokens`, and where the last one ends."""
        return [0, *self.by_text.words.cumsum().tolist()]

    @cached_property
    def terms(self) -> list[Term]:
        """The tokens that counted, text after text."""
        return self.vocabulary.terms(self.by_term)

    @cached_property
    def term_starts(self) -> list[int]:
        """Where each text starts in `terms`, and where the last one ends."""
        return [0, *(self.by_text.positive + self.by_text.negative).cumsum().tolist()]

    def __len__(self) -> int:
        return len(self.by_text.score)

    @overload
    def __getitem__(self, text: int) -> Reading: ...
    @overload
    def __getitem__(self, text: slice) -> list[Reading]: ...
    def __getitem__(self, text: int | slice) -> Reading | list[Reading]:
        if isinstance(text, slice):
            return [self[place] for place in range(len(self))[text]]
        text = range(len(self))[text]
        numbers = self.tokens[self.token_starts[text] : self.token_starts[text + 1]].tolist()
        polarity = POLARITIES[self.by_text.polarity[text]]
        return Reading(
            None if polarity == Polarity.UNKNOWN else self.by_text.score.item(text),
            polarity,
            [self.vocabulary[number] for number in numbers],
            self.terms[self.term_starts[text] : self.term_starts[text + 1]],
        )


Reader = Callable[[Sequence[str]], Sequence[Reading]]
"""Gives a reading for each text, which doesn't depend on the other texts."""
