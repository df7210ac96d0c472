"""Time `connote report` on a million scored rows, with groups, dates, labels, JSON and a page.

The rows are made up: 16 words each by Zipf's law, of which about four count, in 40 groups, at
moments over three years that are written day first. One row in 200 has a label.
"""

import csv
from pathlib import Path
from statistics import median

import numpy as np

from benchmarks.timing import RUNS, peak_mebibytes, python, scratch, seconds

ROWS, BATCH, VOCABULARY, LENGTH = 1_000_000, 50_000, 100_000, 16
SECONDS, MEBIBYTES = 20.0, 1024.0


def write_scored(path: Path) -> None:
    random = np.random.default_rng(0)
    chances = 1 / (np.arange(VOCABULARY) + 2.7)
    weights = random.uniform(-1, 1, VOCABULARY) * (random.random(VOCABULARY) < 0.25)
    words = np.array([f"w{it:x}" for it in range(VOCABULARY)], object)
    terms = words + [f"{' (negated)' * (i % 9 == 0)} {it:+.2g}" for i, it in enumerate(weights)]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        header = "outlet date label text score polarity tokens positive negative words"
        writer.writerow(header.split())
        for _ in range(ROWS // BATCH):
            texts = random.choice(VOCABULARY, (BATCH, LENGTH), p=chances / chances.sum())
            counted = weights[texts]
            scores = (counted.sum(1) / (abs(counted).sum(1) + 1)).round(4)
            labels = np.array(["negative", "neutral", "positive"])[np.digitize(scores, [-0.1, 0.1])]
            moments = random.integers(0, 3 * 365 * 86_400, BATCH).astype("datetime64[s]")
            columns = [
                [f"Outlet {it}" for it in random.integers(40, size=BATCH)],
                [f"{it:%d/%m/%Y %H:%M:%S}" for it in moments.tolist()],
                np.where(random.random(BATCH) < 0.005, random.permutation(labels), ""),
                map(" ".join, words[texts]),
                *(it.tolist() for it in (scores, labels, np.full(BATCH, LENGTH))),
                *(it.sum(1).tolist() for it in (counted > 0, counted < 0)),
                ("; ".join(terms[it[weights[it] != 0]]) for it in texts),
            ]
            writer.writerows(zip(*columns, strict=True))


def command(folder: Path) -> list[object]:
    write_scored(folder / "scored.csv")
    saving = "--json", folder / "report.json", "--html", folder / "report.html"
    columns = "--by", "outlet", "--time", "date", "--gold", "label"
    return ["-m", "connote", "report", folder / "scored.csv", *columns, *saving]


def duration() -> tuple[float, float]:
    with scratch() as folder:
        arguments = command(folder)
        return median(seconds(lambda: python(*arguments)) for _ in range(RUNS)), SECONDS


def memory() -> tuple[float, float]:
    with scratch() as folder:
        return peak_mebibytes(*command(folder)), MEBIBYTES
