"""What the rules for texts make of a text."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import attrs

from connote.model.polarity import Polarity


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


class Term(NamedTuple):
    """A token that counted in a text."""

    token: Token
    weight: float
    rules: tuple[str, ...] = ()
    """The rules that changed its weight, such as `negated`."""


class Reading(NamedTuple):
    """A text's score, and how it came about."""

    score: float | None
    """From -1 to 1; None if the polarity is unknown."""
    polarity: Polarity
    tokens: Sequence[Token] = ()
    """All of them, in order, without the punctuation."""
    terms: Sequence[Term] = ()


Reader = Callable[[Sequence[str]], list[Reading]]
"""Gives a reading for each text, which doesn't depend on the other texts."""
