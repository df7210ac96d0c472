"""How well the ratings in lexicons or scored texts agree with people's."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import attrs
import numpy as np
import scipy

from connote import ConnoteError, Dimension, Floats, Language, __version__, installed
from connote.evaluation import ScoredFile, own_column
from connote.reports import Section, as_json, html_page, percent, table
from connote.tables import TableOptions, Wanted, cell_at, open_table, parse_number, read_word_table

Rated = dict[str, float]

_FEWEST = 4
"""Fewer pairs give a correlation no interval."""
_NOTE = (
    "Pearson's r in percent, with its 95% interval. An item without a rating gets the mean of the"
    " others. AUC is given where the gold has two values. Polarity is the size of the r that"
    " `score` alone reaches."
)


class Agreement(NamedTuple):
    """The figures for one dimension of one file. Shares are fractions."""

    file: str
    dimension: str
    items: int
    coverage: float
    pearson: float
    interval: tuple[float, float]
    auc: float | None
    polarity: float | None

    @classmethod
    def of(cls, file: Path, name: str, gold: Floats, ours: Floats, score: Floats) -> "Agreement":
        """Over the items that the gold rates."""
        gold, ours, score = (column[~np.isnan(gold)] for column in (gold, ours, score))
        if len(gold) < _FEWEST or not (_varies(gold) and _varies(ours)):
            raise ConnoteError(f"{file} and the gold share too few ratings of '{name}' to compare.")
        coverage, ours = float(np.mean(~np.isnan(ours))), _filled(ours)
        fit, auc = scipy.stats.pearsonr(gold, ours), None
        if len(set(gold.tolist())) == 2:
            high, low = ours[gold == gold.max()], ours[gold == gold.min()]
            auc = float(scipy.stats.mannwhitneyu(high, low).statistic / (len(high) * len(low)))
        alone = abs(float(np.corrcoef(gold, _filled(score))[0, 1])) if _varies(score) else None
        interval = fit.confidence_interval()
        bounds = float(interval.low), float(interval.high)
        return cls(str(file), name, len(gold), coverage, float(fit.statistic), bounds, auc, alone)


@attrs.frozen
class Comparison:
    """A report with a row for each file and dimension."""

    title: str
    rows: Sequence[Agreement]
    signature: str = f"connote:{__version__}"

    def sections(self) -> list[Section]:
        lines = [
            {
                "File": row.file,
                "Dimension": row.dimension,
                "Items": f"{row.items:,}",
                "Rated": percent(row.coverage),
                "r": percent(row.pearson),
                "Interval": " to ".join(map(percent, row.interval)),
                "AUC": percent(row.auc),
                "Polarity": percent(row.polarity),
            }
            for row in self.rows
        ]
        return [table("", lines, _NOTE, names=2)]

    def to_json(self) -> str:
        rows = [row._asdict() for row in self.rows]
        return as_json({"title": self.title, "signature": self.signature, "rows": rows})

    def to_html(self) -> str:
        return html_page(self.title, self.sections(), self.signature)


def compare_dimensions(
    files: Sequence[Path], gold: str, asked: Sequence[str], language: Language, **options: Any
) -> Comparison:
    """`gold` is a file of rated words, or the texts' columns of ratings, with commas between."""
    names = []
    for name in map(str.strip, asked):
        names += [one.name for one in installed(Dimension) if one.group == name] or [name]
    if not Path(gold).is_file():
        rows = [row for file in files for row in _of_texts(file, gold.split(","), names, options)]
        return Comparison(f"Measured against the column {gold}", rows)
    if not (truths := _ratings(Path(gold), names, language, **options)):
        raise ConnoteError(f"{gold} has no column named {' or '.join(names)}.")
    rows = [row for file in files for row in _of_words(file, truths, language)]
    return Comparison(f"Measured against {Path(gold).name}", rows)


def _ratings(path: Path, names: list[str], language: Language, **options: Any) -> dict[str, Rated]:
    """For those of the names that head a column."""
    table = read_word_table(path, Wanted((), "labels", language), TableOptions(**options))
    header, found = [name.lower() for name in table.header], {}
    for name in filter(header.__contains__, names):
        place, words = header.index(name), table.word_column(None)
        numbers = (
            (cell_at(row, words), parse_number(cell_at(row, place))) for _, row in table.rows
        )
        found[name] = {word: number for word, number in numbers if number is not None}
    return found


def _of_words(path: Path, truths: dict[str, Rated], language: Language) -> Iterator[Agreement]:
    """A word is found as it is spelled, or in another letter case."""
    said = _ratings(path, [*truths, "score"], language)

    def found(ratings: Rated, words: Rated) -> Floats:
        folded = {language.fold(word): number for word, number in ratings.items()}
        return np.array(
            [ratings.get(word, folded.get(language.fold(word))) for word in words], float
        )

    for name, truth in truths.items():
        if name not in said:
            raise ConnoteError(f"{path} has no ratings of '{name}'. Give `build` --dimensions.")
        ours, score = found(said[name], truth), found(said.get("score", {}), truth)
        yield Agreement.of(path, name, np.array([*truth.values()]), ours, score)


def _of_texts(
    path: Path, gold: list[str], names: list[str], options: Mapping[str, Any]
) -> Iterator[Agreement]:
    """`gold` has a column of the user's own ratings for each dimension."""
    if len(gold) != len(names):
        raise ConnoteError(f"--gold is a file, or a column for each of {', '.join(names)}.")
    for column, name in zip(gold, names, strict=True):
        with open_table(path, column=column, **options) as scored:
            place = own_column(name, scored.columns)
            if place is None or scored.columns[place] == column:
                raise ConnoteError(f"{path} has no ratings of '{name}'. Give `apply` --dimensions.")
            file = ScoredFile(scored, gold=column, dimension=scored.columns[place])
            for _ in file.batches():
                pass
        yield Agreement.of(path, name, *map(file.numbers, ("gold", "dimension", "score")))


def _varies(values: Floats) -> bool:
    return len(np.unique(values[~np.isnan(values)])) > 1


def _filled(values: Floats) -> Floats:
    return np.nan_to_num(values, nan=float(np.nanmean(values)))
