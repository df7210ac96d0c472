"""`connote build` of ternary propagation on PAPEL, against a plain script with networkx.

Both are whole processes that read the same two files and write a table. connote starts each run
with an empty cache.
"""

import csv
import tempfile
from contextlib import chdir
from pathlib import Path

from benchmarks.timing import python, scratch, side_by_side
from connote import data
from connote_lexicons.sources.triples import PAPEL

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
    with scratch() as folder:
        (folder / "papel.txt").write_bytes(data.read_bytes(data.fetch(PAPEL)))
        (folder / "recipe.toml").write_text(RECIPE)
        lines = [f"{word}\t{label}\n" for label, words in SEEDS.items() for word in words.split()]
        (folder / "seeds.tsv").write_text("".join(lines), "utf-8")
        with chdir(folder):
            times = side_by_side(
                lambda: python(*build, cache=Path(tempfile.mkdtemp(dir=folder))),
                lambda: python(*peer),
                RUNS,
            )
        rows = _rows(folder / "ours.tsv")
        if not rows or rows != _rows(folder / "peer.tsv"):
            raise RuntimeError("connote and the script disagree, so their times don't compare.")
    return times


def _rows(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [[row[column] for column in COMPARED] for row in rows]
