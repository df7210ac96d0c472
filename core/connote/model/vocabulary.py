"""The distinct words of some texts, and what each came to where it stood."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import attrs
import numpy as np

from connote.model.arrays import Floats, Ints
from connote.model.polarity import Basis

Made = TypeVar("Made")

_SCATTER = np.int64(0x5851F42D4C957F2D)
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
        self._terms: dict[int, Term] = {}
        self._descriptions: dict[int, str] = {}

    def __len__(self) -> int:
        return len(self.text)

    def __getitem__(self, number: int) -> Token:
        fields = self.text, self.form, self.basis, self.score, self.weight
        return Token(*[field[number] for field in fields])  # type: ignore[arg-type]

    def extend(self, tokens: Sequence[Token]) -> None:
        """Give the next numbers to these tokens."""
        for name in attrs.fields_dict(Token):
            getattr(self, name).extend([getattr(token, name) for token in tokens])

    def terms(self, terms: TermColumns) -> list[Term]:
        """Some terms as objects."""
        return _made_once(terms, self._terms, self._term)

    def descriptions(self, terms: TermColumns) -> list[str]:
        """Some terms as the column `words` shows them."""
        return _made_once(terms, self._descriptions, self._description)

    def _term(self, number: int, weight: float, notes: int) -> Term:
        return Term(self[number], weight, self.rules(notes))

    def _description(self, number: int, weight: float, notes: int) -> str:
        text, form, basis = self.text[number], self.form[number], self.basis[number]
        return _described(text, form, basis, weight, self.rules(notes))


def _made_once(
    terms: TermColumns, made: dict[int, Made], make: Callable[[int, float, int], Made]
) -> list[Made]:
    """Most terms have come before, and are found by a hash of their three numbers."""
    if len(made) > _MOST_TERMS:
        made.clear()
    form, weight, notes = terms
    keys = ((form << 20 | notes) * _SCATTER ^ weight.view(np.int64)).tolist()
    found: list[Any] = list(map(made.get, keys))
    for place in [place for place, term in enumerate(found) if term is None]:
        if (term := made.get(key := keys[place])) is None:
            term = made[key] = make(form.item(place), weight.item(place), notes.item(place))
        found[place] = term
    return found


def _described(text: str, form: str, basis: str, weight: float, rules: tuple[str, ...]) -> str:
    if basis == Basis.SPELLING:
        rules = (basis, *rules)
    elif form and form != text:
        rules = (form, *rules)
    return f"{text} ({', '.join(rules)}) {weight:+.2g}" if rules else f"{text} {weight:+.2g}"
