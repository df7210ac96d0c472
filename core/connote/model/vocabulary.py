"""The distinct words of some texts, and what each came to where it stood."""

import struct
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple, TypeVar

import attrs
import numpy as np

from connote.model.arrays import Floats, Ints
from connote.model.polarity import Basis

Made = TypeVar("Made")

_TERM = struct.Struct("qdq")
"""A term's three numbers as bytes, by which it is remembered."""
_SCATTER = np.int64(0x5851F42D4C957F2D)
_SPELLING = Basis.SPELLING.value
_MOST_TERMS = 200_000
"""Terms to remember. There is no end to distinct ones, since rules multiply their weights."""


@attrs.define(eq=False)
class Token:
    """A word, phrase or sign of a text, apart from its context."""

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
        return _described(token.text, token.form, token.basis, self.weight, self.rules)


class TermColumns(NamedTuple):
    """An element for each token that counted, text after text."""

    form: Ints
    """Its number in the vocabulary."""
    weight: Floats
    notes: Ints

    def distinct(self) -> tuple["TermColumns", Ints]:
        """Each term once, told by a hash of its numbers, and which of those each of these is."""
        hashes = (self.form << 20 | self.notes) * _SCATTER ^ self.weight.view(np.int64)
        distinct, which = np.unique(hashes, return_inverse=True)
        places = np.empty(len(distinct), np.intp)
        places[which] = np.arange(len(which))
        return TermColumns._make(column[places] for column in self), which


class Vocabulary:
    """A list for each field of `Token`, with an element for each number that a token can have.

    `vocabulary[number]` is that token. `rules` gives the names of the rules in a token's notes.
    """

    def __init__(self, rules: Callable[[int], tuple[str, ...]]) -> None:
        self.rules = rules
        self.text: list[str] = []
        self.form: list[str] = []
        self.basis: list[str] = []
        self.score: list[float] = []
        self.weight: list[float] = []
        self._terms, self._descriptions = _MadeOnce(self._term), _MadeOnce(self._description)

    def __len__(self) -> int:
        return len(self.text)

    def __getitem__(self, number: int) -> Token:
        fields = self.text, self.form, self.basis, self.score, self.weight
        return Token(*[field[number] for field in fields])  # type: ignore[arg-type]

    def add(self, token: Token) -> int:
        """Give a token the next number."""
        self.text.append(token.text)
        self.form.append(token.form)
        self.basis.append(token.basis)
        self.score.append(token.score)
        self.weight.append(token.weight)
        return len(self.text) - 1

    def terms(self, terms: TermColumns) -> list[Term]:
        """Some terms as objects."""
        return self._terms.of(terms)

    def descriptions(self, terms: TermColumns) -> list[str]:
        """Some terms as the column `words` shows them."""
        return self._descriptions.of(terms)

    def _term(self, number: int, weight: float, notes: int) -> Term:
        return Term(self[number], weight, self.rules(notes))

    def _description(self, number: int, weight: float, notes: int) -> str:
        text, form, basis = self.text[number], self.form[number], self.basis[number]
        return _described(text, form, basis, weight, self.rules(notes))


class _MadeOnce(dict[bytes, Made]):
    """Most terms have come before."""

    def __init__(self, make: Callable[[int, float, int], Made]) -> None:
        self._make = make

    def __missing__(self, term: bytes) -> Made:
        if len(self) > _MOST_TERMS:
            self.clear()
        made = self[term] = self._make(*_TERM.unpack(term))
        return made

    def of(self, terms: TermColumns) -> list[Made]:
        keys = map(_TERM.pack, terms.form.tolist(), terms.weight.tolist(), terms.notes.tolist())
        return list(map(self.__getitem__, keys))


def _described(text: str, form: str, basis: str, weight: float, rules: tuple[str, ...]) -> str:
    if basis == _SPELLING:
        rules = (basis, *rules)
    elif form and form != text:
        rules = (form, *rules)
    return f"{text} ({', '.join(rules)}) {weight:+.2g}" if rules else f"{text} {weight:+.2g}"
