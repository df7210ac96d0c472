"""What the rules for texts make of a text."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple, overload

import attrs
import numpy as np

from connote.model.arrays import Ints
from connote.model.polarity import Basis, Polarity


@attrs.define(eq=False)
class Token:
    """A word, phrase or sign of a text, apart from its context. Its uses may share one object."""

    text: str
    form: str = ""
    """The lexicon's word that answered for it, which is the one to correct."""
    basis: str = ""
    """Where that answer came from, as in a lexicon. Empty if the token is unknown."""
    score: float = 0.0
    weight: float = 0.0
    """What it adds to a text when no rule bears on it."""


@attrs.define(eq=False)
class Term:
    """A token that counted in a text. Its uses under the same rules may share one object."""

    token: Token
    weight: float
    rules: tuple[str, ...] = ()
    """The rules that changed its weight, such as `negated`."""

    @cached_property
    def description(self) -> str:
        """Such as `sevmedim (sevmek, negated) -0.41`."""
        token = self.token
        source = token.form if token.form != token.text else ""
        source = token.basis if token.basis == Basis.SPELLING else source
        notes = ", ".join((source, *self.rules) if source else self.rules)
        return f"{token.text}{notes and f' ({notes})'} {self.weight:+.2g}"


class Reading(NamedTuple):
    """A text's score, and how it came about."""

    score: float | None
    """From -1 to 1; None if the polarity is unknown."""
    polarity: Polarity
    tokens: Sequence[Token] = ()
    """All of them, in order, without the punctuation."""
    terms: Sequence[Term] = ()


@attrs.frozen(eq=False)
class Readings(Sequence[Reading]):
    """Many readings as columns, which is far faster than an object for each."""

    scores: list[float | None]
    polarities: list[Polarity]
    vocabulary: Sequence[Token]
    tokens: Ints
    """The place in `vocabulary` of each token, text after text."""
    token_starts: list[int]
    """Where each text starts in `tokens`, and where the last one ends."""
    terms: list[Term]
    term_starts: list[int]

    @classmethod
    def of(cls, readings: Sequence[Reading]) -> "Readings":
        """Some readings as columns."""
        vocabulary = [token for it in readings for token in it.tokens]
        return cls(
            [it.score for it in readings],
            [it.polarity for it in readings],
            vocabulary,
            np.arange(len(vocabulary)),
            [0, *accumulate(len(it.tokens) for it in readings)],
            [term for it in readings for term in it.terms],
            [0, *accumulate(len(it.terms) for it in readings)],
        )

    def __len__(self) -> int:
        return len(self.scores)

    @overload
    def __getitem__(self, text: int) -> Reading: ...
    @overload
    def __getitem__(self, text: slice) -> list[Reading]: ...
    def __getitem__(self, text: int | slice) -> Reading | list[Reading]:
        if isinstance(text, slice):
            return [self[it] for it in range(len(self))[text]]
        text = range(len(self))[text]
        numbers = self.tokens[self.token_starts[text] : self.token_starts[text + 1]].tolist()
        tokens = list(map(self.vocabulary.__getitem__, numbers))
        terms = self.terms[self.term_starts[text] : self.term_starts[text + 1]]
        return Reading(self.scores[text], self.polarities[text], tokens, terms)


Reader = Callable[[Sequence[str]], Sequence[Reading]]
"""Gives a reading for each text, which doesn't depend on the other texts."""
