"""Measure how well `connote apply` tells positive from negative texts.

    python scripts/text_scoreboard.py FOLDER

FOLDER holds files named LANGUAGE-ANYTHING.csv, with the columns `polarity` and `text`. For each it
prints the area under the ROC curve, and the mean F1 of the classes that the file has. For English
it prints the same of vaderSentiment, at that tool's own threshold.
"""

import argparse
import csv
from pathlib import Path
from statistics import fmean

from sklearn.metrics import f1_score, roc_auc_score
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

import connote

Verdicts = list[tuple[float, str]]

VADER_NEUTRAL = 0.05


def by_connote(language: str, texts: list[str]) -> Verdicts:
    """A text with no known word counts as a neutral one."""
    scores = connote.build(language).apply(texts)
    return [(0, "neutral") if it.score is None else (it.score, it.polarity) for it in scores]


def by_vader(texts: list[str]) -> Verdicts:
    analyzer = SentimentIntensityAnalyzer()
    scores = [analyzer.polarity_scores(text)["compound"] for text in texts]
    return [(it, connote.Polarity.of_sign(it * (abs(it) >= VADER_NEUTRAL))) for it in scores]


def report(name: str, gold: list[str], verdicts: Verdicts) -> float:
    """Print a row, and give its AUC."""
    scores, labels = zip(*verdicts, strict=True)
    polar = [place for place, label in enumerate(gold) if label != "neutral"]
    auc = 100 * roc_auc_score([gold[i] == "positive" for i in polar], [scores[i] for i in polar])
    f1 = 100 * f1_score(gold, list(map(str, labels)), labels=sorted(set(gold)), average="macro")
    print(f"{name:24}{len(gold):7,}{auc:7.1f}{f1:7.1f}")
    return float(auc)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path, help="of files such as es-tweets.csv")
    paths = sorted(parser.parse_args().folder.glob("*-*.csv"))
    if not paths:
        parser.error("the folder has no file named LANGUAGE-ANYTHING.csv")
    print(f"{'':24}{'texts':>7}{'AUC':>7}{'F1':>7}")
    others = []
    for path in paths:
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        gold, texts = [row["polarity"] for row in rows], [row["text"] for row in rows]
        language = path.name.partition("-")[0]
        auc = report(path.stem, gold, by_connote(language, texts))
        if language == "en":
            report("  vaderSentiment", gold, by_vader(texts))
        else:
            others.append(auc)
    if others:
        print(f"{'mean, without English':31}{fmean(others):7.1f}")


if __name__ == "__main__":
    main()
