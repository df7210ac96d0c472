"""Commands that should answer at once, against Python importing numpy."""

from statistics import median

from benchmarks.timing import python, scratch, seconds, side_by_side

RUNS = 15
FIRST_ANSWER_SECONDS = 1.23


def measure(*command: str) -> tuple[float, float]:
    """The first run, which may build the lexicon, doesn't count."""

    def run() -> None:
        python("-m", "connote", *command)

    run()
    return side_by_side(run, lambda: python("-c", "import numpy"), RUNS)


def first_answer(word: str) -> tuple[float, float]:
    """`connote score` from a saved Spanish lexicon, with an empty cache each time, and its goal."""
    with scratch() as folder:
        python("-m", "connote", "build", "es", "-o", saved := folder / "es.tsv")

        def answer() -> None:
            with scratch() as cache:
                python("-m", "connote", "score", saved, word, cache=cache)

        return median(seconds(answer) for _ in range(5)), FIRST_ANSWER_SECONDS
