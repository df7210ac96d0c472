"""The review file: a table for a spreadsheet which, once filled in, is a file of corrections."""

from collections.abc import Iterable
from pathlib import Path

from connote import ConnoteError
from connote.commands import check_destinations, output_file
from connote.data import StrPath
from connote.tables import protect, spreadsheet_csv
from connote_lexicons.inspection.questions import Question

COLUMNS = ["word", "polarity", "correction", "gloss", "texts", "example"]


def review_table(questions: Iterable[Question]) -> str:
    """The questions as csv for a spreadsheet."""
    rows = [
        (protect(it.entry.word), it.entry.polarity, "", protect(it.gloss))
        + ((it.texts, protect(it.example)) if it.texts else ())
        for it in questions
    ]
    return spreadsheet_csv([COLUMNS[: max(map(len, rows), default=4)], *rows])


def save_review(questions: Iterable[Question], path: StrPath, *, force: bool = False) -> None:
    """Write a review file. Only with `force` does it replace somebody's work."""
    questions, path = list(questions), Path(path)
    check_review_output(path, force=force)
    with output_file(path, force=force) as file:
        file.write(review_table(questions).encode())


def check_review_output(path: Path, inputs: Iterable[StrPath] = (), *, force: bool) -> None:
    """Refuse, before long work, a file that can't be a review."""
    check_destinations([path], inputs, force=force)
    if path.suffix.lower() not in (".csv", ""):
        raise ConnoteError(
            f"A review is written as csv, so name it {path.with_suffix('.csv')}. Once it is filled "
            "in, you may save it as xlsx too."
        )
