"""Time `connote review`: a sheet to translate, and the words of 100,000 short Spanish texts."""

import csv
from itertools import islice

from benchmarks.adapt import windows
from benchmarks.timing import python, scratch, seconds

TEXTS = 100_000
SHEET_SECONDS, TEXTS_SECONDS = 5.0, 20.0


def sheet() -> tuple[float, float]:
    command = "-m", "connote", "review", "qaa", "--translate"
    python(*command)  # fills the cache
    return seconds(lambda: python(*command)), SHEET_SECONDS


def of_texts() -> tuple[float, float]:
    with scratch() as folder:
        path = folder / "texts.csv"
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("text", "label"), *islice(windows(), TEXTS)])
        python("-m", "connote", "score", "es", "feliz")  # fills the cache
        command = "-m", "connote", "review", "es", "--texts", path
        return seconds(lambda: python(*command)), TEXTS_SECONDS
