"""Saving what each run was given and what it said."""

import csv
import io
import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from connote import data
from connote.errors import ConnoteError
from connote.evaluation.protocols import Run
from connote.evaluation.result import Result
from connote.tables import protect

Cells = Sequence[str | float]

_PREDICTIONS = ("run", "word", "pos", "gold", "rating", "polarity", "score")
_SEEDS = ("word", "polarity", "score", "language", "pos", "concept", "weight")


def save_splits(results: Iterable[Result], folder: Path) -> None:
    """Write `NAME.predictions.csv`, and `NAME.seeds-NN.csv` for each fold or draw."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ConnoteError(f"Can't make the folder {folder}: {error.strerror}.") from error
    for result in results:
        stem = quote(result.name, safe=" ")
        predictions = (row for run in result.runs for row in _predictions(run))
        _write(folder / f"{stem}.predictions.csv", _PREDICTIONS, predictions)
        for run in result.runs:
            seeds = [
                (it.word, it.polarity, it.value, it.language, it.pos, it.concept, it.weight)
                for it in run.seeds
            ]
            if seeds:
                _write(folder / f"{stem}.seeds-{run.number:02}.csv", _SEEDS, seeds)


def _predictions(run: Run) -> Iterator[Cells]:
    said, gold = run.predictions, run.predictions.gold
    scores = ["" if math.isnan(score) else score for score in said.score.tolist()]
    columns = gold.words, gold.pos, gold.polarity, gold.value.tolist(), said.polarity, scores
    return ((run.number, *cells) for cells in zip(*columns, strict=True))


def _write(path: Path, header: Cells, rows: Iterable[Cells]) -> None:
    text = io.StringIO(newline="")
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(header)
    writer.writerows([protect(it) if isinstance(it, str) else it for it in row] for row in rows)
    with data.atomic_write(path) as file:
        file.write(text.getvalue().encode("utf-8-sig"))  # or Excel would guess a code page
