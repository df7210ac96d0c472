"""Read words with labels or ratings: seeds, corrections, gold, and other people's lexicons."""

import logging
from itertools import dropwhile

import attrs

from connote.data.reading import StrPath
from connote.errors import ConnoteError, did_you_mean
from connote.limits import MAX_FILE_BYTES
from connote.tables import names
from connote.tables.formats import open_grid
from connote.tables.grid import TrimmedRow
from connote.tables.layout import Layout, find_layout
from connote.tables.margins import without_title
from connote.tables.scales import ASK_FOR_SCALE, UNIT, Scale, check_scale, rescale
from connote.tables.values import (
    POLARITIES,
    POLARITY_OF_NUMBER,
    is_value,
    parse_number,
    parse_polarity,
)
from connote.tables.word_table import WordTable, cell_at, filled_rows, split_header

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


@attrs.frozen
class _Answer:
    """A row as written, before the file as a whole has settled what its numbers mean."""

    row: TrimmedRow
    word: str
    polarity: str | None
    number: float | None


def read_labels(
    path: StrPath,
    *,
    encoding: str = "cp1252",
    word_column: str | None = None,
    label_column: str | None = None,
    scale: Scale | None = None,
    any_scale: bool = False,
) -> list[Label]:
    """The labelled words of a table, in order, each once.

    `encoding` is the code page of a file that is not Unicode. A column is a name, or a number
    from 1. `scale` gives the lowest and highest rating; `any_scale` leaves numbers as they are.
    """
    if scale is not None:
        check_scale(scale)
    table = _read_table(path, encoding, names.keys(word_column, label_column))
    if not table.rows:
        return []
    layout = find_layout(table, word_column, label_column)
    answers = [
        _answer(table, layout, row)
        for row in table.rows_with(layout.word, layout.label, layout.number)
        if not layout.is_review or cell_at(row[1], layout.label)
    ]
    doubtful = scale is None and not layout.is_review and _may_run_from_zero_to_one(answers)
    if doubtful and not any_scale:
        raise ConnoteError(
            f"{table.where}: the numbers all lie in 0..1, so 0 could be negative or neutral;"
            f" {ASK_FOR_SCALE}. Here that is 0..1 or -1..1."
        )
    numbers_are_labels = (
        not doubtful
        and tuple(scale or UNIT) == UNIT
        and all(answer.number in (None, -1, 0, 1) for answer in answers)
    )

    labels = []
    for answer in answers:
        line, cells = answer.row
        polarity, value = answer.polarity, answer.number
        if value is None:
            value = POLARITIES[polarity or "unknown"]
        elif numbers_are_labels:
            polarity = polarity or POLARITY_OF_NUMBER[value]
        elif not any_scale:
            value = rescale(value, scale, f"{table.where}, line {line}")
        keys = layout.language, layout.pos, layout.concept
        language, pos, concept = (cell_at(cells, column) or None for column in keys)
        weight = _weight(cell_at(cells, layout.weight), table.where, line)
        labels.append(Label(answer.word, value, polarity, language, pos, line, concept, weight))
    return _without_repeats(labels, table.where, last_wins=layout.is_vader)


def _read_table(path: StrPath, encoding: str, asked: frozenset[str]) -> WordTable:
    wanted = asked | names.WORD | names.LABEL | names.NUMBER | names.CORRECTION
    with open_grid(
        path,
        encoding=encoding,
        max_bytes=MAX_FILE_BYTES,
        wanted=wanted,
        is_table=lambda split: split.share >= 0.5,
    ) as grid:
        rows = list(dropwhile(lambda row: row[1][0].startswith("# "), filled_rows(grid)))
    if all(len(cells) == 1 for _, cells in rows):
        rows = [(line, _split_at_space(text)) for line, (text,) in rows]
    table = split_header(grid, rows, wanted)
    if not table.header:
        table = attrs.evolve(table, rows=without_title(table.rows, grid.where))
    if table.width == 1:
        raise ConnoteError(
            f"{grid.where}, line {rows[0][0]}: words without labels. After each word, put a tab"
            " and positive, negative, neutral or a number."
        )
    return table


def _split_at_space(text: str) -> list[str]:
    """The cells of a line typed as `very good 1`. A title of several words stays whole."""
    cells = text.rsplit(maxsplit=1)
    return cells if " " not in cells[0] or is_value(cells[-1]) else [text]


def _answer(table: WordTable, layout: Layout, row: TrimmedRow) -> _Answer:
    line, cells = row
    word = table.word(row, layout.word)
    where = f"{table.where}, line {line}"
    label, rating = cell_at(cells, layout.label), cell_at(cells, layout.number)
    if not label:
        raise ConnoteError(f"{where}: '{word}' has no label. Fill it in or delete the row.")
    polarity, number = parse_polarity(label), parse_number(label)
    if layout.number is not None and number is not None:
        polarity, number = POLARITY_OF_NUMBER.get(number), None
    if polarity is None and number is None:
        raise ConnoteError(
            f"{where}: '{label[:50]}' is not a label.{did_you_mean(label[:50], POLARITIES)}"
            " Write positive, negative, neutral, ignore or a number."
            + ("" if table.header else " A header must name its columns, as 'word' and 'label'.")
        )
    # To a table of seeds, which has weights, people add rows with a label alone.
    needs_number = layout.number is not None and layout.weight is None
    if needs_number and not rating and polarity not in ("unknown", "ignore"):
        raise ConnoteError(f"{where}: '{word}' has no number. Fill it in or delete the row.")
    if rating and (number := parse_number(rating)) is None:
        raise ConnoteError(f"{where}: '{rating[:50]}' is not a number. Write one such as -0.5.")
    return _Answer(row, word, polarity, number)


def _weight(cell: str, where: str, line: int) -> float | None:
    weight = parse_number(cell) if cell else None
    if cell and (weight is None or weight <= 0):
        raise ConnoteError(
            f"{where}, line {line}: the weight '{cell[:50]}' is not a number above 0."
            " Write one such as 1, or leave the cell empty."
        )
    return weight


def _may_run_from_zero_to_one(answers: list[_Answer]) -> bool:
    numbers = {answer.number for answer in answers if answer.number is not None}
    if not numbers or min(numbers) < 0 or max(numbers) > 1:
        return False
    if any(answer.polarity for answer in answers):
        return any(answer.polarity == "negative" and answer.number for answer in answers)
    # A few corrections may well be all `1` or all `0`.
    return numbers not in ({0}, {1})


def _without_repeats(labels: list[Label], where: str, *, last_wins: bool) -> list[Label]:
    kept: dict[tuple[object, ...], Label] = {}
    overruled = []
    for label in labels:
        key = label.word, label.language, label.pos, label.concept
        first = kept.setdefault(key, label)
        if first is not label and first.weight and label.weight:  # they are there to be averaged
            kept[*key, label.line] = label
            continue
        if first.value == label.value and len({first.polarity, label.polarity} - {None}) < 2:
            continue
        if not last_wins:
            raise ConnoteError(
                f"{where}: line {first.line} and line {label.line} disagree about"
                f" '{label.word}'. Keep one of them."
            )
        kept[key] = label
        overruled.append(label.word)
    if overruled:
        _log.warning("%s repeats %s; as in VADER, the last counts.", where, " ".join(overruled))
    return list(kept.values())
