"""Scoring real texts: by the command, as whole processes, and one call at a time.

    python -m benchmarks.apply [FILE]

FILE is a csv of your own Spanish texts, with a column `text`.
"""

import sys
from functools import cache
from pathlib import Path
from statistics import median

import connote
from benchmarks import corpora
from benchmarks.timing import RUNS, python, scratch, seconds, side_by_side
from connote import data
from connote_texts.engine.machine_code import wait_for_compiler

VADER = """
import csv, sys
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

score = SentimentIntensityAnalyzer().polarity_scores
with open(sys.argv[1], encoding="utf-8", newline="") as source:
    with open(sys.argv[2], "w", encoding="utf-8", newline="") as output:
        rows, writer = csv.reader(source), csv.writer(output)
        header = next(rows)
        place = header.index("text")
        writer.writerow([*header, "neg", "neu", "pos", "compound"])
        writer.writerows([*row, *score(row[place]).values()] for row in rows)
"""

# In a process of its own, so that connote has met none of the words.
LOOP = """
import sys, time, connote
from connote.texts import read_texts
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

first, *texts = read_texts(sys.argv[1])
for score in connote.build("es").apply, SentimentIntensityAnalyzer().polarity_scores:
    score(first)
    start = time.perf_counter()
    for text in texts:
        score(text)
    print((time.perf_counter() - start) / len(texts) * 1e6)
"""


def measure(texts: Path | None = None, language: str = "es") -> tuple[float, float]:
    """connote's seconds, after one run on the same texts, and vaderSentiment's."""
    wait_for_compiler()
    with scratch() as folder:
        given = texts or corpora.write(folder / "texts.csv", _texts(language))
        output = folder / "vader.csv"
        _apply(language, given, folder)
        return side_by_side(
            lambda: _apply(language, given, folder), lambda: python("-c", VADER, given, output)
        )


def new_words() -> tuple[float, float]:
    """The same when the cache has the lexicon and the machine code, but none of the words."""

    def afresh() -> None:
        for file in (data.cache_folder() / "forms").glob("*.arrays"):
            file.unlink()
        _apply("es", given, folder)

    wait_for_compiler()
    with scratch() as folder:
        given = corpora.write(folder / "texts.csv", _texts("es"))
        _apply("es", given, folder)
        return side_by_side(afresh, lambda: python("-c", VADER, given, folder / "vader.csv"))


def by_sentence() -> tuple[float, float]:
    """Seconds for a row for each sentence of whole reviews, and for a row for each review."""
    wait_for_compiler()
    with scratch() as folder:
        given = corpora.write(folder / "texts.csv", corpora.documents("es"))
        _apply("es", given, folder)
        return side_by_side(
            lambda: _apply("es", given, folder, "--by", "sentence"),
            lambda: _apply("es", given, folder),
        )


def beside_spanish(language: str, *, whole: bool = False) -> tuple[float, float]:
    """Nanoseconds a character, for short texts or `whole` ones, and for short Spanish ones."""
    return _nanoseconds(language, whole), _nanoseconds("es", False)


def one_by_one(calls: int) -> tuple[float, float]:
    """Microseconds a call, over texts that are spread evenly over the corpus."""
    wait_for_compiler()
    texts = corpora.short_texts("es")
    with scratch() as folder:
        given = corpora.write(folder / "texts.csv", texts[:: len(texts) // calls])
        _apply("es", given, folder)
        ours, peer = zip(*(python("-c", LOOP, given).split() for _ in range(RUNS)), strict=True)
    return median(map(float, ours)), median(map(float, peer))


def known_words() -> tuple[float, float]:
    """Seconds for a frame of texts whose words the lexicon has met, and for vaderSentiment."""
    import pandas
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    wait_for_compiler()
    texts, lexicon = corpora.short_texts("es"), connote.build("es")
    column, score = pandas.Series(texts), SentimentIntensityAnalyzer().polarity_scores
    lexicon.frame(column)
    return side_by_side(lambda: lexicon.frame(column), lambda: list(map(score, texts)))


def _texts(language: str) -> list[str]:
    return corpora.earnings_calls() if language == "en" else corpora.short_texts(language)


@cache
def _nanoseconds(language: str, whole: bool) -> float:
    texts = corpora.documents(language) if whole else corpora.short_texts(language)
    with scratch() as folder:
        given = corpora.write(folder / "texts.csv", texts)
        _, *times = (seconds(lambda: _apply(language, given, folder)) for _ in range(1 + RUNS))
    return median(times) / sum(map(len, texts)) * 1e9


def _apply(language: str, texts: Path, folder: Path, *options: str) -> None:
    (output := folder / "scored.csv").unlink(missing_ok=True)
    python("-m", "connote", "apply", language, texts, "-o", output, *options)


if __name__ == "__main__":
    ours, theirs = measure(Path(sys.argv[1]) if sys.argv[1:] else None)
    print(f"connote {ours:.1f} s, vaderSentiment {theirs:.1f} s: {theirs / ours:.1f} times as fast")
