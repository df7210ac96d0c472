"""Tell which columns of a table hold the words, their labels and their numbers."""

import attrs

from connote.tables import names
from connote.tables.entries import Entries


@attrs.frozen
class Layout:
    """Column numbers from 0. `label` may hold numbers too, unless there is a `number` beside it."""

    word: int
    label: int
    number: int | None = None
    language: int | None = None
    pos: int | None = None
    concept: int | None = None
    weight: int | None = None
    is_review: bool = False
    is_vader: bool = False


def find_layout(entries: Entries, word_column: str | None, label_column: str | None) -> Layout:
    if label_column is None and _is_vader(entries):
        return Layout(word=0, label=1, is_vader=True)
    word = entries.word_column(word_column)
    if label_column is None:
        label, number = _value_columns(entries, word)
    else:
        label, number = entries.find(label_column), None

    def optional(wanted: frozenset[str]) -> int | None:
        return next(
            (column for column in entries.named(wanted) if column not in (word, label)), None
        )

    return Layout(
        word,
        label,
        number,
        language=optional(names.LANGUAGE),
        pos=optional(names.POS),
        concept=optional(names.CONCEPT),
        weight=optional(names.WEIGHT),
        is_review=label in entries.named(names.CORRECTION),
    )


def _is_vader(entries: Entries) -> bool:
    """Token, mean, standard deviation, and the list of single ratings."""
    cells = entries.rows[0][1]
    return not entries.header and len(cells) == 4 and cells[3].startswith("[")


def _value_columns(entries: Entries, word: int) -> tuple[int, int | None]:
    if corrections := entries.named(names.CORRECTION):
        return entries.only(corrections, "the corrections"), None
    labels, numbers = entries.named(names.LABEL), entries.named(names.NUMBER)
    if labels and numbers:
        return entries.only(labels, "the labels"), entries.only(numbers, "the numbers")
    others = [column for column in range(entries.width) if column != word]
    columns = labels or numbers or list(filter(entries.holds_values, others)) or others
    return entries.only(columns, "the labels or ratings"), None
