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


def measure(texts: Path | None = None) -> tuple[float, float]:
    """connote's seconds, with the lexicon built, and vaderSentiment's."""
    with scratch() as folder:
        given = texts or corpora.write(folder / "texts.csv", corpora.short_texts("es"))
        output = folder / "vader.csv"
        _apply("es", given, folder)
        return side_by_side(
            lambda: _apply("es", given, folder), lambda: python("-c", VADER, given, output)
        )


def beside_spanish(language: str, *, whole: bool = False) -> tuple[float, float]:
    """Nanoseconds a character, for short texts or `whole` ones, and for short Spanish ones."""
    return _nanoseconds(language, whole), _nanoseconds("es", False)


def one_by_one(calls: int) -> tuple[float, float]:
    """Microseconds a call, over texts that are spread evenly over the corpus."""
    texts = corpora.short_texts("es")
    with scratch() as folder:
        given = corpora.write(folder / "texts.csv", texts[:: len(texts) // calls])
        _apply("es", given, folder)
        ours, peer = zip(*(python("-c", LOOP, given).split() for _ in range(RUNS)), strict=True)
    return median(map(float, ours)), median(map(float, peer))


def known_words() -> tuple[float, float]:
    """Seconds for a list of texts whose words the lexicon has met, and for vaderSentiment."""
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    texts, lexicon = corpora.short_texts("es"), connote.build("es")
    score = SentimentIntensityAnalyzer().polarity_scores
    lexicon.apply(texts)
    return side_by_side(lambda: lexicon.apply(texts), lambda: list(map(score, texts)))


@cache
def _nanoseconds(language: str, whole: bool) -> float:
    texts = corpora.documents(language) if whole else corpora.short_texts(language)
    with scratch() as folder:
        given = corpora.write(folder / "texts.csv", texts)
        _, *times = (seconds(lambda: _apply(language, given, folder)) for _ in range(1 + RUNS))
    return median(times) / sum(map(len, texts)) * 1e9


def _apply(language: str, texts: Path, folder: Path) -> None:
    (output := folder / "scored.csv").unlink(missing_ok=True)
    python("-m", "connote", "apply", language, texts, "-o", output)


if __name__ == "__main__":
    ours, theirs = measure(*map(Path, sys.argv[1:2]))
    print(f"connote {ours:.1f} s, vaderSentiment {theirs:.1f} s: {theirs / ours:.1f} times as fast")
