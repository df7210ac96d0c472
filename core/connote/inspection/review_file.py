"""The review file: a table for a spreadsheet which, once filled in, is a file of corrections."""

from collections.abc import Iterable
from pathlib import Path

from connote import data
from connote.data.reading import StrPath
from connote.errors import ConnoteError
from connote.inspection.questions import Question
from connote.tables import open_table, protect, spreadsheet_csv

COLUMNS = ["word", "polarity", "correction", "gloss"]


def review_table(questions: Iterable[Question]) -> str:
    """The questions as csv for a spreadsheet."""
    rows = ((protect(it.entry.word), it.entry.polarity, "", protect(it.gloss)) for it in questions)
    return spreadsheet_csv([COLUMNS, *rows])


def save_review(questions: Iterable[Question], path: StrPath) -> None:
    """Write a review file, unless that would lose somebody's work."""
    questions = list(questions)
    table = review_table(questions)
    check_replaceable(Path(path), questions)
    with data.atomic_write(Path(path)) as file:
        file.write(table.encode())


def check_replaceable(path: Path, questions: Iterable[Question] = ()) -> None:
    """Refuse to write over anything but a review in which nothing has been filled in."""
    if path.is_file() and path.stat().st_size and not _is_blank_review(path, questions):
        raise ConnoteError(
            f"{path} has answers, or is no review file, so it stays as it is. Choose another name; "
            "to leave answered words out of the new review, give their file as --corrections."
        )
    if path.suffix.lower() not in (".csv", ""):
        raise ConnoteError(
            f"A review is written as csv, so name it {path.with_suffix('.csv')}. Once it is filled "
            "in, you may save it as xlsx too."
        )


def _is_blank_review(path: Path, questions: Iterable[Question]) -> bool:
    """A polarity that differs from today's may be an answer, typed into the wrong column."""
    today = {it.entry.word: it.entry.polarity for it in questions}
    try:
        with open_table(path) as table:
            return table.columns == COLUMNS and not any(
                answer or today.get(word, polarity) != polarity
                for word, polarity, answer, _ in table
            )
    except ConnoteError:
        return False
