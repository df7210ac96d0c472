"""Timing work, and running it as a process of its own."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from connote import data

RUNS = 3

# A child's peak starts from its parent's size, so a small process stands in between.
_PEAK = """
import resource, subprocess, sys
subprocess.run([sys.executable, *sys.argv[1:]], check=True, stdout=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak / (2**20 if sys.platform == "darwin" else 2**10))
"""


def seconds(work: Callable[[], object]) -> float:
    """How long some work takes."""
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def side_by_side(
    ours: Callable[[], object], peer: Callable[[], object], runs: int = RUNS
) -> tuple[float, float]:
    """The median seconds of each. They take turns, so that a busy spell slows both."""
    first, second = zip(*((seconds(ours), seconds(peer)) for _ in range(runs)), strict=True)
    return median(first), median(second)


def python(*arguments: object, cache: Path | None = None) -> str:
    """Run Python, and give its output. With another `cache`, downloads are still found."""
    environment = dict(os.environ)
    if cache:
        downloads = data.cache_folder() / "downloads"
        folders = os.environ.get("CONNOTE_DATA", ""), str(downloads) if downloads.is_dir() else ""
        environment |= {"CONNOTE_CACHE": str(cache), "CONNOTE_DATA": os.pathsep.join(folders)}
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise RuntimeError(done.stderr.strip() or f"exit status {done.returncode}")
    return done.stdout


def peak_mebibytes(*arguments: object, cache: Path | None = None) -> float:
    """Run Python, and give the most memory that it held."""
    return float(python("-c", _PEAK, *arguments, cache=cache))


@contextmanager
def scratch() -> Iterator[Path]:
    """An empty folder, for as long as the context lasts."""
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)
