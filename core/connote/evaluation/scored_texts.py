"""Measuring files that `connote apply` wrote against a column of the user's own labels."""

import logging
import math
import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from connote.building import provenance
from connote.data.reading import StrPath
from connote.errors import ConnoteError, did_you_mean
from connote.evaluation.file_report import names_of, report_on
from connote.evaluation.gold import CLASSES
from connote.evaluation.measures import Measures
from connote.evaluation.predictions import Predictions
from connote.evaluation.report import Report
from connote.framework.registry import UNDETERMINED, language_of
from connote.model.polarity import Polarity
from connote.model.seeds import Seed
from connote.tables import Table, names, open_table, unprotect
from connote.tables.grid import text_of
from connote.tables.scales import Scale, check_scale, rescale
from connote.tables.values import parse_number, parse_polarity

_EXCERPT = 70
"""How many characters of a text name it among the worst errors."""
_GOOD_AUC, _WORTH_FITTING = 0.85, 0.05
"""The least AUC, and the least gain in accuracy, at which the report points to `adapt`."""

_log = logging.getLogger(__name__)


def evaluate_texts(
    paths: Sequence[StrPath],
    column: str,
    *,
    language: str | None = None,
    scale: Scale | None = None,
    by_sign: bool = False,
    score_column: str | None = None,
    **options: Any,
) -> Report:
    """Measure each file's labelled rows. `column` has labels, or ratings on `scale`.

    `language` gives the code page of a file that a spreadsheet saved in one. `score_column` names
    another tool's scores, which are judged by their sign. `options` are those of `TableOptions`.
    """
    if scale:
        check_scale(scale)
    files, spoken = [Path(path) for path in paths], language_of(language or UNDETERMINED)
    predictions, notes = {}, []
    for name, path in zip(names_of(files), files, strict=True):
        with open_table(path, column=column, language=spoken, **options) as table:
            predictions[name], rows = _read(table, column, score_column, scale)
        notes.append(f"{name}: {len(predictions[name]):,} of {rows:,} rows have a label.")
        if not by_sign and _has_wrong_cuts(predictions[name]):
            notes.append(
                f"{name} ranks the texts well, but the cuts between its labels don't suit them."
                " `connote adapt --labels` fits the cuts."
            )
    parts = {"files": files, "gold": column, "scale": scale and list(scale), "by_sign": by_sign}
    credits = provenance.credits([it for it in files if str(it) != "-"], spoken)
    return report_on(predictions, f"the column '{column}'", parts, credits, notes, "texts")


def _has_wrong_cuts(said: Predictions) -> bool:
    """Whether far more would be right if the gold's labels were dealt out in order of score."""
    ranked = said.gold[np.argsort(np.nan_to_num(said.score), kind="stable")]
    gain = np.sum(ranked == said.gold[np.argsort(said.rating)]) - said.right.sum()
    is_clear = gain >= max(_WORTH_FITTING * len(said), np.sqrt(len(said)))
    return bool(is_clear and Measures.of(said).auc >= _GOOD_AUC)


def _read(
    table: Table, column: str, score_column: str | None, scale: Scale | None
) -> tuple[Predictions, int]:
    """The predictions for the rows with a label, and the number of all rows."""
    labels, said, seen, number, path = [], [], set(), 0, table.grid.where
    gold, polarity, score = _columns(table.columns, column, score_column, path)
    for number, row in enumerate(table, 1):
        cell, where = _text(row[gold]), f"{path}, row {number}"
        if label := label_of(cell, scale, where):
            name = f"{number}: {_excerpt(row if polarity is None else row[:score])}"
            labels.append(Seed(name, label[1], "", polarity=label[0]))
            stated = None if polarity is None else _text(row[polarity])
            said.append(_answer(stated, _text(row[score]), where))
            seen.add(cell)
    if polarity is None and said and not any(it < 0 for _, it in said):
        _log.warning(f"{path}: no score is below zero, so none counts as negative.")
    check_labels(seen, scale, f"{path}, column '{column}'")
    return Predictions.of(labels, *zip(*said, strict=True)), number


def _columns(
    columns: list[str], gold: str, score_column: str | None, path: str
) -> tuple[int, int | None, int]:
    """The places of the user's labels, of the polarity if there is one, and of the score."""
    found = names.places(gold, columns)
    if len(found) != 1:
        raise ConnoteError(
            f"'{gold}' is no file, no seeder and no single column of {path}."
            f"{did_you_mean(gold, columns)} It has: {', '.join(it[:40] for it in columns)}."
        )
    score, polarity = own_column("score", columns), own_column("polarity", columns)
    if score_column:
        score, polarity = names.place_of(score_column, columns, path), None
    if score is None:
        raise ConnoteError(
            f"{path} has no column 'score'. Score it with `connote apply` first, or name another"
            " tool's scores with --score-column."
        )
    if found[0] == score or found[0] == polarity == score + 1:
        raise ConnoteError(f"'{gold}' is connote's own column. Name the one with your labels.")
    return found[0], None if polarity == found[0] else polarity, score


def own_column(name: str, columns: Sequence[str]) -> int | None:
    """The place of one of `apply`'s columns, which has a prefix wherever its name was taken."""
    places = [
        i for i, it in enumerate(columns) if re.fullmatch(f"(connote_)*{name}", it.strip().lower())
    ]
    return max(places, key=lambda i: (len(columns[i]), i), default=None)


def check_labels(cells: Collection[str], scale: Scale | None, where: str) -> None:
    """Refuse a column whose labelled cells are none, or leave it open what 0 means."""
    if not cells:
        raise ConnoteError(f"{where}: no row has a label. Label a sample of the rows.")
    numbers = [it for it in map(parse_number, cells) if it is not None]
    if not scale and len(numbers) == len(cells) and min(numbers) == 0 < max(numbers):
        raise ConnoteError(
            f"{where}: the numbers all lie in 0..1, so 0 could be negative or neutral."
            " Give --scale 0..1 or --scale=-1..1."
        )


def label_of(cell: str, scale: Scale | None, where: str) -> tuple[Polarity, float] | None:
    """A person's label and its value, unless they gave none."""
    if (number := parse_number(cell)) is not None:
        value = rescale(number, scale, where)
        return Polarity.of_rating(value), value
    if (word := parse_polarity(cell)) in CLASSES:
        return Polarity(word), Polarity(word).sign
    if word or cell in ("", "NA"):  # as R writes an empty cell
        return None
    raise ConnoteError(
        f"{where}: '{cell[:50]}' is not a label.{did_you_mean(cell[:50], map(str, CLASSES))} "
        "Write positive, negative, neutral or a number, or leave the cell empty."
    )


def _answer(polarity: str | None, score: str, where: str) -> tuple[str, float]:
    if score in ("", "NA"):
        return Polarity.UNKNOWN, math.nan
    number = parse_number(score)
    if polarity is None and number is not None:
        return Polarity.of_sign(number), number
    if number is None or polarity not in list(Polarity):
        raise ConnoteError(
            f"{where}: '{score[:20]}' and '{polarity or '':.20}' are not a score and a polarity as "
            "`connote apply` writes them. Score the file again."
        )
    return str(polarity), number


def _excerpt(cells: Sequence[Any]) -> str:
    """The start of a row's text, which is taken to be its longest cell."""
    text = " ".join(max(map(_text, cells), key=len, default="").split())
    return text if len(text) <= _EXCERPT else f"{text[: _EXCERPT - 1]}…"


def _text(cell: Any) -> str:
    return unprotect(text_of(cell)).strip()
