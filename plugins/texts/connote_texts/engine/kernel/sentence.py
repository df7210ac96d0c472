"""A sentence while the rules work on it."""

from typing import NamedTuple, TypeVar

from connote import Floats, Ints

Column = TypeVar("Column", Ints, Floats)

LONGEST_CLAUSE = 25
"""No rule looks further than this many tokens, so a text without punctuation takes linear time."""


class Sentence(NamedTuple):
    """Columns with an element for each word and each mark of punctuation."""

    role: Ints
    weight: Floats
    notes: Ints
    size: int


def part(column: Column, start: int, stop: int) -> Column:
    """A slice. Compiled columns are bare addresses, for which `machine_code` does this itself."""
    return column[start:stop]


def has(sentence: Sentence, place: int, role: int) -> bool:
    """Does the word at a place, which may lie outside the sentence, have any of these roles?"""
    return 0 <= place < sentence.size and bool(sentence.role[place] & role)


def counts(sentence: Sentence, place: int) -> bool:
    """Does the word at a place, which may lie outside the sentence, have a weight?"""
    return 0 <= place < sentence.size and bool(sentence.weight[place] != 0)


def edge(sentence: Sentence, place: int, step: int, until: int) -> int:
    """The first place after this one (`step` 1) or before it (-1) that has a role of `until`.

    With none in reach, it is the place just beyond, so it can always end a `range`.
    """
    other = place + step
    while 0 <= other < sentence.size and abs(other - place) < LONGEST_CLAUSE:
        if sentence.role[other] & until:
            break
        other += step
    return other


def scale(sentence: Sentence, place: int, factor: float, note: int) -> None:
    """Multiply the weight of the word at a place. A rule bears on a word once."""
    if sentence.weight[place] != 0 and not sentence.notes[place] & note:
        weigh(sentence, place, sentence.weight[place] * factor, note)


def weigh(sentence: Sentence, place: int, weight: float, note: int) -> None:
    """Give the word at a place a weight, whatever it had."""
    sentence.weight[place] = weight
    sentence.notes[place] |= note
