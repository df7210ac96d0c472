"""Read words with labels or ratings: seeds, corrections, gold, and other people's lexicons."""

import logging
from itertools import takewhile
from typing import Any

import attrs

from connote.data.contents import StrPath
from connote.errors import ConnoteError, did_you_mean
from connote.model.language import Language
from connote.model.polarity import Polarity
from connote.tables import names
from connote.tables.grid import HEAD, NumberedRow
from connote.tables.options import AmbiguousTableError, TableOptions
from connote.tables.scales import (
    ASK_FOR_SCALE,
    UNIT,
    Scale,
    check_scale,
    may_run_from_zero_to_one,
    rescale,
)
from connote.tables.values import POLARITIES, is_value, parse_number, parse_polarity
from connote.tables.word_table import WordTable, cell_at, read_word_table

_ASK_FOR_HEADER = " If the first row is a header, give --header, or head the words 'word'."

_log = logging.getLogger(__name__)


@attrs.frozen
class Label:
    """What one row says about a word."""

    word: str
    value: float
    """From -1 to 1. A label without a number gives 1, 0 or -1."""
    polarity: str | None = None
    """The stated label; None where the row has only a rating."""
    language: str | None = None
    pos: str | None = None
    line: int = 0
    concept: str | None = None
    """A concept's id, if the row is about that sense of the word."""
    weight: float | None = None
    cells: dict[str, str] = attrs.field(factory=dict, eq=False)
    """The whole row, by its headings."""


def read_labels(
    path: StrPath,
    *,
    word_column: str | None = None,
    label_column: str | None = None,
    scale: Scale | None = None,
    any_scale: bool = False,
    repeats: bool = False,
    blanks: bool = False,
    language: Language | None = None,
    **options: Any,
) -> list[Label]:
    """The labelled words of a table, in order, each once unless `repeats` is set.

    A column is a name, or a number from 1. `scale` gives the lowest and highest rating;
    `any_scale` leaves numbers as they are, and `blanks` passes over rows without a label.
    `language` and `options` are as for `read_words`.
    """
    if scale is not None:
        check_scale(scale)
    wanted = names.Wanted((word_column, label_column), "labels", language)
    table = read_word_table(path, wanted, TableOptions(**options))
    labels = labels_of(table, word_column, label_column, scale, any_scale=any_scale, blanks=blanks)
    return labels if repeats else _without_repeats(labels, table.where)


def labels_of(
    table: WordTable,
    word_column: str | None = None,
    label_column: str | None = None,
    scale: Scale | None = None,
    *,
    any_scale: bool = False,
    blanks: bool = False,
) -> list[Label]:
    """Like `read_labels`, for a table that has been read, and with its repeats."""
    table = _without_title(table)
    if not table.rows:
        return []
    word, label, number = _columns(table, word_column, label_column)
    is_review = label in table.named("correction")
    optional = [
        next((it for it in table.named(role) if it not in (word, label)), None)
        for role in ("language", "pos", "concept", "weight")
    ]
    rows = table.rows_with(word, label, number)
    if is_review or blanks:
        rows = [row for row in rows if cell_at(row[1], label)]
    words = [table.word(row, word) for row in rows]
    answers = [
        # To a table of seeds, which has weights, people add rows with a label alone.
        _answer(table, row, it, label, number, needs_number=optional[-1] is None)
        for row, it in zip(rows, words, strict=True)
    ]
    doubtful = scale is None and not is_review and _is_scale_in_doubt(answers)
    if doubtful and not any_scale:
        raise AmbiguousTableError(
            f"{table.where}: the numbers all lie in 0..1, so 0 could be negative or neutral;"
            f" {ASK_FOR_SCALE}. Here that is 0..1 or -1..1."
        )
    is_unit = not doubtful and tuple(scale or UNIT) == UNIT
    numbers_are_labels = is_unit and all(value in (None, -1, 0, 1) for _, value in answers)

    labels = []
    for (line, cells), text, (polarity, value) in zip(rows, words, answers, strict=True):
        if value is None:
            value = POLARITIES[polarity or "unknown"]
        elif numbers_are_labels:
            polarity = polarity or Polarity.of_sign(value).value
        elif not any_scale:
            value = rescale(value, scale, f"{table.where}, line {line}")
        code, pos, concept, weight = (cell_at(cells, column) or None for column in optional)
        pull = _weight(weight, table.where, line) if weight else None
        row = dict(zip(table.header, cells, strict=False))
        labels.append(Label(text, value, polarity, code, pos, line, concept, pull, row))
    return labels


def _without_title(table: WordTable) -> WordTable:
    """Above labels with no header, a title is a lone phrase, or is set apart by an empty row."""
    rows = table.rows
    title = list(takewhile(lambda row: not any(map(is_value, row[1])), rows[:HEAD]))
    if table.header or not 0 < len(title) <= len(rows) / 2:
        return table
    is_set_apart = rows[len(title)][0] > title[-1][0] + 1
    if not (is_set_apart or all(len(cells) == 1 and " " in cells[0] for _, cells in title)):
        return table
    for line, cells in title:
        _log.warning(f"{table.where}, line {line}: taking '{' '.join(cells):.50}' for a title.")
    return attrs.evolve(table, rows=rows[len(title) :])


def _columns(
    table: WordTable, word_column: str | None, label_column: str | None
) -> tuple[int, int, int | None]:
    """The places of the words, of their labels or ratings, and of any numbers beside labels."""
    if len(table.columns) == 1:
        raise ConnoteError(
            f"{table.where}, line {table.rows[0][0]}: words without labels. After each word, put"
            " a tab and positive, negative, neutral or a number."
        )
    word = table.word_column(word_column)
    labels, numbers = table.named("polarity"), table.named("score")
    if label_column is not None:
        label = names.place_of(label_column, table.columns, table.where)
    elif corrections := table.named("correction"):
        label = table.only(corrections, "the corrections")
    elif labels and numbers:
        return word, table.only(labels, "the labels"), table.only(numbers, "the numbers")
    else:
        others = [it for it in range(len(table.columns)) if it != word]
        columns = labels or numbers or list(filter(table.holds_values, others)) or others
        label = table.only(columns, "the labels or ratings")
    _refuse_flags(table, word, label)
    return word, label, None


def _refuse_flags(table: WordTable, word: int, label: int) -> None:
    """Under `word,negative`, a 1 means *yes*, and would be read as *positive*."""
    top = table.header or table.rows[0][1]
    name, below = cell_at(top, label), table.sample(label)[not table.header :]
    is_header = table.header or names.role_of(cell_at(top, word), table.language) == "word"
    is_flag = name.isalpha() and parse_polarity(name) and below
    if is_header and is_flag and all(parse_number(it) is not None for it in below):
        raise AmbiguousTableError(
            f"{table.where}: what do the numbers under '{name}' mean? If they say whether a word is"
            f" {name}, write that label in their place, under 'polarity'. If they are ratings from"
            " bad to good, head them 'score'."
        )


def _answer(
    table: WordTable,
    row: NumberedRow,
    word: str,
    label_column: int,
    number_column: int | None,
    *,
    needs_number: bool,
) -> tuple[str | None, float | None]:
    """A row's label and number, before the file as a whole has settled what its numbers mean."""
    line, cells = row
    label, rating = cell_at(cells, label_column), cell_at(cells, number_column)
    polarity, number = parse_polarity(label), parse_number(label)
    if number_column is not None and number is not None:
        polarity, number = Polarity.of_sign(number).value if number in (-1, 0, 1) else None, None
    needs_number &= number_column is not None and polarity not in ("unknown", "ignore")
    if not label:
        problem = f"'{word}' has no label. Fill it in or delete the row."
    elif polarity is None and number is None:
        problem = (
            f"'{label[:50]}' is not a label.{did_you_mean(label[:50], POLARITIES)}"
            " Write positive, negative, neutral, ignore or a number."
            + ("" if table.header else _ASK_FOR_HEADER)
        )
    elif needs_number and not rating:
        problem = f"'{word}' has no number. Fill it in or delete the row."
    elif rating and (number := parse_number(rating)) is None:
        problem = f"'{rating[:50]}' is not a number. Write one such as -0.5."
    else:
        return polarity, number
    raise ConnoteError(f"{table.where}, line {line}: {problem}")


def _weight(cell: str, where: str, line: int) -> float:
    weight = parse_number(cell)
    if weight is None or weight <= 0:
        raise ConnoteError(
            f"{where}, line {line}: the weight '{cell[:50]}' is not a number above 0."
            " Write one such as 1, or leave the cell empty."
        )
    return weight


def _is_scale_in_doubt(answers: list[tuple[str | None, float | None]]) -> bool:
    numbers = {number for _, number in answers if number is not None}
    if any(polarity for polarity, _ in answers):  # then the labels say what the numbers mean
        is_unsigned = all(0 <= number <= 1 for number in numbers)
        return is_unsigned and any(label == "negative" and number for label, number in answers)
    return may_run_from_zero_to_one(numbers)


def _without_repeats(labels: list[Label], where: str) -> list[Label]:
    kept: dict[tuple[object, ...], Label] = {}
    for label in labels:
        key = label.word, label.language, label.pos, label.concept
        first = kept.setdefault(key, label)
        if first is not label and first.weight and label.weight:  # they are there to be averaged
            kept[*key, label.line] = label
        elif first.value != label.value or len({first.polarity, label.polarity} - {None}) > 1:
            raise ConnoteError(
                f"{where}: line {first.line} and line {label.line} disagree about"
                f" '{label.word}'. Keep one of them."
            )
    return list(kept.values())
