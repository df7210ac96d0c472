"""Time `connote adapt` on a million short texts, of which 50,000 have a label.

The texts are distinct windows of 18 words from Spanish film reviews, each with its review's label.
"""

import csv
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from benchmarks.corpora import WORDS, documents
from benchmarks.timing import peak_mebibytes, python, scratch, seconds

TEXTS, LABELLED_ONE_IN = 1_000_000, 20
SECONDS, MEBIBYTES = 120.0, 2048.0


def windows() -> Iterator[tuple[str, str]]:
    for text, label in zip(documents("es"), documents("es", "polarity"), strict=True):
        words = text.split()
        for start in range(len(words) - WORDS):
            yield " ".join(words[start : start + WORDS]), label * (start % LABELLED_ONE_IN == 0)


def command(folder: Path) -> list[object]:
    texts, general = folder / "texts.csv", folder / "es.tsv"
    with texts.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("text", "label"), *islice(windows(), TEXTS)])
    python("-m", "connote", "build", "es", "-o", general)
    return ["-m", "connote", "adapt", general, texts, "--labels", "label", "-o", folder / "new.tsv"]


def duration() -> tuple[float, float]:
    with scratch() as folder:
        arguments = command(folder)
        return seconds(lambda: python(*arguments)), SECONDS


def memory() -> tuple[float, float]:
    with scratch() as folder:
        return peak_mebibytes(*command(folder)), MEBIBYTES
