"""Guessing lemmas by rules that swap one affix for another."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from connote import Lemma


class Rule(NamedTuple):
    """A line such as `-ies -ied > -y`, `mem- > - p-` or `-くない > not -い`."""

    prefixes: tuple[str, ...]
    suffixes: tuple[str, ...]
    replacements: tuple[str, ...]
    negates: bool

    def rewrites(self, word: str) -> Iterator[str]:
        """The word with each replacement in place of each affix that it has."""
        for prefix in self.prefixes:
            if word.startswith(prefix) and word != prefix:
                yield from (new + word.removeprefix(prefix) for new in self.replacements)
        for suffix in self.suffixes:
            if word.endswith(suffix) and word != suffix:
                yield from (word.removesuffix(suffix) + new for new in self.replacements)


Step = Sequence[Rule]
"""Rules for one layer of affixes, such as plurals. At most one of them applies to a guess."""


def parse_step(text: str) -> Step:
    """A rule for each line."""
    rules = []
    for line in text.strip().splitlines():
        affixes, replacements = (side.split() for side in line.split(" > "))
        rules.append(
            Rule(
                tuple(it[:-1] for it in affixes if not it.startswith("-")),
                tuple(it[1:] for it in affixes if it.startswith("-")),
                tuple(it.strip("-") for it in replacements if it != "not"),
                "not" in replacements,
            )
        )
    return rules


def guesses(word: str, steps: Sequence[Step], shortest: int) -> list[Lemma]:
    """What is left as the layers come off, outermost first. Any layer may be absent.

    >>> steps = parse_step("-s > -"), parse_step("-a > -o")
    >>> [lemma.spelling for lemma in guesses("lindas", steps, 3)]
    ['linda', 'lindo']
    """
    forms = [Lemma(word)]
    for step in steps:
        forms += [
            Lemma(rewritten, negated != rule.negates)
            for form, negated in forms
            for rule in step
            if form.endswith(rule.suffixes) or form.startswith(rule.prefixes)
            for rewritten in rule.rewrites(form)
            if len(rewritten) >= shortest
        ]
    return forms[1:]
