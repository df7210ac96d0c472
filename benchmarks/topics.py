"""Finding the topics of 200,000 short texts, and scoring the texts towards the first 20."""

from pathlib import Path
from statistics import median

from benchmarks import corpora
from benchmarks.timing import RUNS, python, scratch, seconds, side_by_side

SECONDS_ALLOWED = 15


def finding() -> tuple[float, float]:
    """The command's seconds, with the lexicon built, and the limit."""
    with scratch() as folder:
        _prepare(folder)
        times = [seconds(lambda: _run("topics", folder, "again.csv")) for _ in range(RUNS)]
    return median(times), SECONDS_ALLOWED


def about() -> tuple[float, float]:
    """The seconds of `apply` with the topics, and without."""
    with scratch() as folder:
        _prepare(folder)
        return side_by_side(
            lambda: _run("apply", folder, "about.csv", "--about", folder / "topics.csv"),
            lambda: _run("apply", folder, "scored.csv"),
        )


def _prepare(folder: Path) -> None:
    corpora.write(folder / "texts.csv", corpora.short_texts("es"))
    _run("topics", folder, "topics.csv")


def _run(command: str, folder: Path, output: str, *options: object) -> None:
    (folder / output).unlink(missing_ok=True)
    python("-m", "connote", command, "es", folder / "texts.csv", "-o", folder / output, *options)
