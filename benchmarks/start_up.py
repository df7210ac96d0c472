"""Commands that should answer at once, against Python importing numpy."""

from benchmarks.timing import python, side_by_side

RUNS = 15


def measure(*command: str) -> tuple[float, float]:
    """The first run, which may build the lexicon, doesn't count."""

    def run() -> None:
        python("-m", "connote", *command)

    run()
    return side_by_side(run, lambda: python("-c", "import numpy"), RUNS)
