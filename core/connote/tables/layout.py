"""Tell which columns of a table hold the words, their labels and their numbers."""

import attrs

from connote.tables import names
from connote.tables.word_table import WordTable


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


def find_layout(table: WordTable, word_column: str | None, label_column: str | None) -> Layout:
    if label_column is None and _is_vader(table):
        return Layout(word=0, label=1, is_vader=True)
    word = table.word_column(word_column)
    if label_column is None:
        label, number = _value_columns(table, word)
    else:
        label, number = table.find(label_column), None

    def optional(wanted: frozenset[str]) -> int | None:
        return next((column for column in table.named(wanted) if column not in (word, label)), None)

    return Layout(
        word,
        label,
        number,
        language=optional(names.LANGUAGE),
        pos=optional(names.POS),
        concept=optional(names.CONCEPT),
        weight=optional(names.WEIGHT),
        is_review=label in table.named(names.CORRECTION),
    )


def _is_vader(table: WordTable) -> bool:
    """Token, mean, standard deviation, and the list of single ratings."""
    cells = table.rows[0][1]
    return not table.header and len(cells) == 4 and cells[3].startswith("[")


def _value_columns(table: WordTable, word: int) -> tuple[int, int | None]:
    if corrections := table.named(names.CORRECTION):
        return table.only(corrections, "the corrections"), None
    labels, numbers = table.named(names.LABEL), table.named(names.NUMBER)
    if labels and numbers:
        return table.only(labels, "the labels"), table.only(numbers, "the numbers")
    others = [column for column in range(table.width) if column != word]
    columns = labels or numbers or list(filter(table.holds_values, others)) or others
    return table.only(columns, "the labels or ratings"), None
