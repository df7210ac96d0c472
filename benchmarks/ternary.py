"""`connote build` of ternary propagation on PAPEL, against a plain script with networkx.

    python benchmarks/ternary.py

Both are whole processes that read the same two files and write a table. connote starts each run
with an empty cache. The runs alternate, and the fastest of each counts.
"""

import csv
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from connote import data
from connote_lexicons.readers.triples import PAPEL

RUNS = 7
COMPARED = ("word", "polarity", "positive_votes", "negative_votes", "neutral_votes", "iteration")
SEEDS = {
    "positive": "bom feliz amor belo",
    "negative": "mau triste ódio feio",
    "neutral": "mesa janela vertical anual",
}
RECIPE = """
language = "pt"
lexicons = [{ name = "triples", path = "papel.txt" }]
mapper = "dictionary"
seeds = { name = "file", path = "seeds.tsv" }
scorer = "ternary"
"""


def measure() -> tuple[float, float]:
    """The seconds that connote takes, and those that the script takes."""
    build = ["-m", "connote", "build", "recipe.toml", "--details", "-o", "ours.tsv"]
    script = Path(__file__).absolute().with_name("ternary_networkx.py")
    peer = [str(script), "papel.txt", "seeds.tsv", "peer.tsv"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "papel.txt").write_bytes(data.read_bytes(data.fetch(PAPEL)))
        (folder / "recipe.toml").write_text(RECIPE)
        lines = [f"{word}\t{label}\n" for label, words in SEEDS.items() for word in words.split()]
        (folder / "seeds.tsv").write_text("".join(lines), "utf-8")
        ours, theirs = zip(
            *((_time(build, folder), _time(peer, folder)) for _ in range(RUNS)), strict=True
        )
        rows = _rows(folder / "ours.tsv")
        if not rows or rows != _rows(folder / "peer.tsv"):
            raise RuntimeError("connote and the script disagree, so their times don't compare.")
    return min(ours), min(theirs)


def _time(arguments: list[str], folder: Path) -> float:
    environment = {**os.environ, "CONNOTE_CACHE": tempfile.mkdtemp(dir=folder)}
    # Both keep their compiled modules from run to run, as an installation does.
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    command = [sys.executable, *arguments]
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
    return time.perf_counter() - start


def _rows(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [[row[column] for column in COMPARED] for row in rows]


if __name__ == "__main__":
    ours, theirs = measure()
    print(f"connote {ours:.2f} s, networkx {theirs:.2f} s, with equal labels, votes and iterations")
