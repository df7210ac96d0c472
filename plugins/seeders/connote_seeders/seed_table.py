"""A build's seeds as a table that a person can edit, and the seeder `file` reads back."""

import csv
import io
from collections.abc import Iterable

from connote import Seed
from connote.tables import protect, spreadsheet_csv

COLUMNS = ("word", "polarity", "score", "language", "pos", "concept", "weight", "note")
FURTHER_COLUMNS = ("opinion", "firm", "confidence")
"""Only for seeds that state them."""


def seed_table(seeds: Iterable[Seed], *, spreadsheet: bool = False) -> str:
    """The table with tabs or, for a spreadsheet, as csv with a byte-order mark and no formulas."""
    as_text = protect if spreadsheet else str
    seeds = list(seeds)
    has_further = any(it.firm or it.opinion is not None for it in seeds)
    rows: list[Iterable[str]] = [COLUMNS + FURTHER_COLUMNS * has_further]
    for seed in seeds:
        texts = seed.word or seed.concept, seed.language, seed.pos, seed.concept
        word, language, pos, concept, note = map(as_text, (*texts, " ".join(seed.note.split())))
        score, weight = _exactly(seed.value), _exactly(seed.weight)
        opinion, sure = (
            "" if it is None else _exactly(it) for it in (seed.opinion, seed.confidence)
        )
        further = (opinion, "yes" if seed.firm else "", sure) if has_further else ()
        rows.append((word, seed.polarity, score, language, pos, concept, weight, note, *further))
    if spreadsheet:
        return spreadsheet_csv(rows, "\n")
    file = io.StringIO(newline="")
    csv.writer(file, delimiter="\t", lineterminator="\n").writerows(rows)
    return file.getvalue()


def _exactly(number: float) -> str:
    """The shortest text that reads back as the same number.

    >>> _exactly(-1), _exactly(1 / 3)
    ('-1', '0.3333333333333333')
    """
    return repr(float(number)).removesuffix(".0")
