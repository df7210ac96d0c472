"""`connote build es` as a whole process, against NLTK only reading the same three wordnets."""

import random
from functools import cache
from pathlib import Path
from statistics import median

import connote
from benchmarks.timing import RUNS, peak_mebibytes, python, scratch, seconds
from connote import data
from connote_lexicons.sources.nltk_data import EXTENDED_OMW, OMW, WORDNET

BUILD = "-m", "connote", "build", "es", "-o"
SEEDS = 1_000
MEBIBYTES_ALLOWED = 1024


def from_scratch() -> tuple[float, float]:
    """Each run has an empty cache."""

    def build() -> None:
        with scratch() as folder:
            python(*BUILD, folder / "es.tsv", cache=folder)

    peer = _nltk_seconds()
    return median(seconds(build) for _ in range(RUNS)), peer


def with_new_seeds() -> tuple[float, float]:
    """The graph is cached, and each run has another draw of Spanish seeds."""
    entries = [entry for entry in connote.build("es").values() if entry.word.isalpha()]
    labelled = [it for it in entries if it.polarity in ("positive", "negative", "neutral")]
    with scratch() as folder:
        files = [folder / f"seeds-{run}.tsv" for run in range(1 + RUNS)]
        for run, file in enumerate(files):
            draw = random.Random(run).sample(labelled, SEEDS)
            rows = "".join(f"{entry.word}\t{entry.polarity}\n" for entry in draw)
            file.write_text(f"word\tpolarity\n{rows}", "utf-8")

        def build() -> None:
            python(*BUILD, folder / "es.tsv", "--seeds", files.pop(), cache=folder)

        build()
        return median(seconds(build) for _ in range(RUNS)), _nltk_seconds()


def memory() -> tuple[float, float]:
    """The peak of a build with an empty cache, and what it is allowed."""
    connote.build("es")  # fetches the data
    with scratch() as folder:
        return peak_mebibytes(*BUILD, folder / "es.tsv", cache=folder), MEBIBYTES_ALLOWED


@cache
def _nltk_seconds() -> float:
    script, counts = Path(__file__).with_name("building_nltk.py"), []
    with scratch() as folder:
        (folder / "corpora").mkdir()
        for resource in (WORDNET, OMW, EXTENDED_OMW):
            path, link = data.fetch(resource), folder / "corpora" / resource.filename
            (link.with_suffix("") if path.is_dir() else link).symlink_to(path)
        times = [seconds(lambda: counts.append(int(python(script, folder)))) for _ in range(RUNS)]
    words = len(connote.build("es"))
    if abs(counts[0] - words) > 0.05 * words:
        raise RuntimeError(f"NLTK read {counts[0]:,} Spanish words, and connote {words:,}.")
    return median(times)
