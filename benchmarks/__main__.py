"""Measure connote beside its peers, and print the table in Markdown."""

import argparse
import os
import platform
import re
import sys
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from benchmarks import (
    adapt,
    apply,
    building,
    commute_time,
    dimensions,
    report,
    review,
    scaling,
    solving,
    start_up,
    ternary,
    topics,
    word_lists,
)
from connote import ConnoteError


class Row(NamedTuple):
    work: str
    peer: str
    measure: Callable[[], tuple[float, float]]
    target: float
    """The most that connote's figure may be, as a multiple of the peer's."""
    unit: str = "s"


_NLTK, _NUMPY = "NLTK only reading the same wordnets", '`python -c "import numpy"`'
_SPANISH, _VADER, _CALL = "Spanish short texts", "vaderSentiment", "vaderSentiment's call"


def _per_character(work: str, language: str, *, whole: bool = False) -> Row:
    measure = partial(apply.beside_spanish, language, whole=whole)
    return Row(f"A character of {work}", _SPANISH, measure, 3, "ns")


def _in_a_loop(calls: int) -> Row:
    work = f"`lexicon.apply(text)` in a loop of {calls:,}"
    return Row(work, _CALL, partial(apply.one_by_one, calls), 3, "µs")


def _first_answer(work: str, word: str) -> Row:
    return Row(work, "A fixed limit", partial(start_up.first_answer, word), 1)


ROWS = {
    "english": Row(
        "`connote apply en` on 316,000 sentences", _VADER, partial(apply.measure, None, "en"), 1 / 6
    ),
    "apply": Row("`connote apply es` on 200,000 texts", _VADER, apply.measure, 1 / 2.5),
    "new-words": Row("`apply es` with no word in the cache", _VADER, apply.new_words, 1),
    "frame": Row("`lexicon.frame` on those, a second time", _VADER, apply.known_words, 1 / 10),
    "sentences": Row("`--by sentence` on whole reviews", "plain `apply`", apply.by_sentence, 2),
    "turkish": _per_character("Turkish short texts", "tr"),
    "korean": _per_character("Korean short texts", "ko"),
    "chinese": _per_character("Chinese short texts", "zh"),
    "long": _per_character("whole Spanish reviews", "es", whole=True),
    "loop": _in_a_loop(200_000),
    "short-loop": _in_a_loop(10_000),
    "first": _first_answer("First answer from a saved lexicon, empty cache", "feliz"),
    "first-lemma": _first_answer("The same for an inflected word", "aburridísimas"),
    "build": Row("`connote build es`, empty cache", _NLTK, building.from_scratch, 0.33),
    "reseed": Row("The same with new seeds, graph cached", _NLTK, building.with_new_seeds, 0.08),
    "memory": Row("Peak memory of `connote build es`", "1 GiB", building.memory, 1, "MiB"),
    "score": Row(
        "`connote score es feliz`, built before",
        _NUMPY,
        partial(start_up.measure, "score", "es", "feliz"),
        4,
    ),
    "help": Row("`connote --help`", _NUMPY, partial(start_up.measure, "--help"), 3),
    "solve": Row("One `spread` solve", "scikit-network's PageRank", solving.measure, 1 / 2),
    "commute-time": Row(
        "`commute-time`'s walks", "a plain Python loop, as many steps", commute_time.measure, 1 / 50
    ),
    "ternary": Row(
        "`ternary` on PAPEL, whole command, empty cache", "a networkx script", ternary.measure, 1
    ),
    "words": Row("`--words` with a million forms", "100,000 forms", word_lists.measure, 11),
    "adapt": Row("`connote adapt es` on a million texts", "120 s", adapt.duration, 1),
    "adapt-memory": Row("Peak memory of that adapting", "2 GiB", adapt.memory, 1, "MiB"),
    "about": Row("`connote apply es --about` 20 topics", "plain `apply`", topics.about, 1.5),
    "topics": Row("`connote topics es` on 200,000 texts", "15 s", topics.finding, 1),
    "report": Row("`connote report` on a million rows", "20 s", report.duration, 1),
    "report-memory": Row("Peak memory of that report", "1 GiB", report.memory, 1, "MiB"),
    "translate": Row("`connote review qaa --translate`", "5 s", review.sheet, 1),
    "review": Row("`connote review es --texts` on 100,000 texts", "20 s", review.of_texts, 1),
    "dimensions-build": Row(
        "`build es` with eight dimensions, empty cache", "With none", dimensions.building, 2
    ),
    "dimensions-apply": Row(
        "`apply es` with eight dimensions", "With none", dimensions.applying, 2
    ),
    "scale": Row("A synthetic graph ten times `es`", "`es`-sized", scaling.duration, 12),
    "scale-memory": Row("Peak memory of that graph", "`es`-sized", scaling.memory, 12, "MiB"),
}
PACKAGES = "connote numpy scipy numba nltk scikit-network networkx vaderSentiment"


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"of {', '.join(ROWS)}; by default, all")
    names = parser.parse_args().rows or list(ROWS)
    if unknown := [name for name in names if name not in ROWS]:
        parser.error(f"there is no row '{unknown[0]}'. There are: {', '.join(ROWS)}")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process would compile its imports
    print(f"{_hardware()}.\n{', '.join(f'{it} {version(it)}' for it in PACKAGES.split())}.\n")
    print(
        "| Work | connote | Beside | Peer | Result | Target | Met |\n|---|--:|---|--:|---|---|---|"
    )
    status = 0
    for name in names:
        try:
            print(f"| {' | '.join(_cells(ROWS[name]))} |", flush=True)
        except (ConnoteError, RuntimeError) as error:
            print(f"The row '{name}' failed: {error}", file=sys.stderr)
            status = 1
    return status


def _cells(row: Row) -> list[str]:
    ours, peer = row.measure()

    def amount(value: float) -> str:
        return f"{value:,.0f} {row.unit}" if value >= 100 else f"{value:.3g} {row.unit}"

    def multiple(ratio: float) -> str:
        if row.target < 1:
            return f"{1 / ratio:.3g}× as fast"
        return f"{ratio:.3g}× as {'long' if row.unit.endswith('s') else 'much'}"

    met = "yes" if ours / peer <= row.target else "**no**"
    result, target = multiple(ours / peer), multiple(row.target)
    return [row.work, amount(ours), row.peer, amount(peer), result, target, met]


def _hardware() -> str:
    details = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", details.read_text()) if details.exists() else None
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return (
        f"{model[1] if model else platform.machine()}, {cores} cores, {memory:.0f} GiB, "
        f"{platform.system()}, Python {platform.python_version()}"
    )


if __name__ == "__main__":
    sys.exit(main())
