"""Measuring files that `connote apply` wrote against a column of the user's own labels."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from connote.building import provenance
from connote.data.contents import StrPath
from connote.errors import ConnoteError, did_you_mean
from connote.evaluation.file_report import names_of, report_on
from connote.evaluation.gold import CLASSES
from connote.evaluation.measures import Measures
from connote.evaluation.predictions import Predictions
from connote.evaluation.report import Report
from connote.evaluation.scored_file import ScoredFile
from connote.framework.registry import UNDETERMINED, language_of
from connote.model.polarity import Polarity
from connote.model.seeds import Seed
from connote.reports import excerpt
from connote.tables import names, open_table
from connote.tables.scales import Scale, check_scale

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
            if not names.places(column, table.columns):
                raise ConnoteError(
                    f"'{column}' is no file, no seeder and no column of {table.grid.where}."
                    f"{did_you_mean(column, table.columns)}"
                    f" It has: {', '.join(name[:40] for name in table.columns)}."
                )
            file = ScoredFile(table, gold=column, score=score_column)
            predictions[name], rows = _read(file, scale)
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


def _read(file: ScoredFile, scale: Scale | None) -> tuple[Predictions, int]:
    """The predictions for the rows with a label, and the number of all rows."""
    excerpts, text_in = list[str](), None
    for rows in file.batches():
        text_in = text_in or file.text_getter(rows)
        for row, label in zip(rows, file.cells("gold", rows), strict=True):
            excerpts.append(label and excerpt(text_in(row), _EXCERPT))
    scores, labels = file.numbers("score"), file.labels(scale)
    polarities = np.array([*CLASSES, Polarity.UNKNOWN])[file.polarities(scores)]
    seeds = [
        Seed(f"{file.row_numbers[row]}: {excerpts[row]}", rating, "", polarity=label)
        for row, (label, rating) in labels.items()
    ]
    if "polarity" not in file.places and not (scores < 0).any():
        _log.warning(f"{file.name}: no score is below zero, so none counts as negative.")
    return Predictions.of(seeds, polarities[list(labels)], scores[list(labels)]), len(scores)
