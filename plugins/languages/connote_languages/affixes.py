"""Guessing lemmas by rules that swap one affix for another."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Rule(NamedTuple):
    """One affix, and one thing to put in its place."""

    affix: str
    replacement: str
    negates: bool


class Ending(NamedTuple):
    """A node in the tree of suffixes, which are read from their last letter."""

    rules: list[Rule]
    """Those of every suffix that this ending ends with, in the file's order."""
    longer: dict[str, "Ending"]


class Layer(NamedTuple):
    """The rules for one layer of affixes, such as plurals. At most one applies to a guess."""

    prefixes: list[Rule]
    suffixes: Ending


def parse_layer(text: str) -> Layer:
    """Read lines such as `-ies -ied > -y`, `mem- > - p-` and `-くない > not -い`."""
    prefixes: list[Rule] = []
    suffixes: list[Rule] = []
    for line in text.strip().splitlines():
        affixes, right = (side.split() for side in line.split(" > "))
        for affix in affixes:
            bare, rules = (affix[1:], suffixes) if affix[0] == "-" else (affix[:-1], prefixes)
            rules += [Rule(bare, it.strip("-"), "not" in right) for it in right if it != "not"]
    return Layer(prefixes, _ending("", [], list(enumerate(suffixes))))


def _ending(end: str, shorter: list[tuple[int, Rule]], rules: list[tuple[int, Rule]]) -> Ending:
    """The node of an ending, from the numbered rules of suffixes below its length and the rest."""
    own, longer = list(shorter), defaultdict[str, list[tuple[int, Rule]]](list)
    for number, rule in rules:
        (own if rule.affix == end else longer[rule.affix[-len(end) - 1]]).append((number, rule))
    below = {letter: _ending(letter + end, own, it) for letter, it in longer.items()}
    return Ending([rule for _, rule in sorted(own)], below)


def guesses(word: str, layers: Sequence[Layer], shortest: int) -> Iterator[tuple[str, bool]]:
    """What is left as the layers come off, outermost first, and whether it was negated.

    >>> list(guesses("lindas", [parse_layer("-s > -"), parse_layer("-a > -o")], 3))
    [('linda', False), ('lindo', False)]
    """
    forms = [(word, False)]
    for prefixes, suffixes in layers:
        earlier = len(forms)
        for form, negated in forms[:earlier]:
            rules, longer = suffixes
            for letter in form[:0:-1]:
                if letter not in longer:
                    break
                rules, longer = longer[letter]
            for affix, new, negates in rules:
                forms.append((form[: -len(affix)] + new, negated != negates))
            for affix, new, negates in prefixes:
                if form.startswith(affix, 0, -1):
                    forms.append((new + form[len(affix) :], negated != negates))
        for guess in forms[earlier:]:
            if len(guess[0]) >= shortest:
                yield guess
