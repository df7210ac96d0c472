"""A report with a row for each of some files."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import attrs

from connote.building import provenance
from connote.errors import ConnoteError
from connote.evaluation.comparison import Comparison
from connote.evaluation.predictions import Predictions
from connote.evaluation.report import Report
from connote.evaluation.result import Result
from connote.model.polarity import Polarity


def names_of(paths: Sequence[Path]) -> list[str]:
    """The files' names, or their paths if those are needed to tell them apart."""
    if not paths:
        raise ConnoteError("There is no file to measure. Give one or more.")
    for names in ([path.name for path in paths], [str(path) for path in paths]):
        if len(set(names)) == len(names):
            return names
    return [f"{path.name} ({number})" for number, path in enumerate(paths, 1)]


def report_on(
    predictions: Mapping[str, Predictions],
    gold: str,
    parts: dict[str, Any],
    credits: list[dict[str, str]],
    *,
    by_sign: bool,
    unit: str = "words",
) -> Report:
    """Measure each file, and test it against the first on the items that both answer."""
    rows: list[Result] = []
    for name, said in predictions.items():
        judged = said.by_sign() if by_sign else said
        if not len(judged):
            raise ConnoteError(f"All the gold's {unit} are neutral, so no sign can be judged.")
        row = attrs.evolve(Result.of(name, judged), credits=credits)
        if rows:
            comparison = Comparison.of_items(_answered(row), _answered(rows[0]), rows[0].name, unit)
            row = attrs.evolve(row, comparison=comparison)
        rows.append(row)
    signature = provenance.signature(parts | {"by_sign": by_sign}, credits)
    return Report(f"Measured against {gold}", signature, rows, unit=unit)


def _answered(row: Result) -> Predictions:
    predictions = row.predictions
    return predictions.where(predictions.polarity != Polarity.UNKNOWN)
