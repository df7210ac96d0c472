"""Pair texts with people's labels."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from connote import ConnoteError
from connote.evaluation import check_labels, label_of
from connote.tables import is_missing
from connote.texts import as_texts

Scale = tuple[float, float]


def paired(texts: Iterable[object], labels: Iterable[object]) -> Iterator[tuple[str, str]]:
    """Each text with its label, as the cell of a table would have it."""
    for text, cell in zip_longest(as_texts(texts), map(str, labels)):
        if text is None or cell is None:
            raise ConnoteError(
                f"There are more {'labels than texts' if text is None else 'texts than labels'}."
                " Give a label for each text, and None where it has none."
            )
        yield text, cell


def rated(
    rows: Iterable[tuple[str, str]], scale: Scale | None, where: str
) -> Iterator[tuple[str, float | None]]:
    """Each text with its label as a number from -1 to 1, or with None if its cell is blank."""
    ratings: dict[str, float | None] = {}
    for number, (text, cell) in enumerate(rows, 1):
        if cell not in ratings:
            typed = "" if is_missing(cell) else cell.strip()
            label = label_of(typed, scale, f"{where}, row {number}")
            ratings[cell] = label and label[1]
        yield text, ratings[cell]
    labelled = [cell.strip() for cell, rating in ratings.items() if rating is not None]
    check_labels(labelled, scale, where)
