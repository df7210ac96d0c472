"""Fit the constants of connote/calibration.py to people's ratings.

GOLD is a folder of files named like `es-norms.tsv`, with the columns `word`, `value` (-1 to 1) and
`polarity`. Each set is measured with the constants that the other languages give; then come the
constants that all give. English is left out, and so is a set with no neutral class.
"""

import argparse
import csv
import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import scipy

import connote
from connote import Basis, Floats, Polarity, Strings, calibration
from connote.calibration import Curve

CLASSES = (Polarity.POSITIVE, Polarity.NEUTRAL, Polarity.NEGATIVE)
CHANGES = np.linspace(-0.4, 0.4, 7)
"""The logarithms of the changes to each of the two gains that are tried."""
BINS = 10


class Constants(NamedTuple):
    graph_factor: float
    spelling_factor: float
    graph: Curve = calibration.GRAPH
    spelling: Curve = calibration.SPELLING


class Rated:
    """One set of ratings, beside today's answers."""

    def __init__(self, path: Path, gold: list[dict[str, str]]) -> None:
        self.name, self.language = path.stem, path.stem.partition("-")[0]
        self.value = np.array([float(row["value"]) for row in gold])
        self.truth = np.array([row["polarity"] for row in gold])
        lexicon = connote.build(self.language)
        rows = lexicon.lookup_all(row["word"] for row in gold)
        self.today, self.known = np.nan_to_num(rows.scores.score), rows.basis != ""
        sources = lexicon.lookup_all(
            via or word for via, word in zip(rows.via, rows.words, strict=True)
        )
        self.spelled = rows.basis == Basis.SPELLING
        self.spread = (sources.basis == Basis.GRAPH) & (rows.basis != Basis.RULE)
        self.stated = rows.scores.confidence
        self.gain = _gain(lexicon.rows)
        self.by_todays_curves = self._by_curves(Constants(1, 1), calibration.labels(self.today))

    def scores(self, constants: Constants) -> Floats:
        """Amplifying twice is amplifying once by the product, so no new build is needed."""
        graph = calibration.amplified(self.today, constants.graph_factor)
        spelled = calibration.amplified(graph, constants.spelling_factor)
        return np.select([self.spread, self.spelled], [graph, spelled], self.today)

    def confidence(self, constants: Constants, polarity: Strings) -> Floats:
        """Today's, moved as the curves move, which keeps the doubts about strays and lemmas."""
        moved = self.stated * self._by_curves(constants, polarity) / self.by_todays_curves
        return np.where(self.spread | self.spelled, moved.clip(0, 1), self.stated)

    def _by_curves(self, constants: Constants, polarity: Strings) -> Floats:
        score, doubt = self.scores(constants), np.sqrt(self.gain * constants.graph_factor)
        by_graph = constants.graph.confidence(score, polarity, doubt)
        return np.where(self.spelled, constants.spelling.confidence(score, polarity), by_graph)

    def f1(self, constants: Constants) -> float:
        said = calibration.labels(self.scores(constants))
        hits = [((said == it) & (self.truth == it)).sum() for it in CLASSES]
        totals = [(said == it).sum() + (self.truth == it).sum() for it in CLASSES]
        return float(np.mean(2 * np.array(hits) / totals))

    def chances(self, constants: Constants) -> tuple[Floats, connote.Flags]:
        """The confidence of each answer, and whether it is right."""
        said = calibration.labels(self.scores(constants))
        confidence = self.confidence(constants, said)
        return confidence[self.known], (said == self.truth)[self.known]

    def figures(self, constants: Constants) -> list[float]:
        """Answered, sign, F1, rho, and the share of right labels."""
        score = self.scores(constants)
        credit = (1 + np.sign(score)) / 2
        positive, _, negative = (credit[self.truth == it].mean() for it in CLASSES)
        rho = scipy.stats.spearmanr(score, self.value).statistic
        right = self.chances(constants)[1].mean()
        return [self.known.mean(), (positive + 1 - negative) / 2, self.f1(constants), rho, right]


def _gain(rows: connote.Rows) -> float:
    """What the scorer amplified by. On faint scores that is a plain factor."""
    raw = rows.scores.details["raw_score"]
    faint = (rows.basis == Basis.GRAPH) & (np.abs(raw) > 0.01) & (np.abs(raw) < 0.05)
    return float(np.median(rows.scores.score[faint] / raw[faint]))


def read_sets(folders: list[Path]) -> Iterator[Rated]:
    for path in sorted(path for folder in folders for path in folder.glob("*.tsv")):
        with path.open(encoding="utf-8", newline="") as file:
            gold = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
        if not path.name.startswith("en-") and any(it["polarity"] == "neutral" for it in gold):
            yield Rated(path, gold)


def fit(sets: list[Rated]) -> Constants:
    """The gains with the best macro-F1, then the curves with the best Brier score."""
    # F1 is flat and jagged near its top, so take the top of a paraboloid through a grid of it.
    x, y = np.array([*itertools.product(CHANGES, CHANGES)]).T
    tried = map(Constants, np.exp(x), np.exp(y))
    f1 = [sum(it.f1(constants) for it in sets) for constants in tried]
    a, b, c, d, e, _ = np.linalg.lstsq(np.c_[x * x, y * y, x * y, x, y, x**0], f1)[0]
    top = np.linalg.solve([[2 * a, c], [c, 2 * b]], [-d, -e])
    gains = Constants(*np.exp(top.clip(CHANGES[0], CHANGES[-1])))

    def with_curves(numbers: Floats) -> Constants:
        return gains._replace(graph=Curve(*numbers[:2]), spelling=Curve(*numbers[2:]))

    def brier(numbers: Floats) -> float:
        chances = (it.chances(with_curves(numbers)) for it in sets)
        return float(sum(np.mean((confidence - right) ** 2) for confidence, right in chances))

    best = scipy.optimize.minimize(brier, [0.25, 0.1, 0.25, 0.1], bounds=[(0.02, 1)] * 4, tol=1e-6)
    return with_curves(best.x)


def calibration_line(chances: list[tuple[Floats, connote.Flags]]) -> str:
    """Expected calibration error and Brier score, with the sets weighted equally."""
    weight = np.concatenate([np.full(len(it), 1 / len(it) / len(chances)) for it, _ in chances])
    confidence, right = map(np.concatenate, zip(*chances, strict=True))
    bins = np.minimum(confidence * BINS, BINS - 1).astype(int)
    error = np.abs(np.bincount(bins, weight * (confidence - right))).sum()
    brier, rate = weight @ (confidence - right) ** 2, weight @ right
    return f"ECE {error:.3f}; Brier {brier:.3f}, against {rate * (1 - rate):.3f} for a constant"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold", metavar="GOLD", type=Path, nargs="+")
    sets = list(read_sets(parser.parse_args().gold))
    print("As shipped:", calibration_line([it.chances(Constants(1, 1)) for it in sets]), flush=True)
    languages = sorted({it.language for it in sets})
    without = {code: fit([it for it in sets if it.language != code]) for code in languages}
    table = {it.name: it.figures(without[it.language]) for it in sets}
    table["mean"] = np.mean([*table.values()], axis=0).tolist()
    print(f"{'':16}" + "".join(f"{it:>9}" for it in ("answered", "sign", "F1", "rho", "right")))
    for name, figures in table.items():
        print(f"{name:16}" + "".join(f"{100 * figure:9.1f}" for figure in figures))
    print(calibration_line([it.chances(without[it.language]) for it in sets]))
    best = fit(sets)
    print(f"\nTYPICAL_SCORE = {calibration.TYPICAL_SCORE * best.graph_factor:.2f}")
    print(f"SPELLING_GAIN = {calibration.SPELLING_GAIN * best.spelling_factor:.2f}")
    for name, it in (("GRAPH", best.graph), ("SPELLING", best.spelling)):
        print(f"{name} = Curve(boundary={it.boundary:.2f}, noise={it.noise:.2f})")


if __name__ == "__main__":
    main()
