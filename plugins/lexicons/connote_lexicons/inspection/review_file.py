"""A sheet to fill in with a spreadsheet. It is then a file of corrections, or a word list."""

from collections.abc import Iterable
from pathlib import Path

from connote import ConnoteError
from connote.commands import check_destinations, output_file
from connote.data import StrPath
from connote.tables import protect, spreadsheet_csv
from connote_lexicons.inspection.questions import COLUMNS, Question
from connote_lexicons.inspection.translation_sheet import ToTranslate


def review_table(questions: Iterable[Question | ToTranslate]) -> str:
    """The questions as csv for a spreadsheet."""
    rows = [question.cells() for question in questions]
    header = list(rows[0] if rows else COLUMNS)
    return spreadsheet_csv([header, *(list(map(protect, row.values())) for row in rows)])


def save_review(
    questions: Iterable[Question | ToTranslate], path: StrPath, *, force: bool = False
) -> None:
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
