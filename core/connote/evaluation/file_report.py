"""A report with a row for each of some files."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from connote.building import provenance
from connote.errors import ConnoteError
from connote.evaluation.comparison import Agreement, Comparison
from connote.evaluation.predictions import Predictions
from connote.evaluation.protocols import Run
from connote.evaluation.report import Report
from connote.evaluation.result import Result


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
    notes: Sequence[str],
    unit: str,
    agreements: Sequence[Agreement] = (),
) -> Report:
    """Measure each file, and test it against the first on the items that both answer.

    `parts` are the options that the signature states, among them `by_sign`.
    """
    rows: list[Result] = []
    for name, said in predictions.items():
        judged = said.by_sign() if parts["by_sign"] else said
        if not judged:
            raise ConnoteError(f"All the gold's {unit} are neutral, so no sign can be judged.")
        test = None
        if rows:
            first = rows[0].predictions.answered
            test = Comparison.of_items(judged.answered, first, rows[0].name, unit)
        runs = [Run(1, [], judged)]
        rows.append(Result(name, runs, comparison=test, agreements=agreements, credits=credits))
    signature = provenance.signature(parts, credits)
    return Report(f"Measured against {gold}", signature, rows, notes, unit=unit)
