"""Real texts for the benchmarks, from the folders `domains` and `corpora` of `CONNOTE_DATA`.

Each file of the first is a csv with a column `text`. docs/speed.md says which public sets they are.
"""

import csv
import os
import re
from collections.abc import Iterable
from pathlib import Path

from connote.texts import read_texts

CORPORA = {"es": "es-films", "tr": "tr-movies", "ko": "ko-films", "zh": "zh-shopping"}
SHORT_TEXTS = 200_000
WORDS = 18
CHINESE_CHARACTERS = 40
"""About as much as 18 words say."""


def documents(language: str, column: str = "text") -> list[str]:
    """The texts as they are, or another column."""
    return list(read_texts(_found(Path("domains", f"{CORPORA[language]}.csv.gz")), column=column))


def earnings_calls() -> list[str]:
    """English sentences, which were spoken and so are of every length."""
    calls = read_texts(_found(Path("corpora", "en-earnings-calls.txt.gz")))
    return [sentence for call in calls for sentence in re.split(r"(?<=[.!?])\s+", call)]


def short_texts(language: str) -> list[str]:
    """Up to 200,000 distinct windows, spread evenly over the corpus. They overlap if they must."""
    whole = " ".join(documents(language))
    units, size, space = whole.split(), WORDS, " "
    if language == "zh":
        units, size, space = list(whole), CHINESE_CHARACTERS, ""
    starts = range(0, len(units) - size, max(1, (len(units) - size) // SHORT_TEXTS))
    return list(dict.fromkeys(space.join(units[at : at + size]) for at in starts))[:SHORT_TEXTS]


def write(path: Path, texts: Iterable[str]) -> Path:
    """Save texts as a user would have them."""
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "text"), *enumerate(texts)])
    return path


def _found(name: Path) -> Path:
    for folder in os.environ.get("CONNOTE_DATA", "").split(os.pathsep):
        if (folder / name).exists():
            return folder / name
    raise RuntimeError(f"no folder of CONNOTE_DATA has {name}")
