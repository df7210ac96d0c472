"""Saving what each run was given and what it said."""

import math
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote

from connote import data
from connote.errors import ConnoteError
from connote.evaluation.protocols import Run
from connote.evaluation.result import Result
from connote.exporting.seed_table import SEED_TABLE, seed_table
from connote.tables import protect, spreadsheet_csv
from connote.tables.guard import TableKind, check_outputs

_COLUMNS = ("run", "word", "pos", "gold", "rating", "polarity", "score")
_PREDICTIONS = TableKind(_COLUMNS)


def save_splits(results: Iterable[Result], folder: Path, *, force: bool = False) -> None:
    """Write `NAME.predictions.csv`, and `NAME.seeds-NN.csv` for each fold or draw."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ConnoteError(f"Can't make the folder {folder}: {error.strerror}.") from error
    for result in results:
        stem = quote(result.name, safe=" ")
        _write(folder / f"{stem}.predictions.csv", _predictions(result.runs), _PREDICTIONS, force)
        for run in result.runs:
            if run.seeds:
                seeds = seed_table(run.seeds, spreadsheet=True)
                _write(folder / f"{stem}.seeds-{run.number:02}.csv", seeds, SEED_TABLE, force)


def _predictions(runs: Iterable[Run]) -> str:
    table: list[Iterable[object]] = [_COLUMNS]
    for run in runs:
        said, gold = run.predictions, run.predictions.gold
        scores = ["" if math.isnan(score) else score for score in said.score.tolist()]
        truth = map(protect, gold.words), gold.pos, gold.polarity, gold.value.tolist()
        rows = zip(*truth, said.polarity, scores, strict=True)
        table += ((run.number, *cells) for cells in rows)
    return spreadsheet_csv(table, "\n")


def _write(path: Path, text: str, kind: TableKind, force: bool) -> None:
    check_outputs([path], kind=kind, force=force)
    with data.atomic_write(path) as file:
        file.write(text.encode())
