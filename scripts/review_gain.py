"""Measure what answering `connote review` gains, against answering as many random words.

GOLD is a folder of files named like `es-norms.tsv`, each with the columns `word` and `polarity`.
Their labels stand in for a person's answers, so both choices are among the rated words that have a
row in the lexicon. The random figures are means over the draws.
"""

import argparse
import csv
import random
import tempfile
from pathlib import Path

import numpy as np

import connote
from connote.tables import read_labels

COLUMNS = ("wrong", "others", "net")
LEGEND = """\
wrong   words asked whose polarity was wrong
others  words not asked that became right, less those that became wrong
net     both together: how many more of the rated words are right"""


def right(lexicon: connote.Lexicon, gold: dict[str, str]) -> connote.Flags:
    """Which of the rated words have their rated polarity."""
    return np.asarray(lexicon.lookup_all(gold).scores.polarity == np.array([*gold.values()]))


def gain(before: connote.Lexicon, gold: dict[str, str], asked: list[str]) -> connote.Ints:
    """The figures of COLUMNS, once these words are answered from the gold."""
    with tempfile.TemporaryDirectory() as folder:
        answers = Path(folder, "answers.csv")
        with answers.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("word", "correction"), *((it, gold[it]) for it in asked)])
        after = connote.build(before.language.code, corrections=answers)
    change = right(after, gold).astype(int) - right(before, gold)
    was_asked = np.isin([*gold], asked)
    return np.array([change[was_asked].sum(), change[~was_asked].sum(), change.sum()])


def measure(path: Path, limit: int, draws: int) -> str:
    """The table's row for one file of ratings."""
    pipeline = connote.Pipeline(connote.read_recipe(path.name.partition("-")[0]))
    gold = {it.word: str(it.polarity) for it in read_labels(path, label_column="polarity")}
    questions = connote.review(pipeline, len(gold), among=gold)
    ranked = [it.entry.word for it in questions if it.entry.word in gold]
    lexicon, limit = pipeline.lexicon, min(limit, len(ranked))
    samples = (random.Random(draw).sample(sorted(ranked), limit) for draw in range(draws))
    by_chance = np.mean([gain(lexicon, gold, sample) for sample in samples], axis=0)
    figures = *gain(lexicon, gold, ranked[:limit]), *by_chance
    return f"{path.stem:16}{len(gold):8}" + "".join(f"{figure:8.0f}" for figure in figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold", metavar="GOLD", type=Path)
    parser.add_argument("sets", nargs="*", help="the stems of some of its files; by default, all")
    parser.add_argument("--limit", type=int, default=200, help="how many words are answered")
    parser.add_argument("--draws", type=int, default=3, help="how many random choices are tried")
    arguments = parser.parse_args()
    named = [arguments.gold / f"{stem}.tsv" for stem in arguments.sets]
    if not (paths := named or sorted(arguments.gold.glob("*.tsv"))):
        parser.error(f"{arguments.gold} has no .tsv file")
    print(f"{'':24}{'review':>24}{'random':>24}")
    print(f"{'set':16}" + "".join(f"{name:>8}" for name in ("rated", *COLUMNS, *COLUMNS)))
    for path in paths:
        print(measure(path, arguments.limit, arguments.draws), flush=True)
    print(f"\n{LEGEND}")


if __name__ == "__main__":
    main()
