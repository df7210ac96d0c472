"""Guessing lemmas by rules that swap one affix for another."""

import re
from collections.abc import Sequence
from typing import NamedTuple


class Rule(NamedTuple):
    """One affix, and one thing to put in its place."""

    affix: str
    replacement: str
    negates: bool


class Layer(NamedTuple):
    """The rules for one layer of affixes, such as plurals. At most one applies to a guess."""

    prefixes: list[Rule]
    suffixes: dict[str, list[Rule]]
    """By each suffix spelled backwards: the rules of all that it ends with, in the file's order."""
    longest_suffix: re.Pattern[str]
    """Matches the start of a word spelled backwards, which is far faster than trying each rule."""


def parse_layer(text: str) -> Layer:
    """Read lines such as `-ies -ied > -y`, `mem- > - p-` and `-くない > not -い`."""
    prefixes: list[Rule] = []
    suffixes: list[Rule] = []
    for line in text.strip().splitlines():
        affixes, right = (side.split() for side in line.split(" > "))
        for affix in affixes:
            bare, rules = (affix[1:], suffixes) if affix[0] == "-" else (affix[:-1], prefixes)
            rules += [Rule(bare, it.strip("-"), "not" in right) for it in right if it != "not"]
    ends = sorted({"", *(rule.affix for rule in suffixes)}, key=len, reverse=True)
    return Layer(
        prefixes,
        {end[::-1]: [it for it in suffixes if end.endswith(it.affix)] for end in ends},
        re.compile("|".join(f"{re.escape(end[::-1])}(?=.)" for end in ends)),
    )


def guesses(word: str, layers: Sequence[Layer], shortest: int) -> list[tuple[str, bool]]:
    """What is left as the layers come off, outermost first, and whether it was negated.

    >>> guesses("lindas", [parse_layer("-s > -"), parse_layer("-a > -o")], 3)
    [('linda', False), ('lindo', False)]
    """
    forms = [(word, False)]
    for prefixes, suffixes, longest_suffix in layers:
        for form, negated in forms.copy():
            if match := longest_suffix.match(form[::-1]):
                for affix, new, negates in suffixes[match[0]]:
                    forms.append((form[: -len(affix)] + new, negated != negates))
            for affix, new, negates in prefixes:
                if form.startswith(affix, 0, -1):
                    forms.append((new + form[len(affix) :], negated != negates))
    return [it for it in forms[1:] if len(it[0]) >= shortest]
