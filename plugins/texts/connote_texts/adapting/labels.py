"""Pair texts with people's labels."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from connote import ConnoteError
from connote.evaluation import check_labels, label_of
from connote.texts import as_texts

Scale = tuple[float, float]

_MISSING = frozenset({"None", "nan", "<NA>", "NaT"})
"""How Python, numpy and pandas print a missing value."""


def paired(texts: Iterable[object], labels: Iterable[object]) -> Iterator[tuple[str, str]]:
    """Each text with its label, as the cell of a table would have it."""
    for text, cell in zip_longest(as_texts(texts), map(_cell, labels)):
        if text is None or cell is None:
            raise ConnoteError(
                f"There are more {'labels than texts' if text is None else 'texts than labels'}."
                " Give a label for each text, and None where it has none."
            )
        yield text, cell


def _cell(label: object) -> str:
    cell = str(label.as_py() if hasattr(label, "as_py") else label)
    return "" if cell in _MISSING else cell


def rated(
    rows: Iterable[tuple[str, str]], scale: Scale | None, where: str
) -> Iterator[tuple[str, float | None]]:
    """Each text with its label as a number from -1 to 1, or with None if its cell is blank."""
    ratings: dict[str, float | None] = {}
    for number, (text, cell) in enumerate(rows, 1):
        if cell not in ratings:
            label = label_of(cell.strip(), scale, f"{where}, row {number}")
            ratings[cell] = label and label[1]
        yield text, ratings[cell]
    check_labels([cell.strip() for cell, it in ratings.items() if it is not None], scale, where)
