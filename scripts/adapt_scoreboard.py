"""Measure what adapting gains: before, without labels, and with some.

    python scripts/adapt_scoreboard.py FOLDER [--labels 300]

FOLDER holds files named LANGUAGE-ANYTHING.csv or .csv.gz, with the columns `polarity` and `text`.
Each cell is the AUC and the macro-F1 on the rows whose labels were not shown.
"""

import argparse
from pathlib import Path

import numpy as np

import connote
from connote.texts import read_texts
from connote_texts.adapting.corpus import read
from connote_texts.adapting.validation import Figures


def figures_of(path: Path, shown: int) -> list[Figures]:
    texts, labels = list(read_texts(path)), list(read_texts(path, column="polarity"))
    is_hidden = np.random.default_rng(0).permutation(len(texts)) >= shown
    signs = np.array([connote.Polarity(it).sign for it in labels])[is_hidden]
    general = connote.build(path.name.split("-")[0])
    lexicons = general, general.adapt(texts), general.adapt(texts, np.where(is_hidden, "", labels))
    readings = (read(it, texts, "Scoring") for it in lexicons)
    return [Figures.of(it.scores[is_hidden], it.signs[is_hidden], signs) for it in readings]


def print_row(name: str, figures: np.ndarray) -> None:
    cells = " | ".join(f"{100 * auc:.1f} / {100 * f1:.1f}" for auc, f1, _ in figures)
    print(f"| {name} | {cells} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--labels", type=int, default=300)
    arguments, table = parser.parse_args(), []
    for path in sorted(arguments.folder.glob("*.csv*")):
        table.append(np.array(figures_of(path, arguments.labels)))
        print_row(path.name.split(".")[0], table[-1])
    print_row("mean", np.mean(table, axis=0))


if __name__ == "__main__":
    main()
