"""From a scored file, which is read once and streamed, to its findings."""

import os
from pathlib import PurePath
from typing import Any

import attrs
import numpy as np

from connote import ConnoteError, Lexicon
from connote.evaluation import ScoredFile
from connote.reports import Section, as_json, excerpt, html_page
from connote.tables import open_table
from connote_findings import charts, dates
from connote_findings.comparisons import Cells
from connote_findings.examples import Extremes
from connote_findings.figures import Figures, ScoredRows
from connote_findings.gold import Sample
from connote_findings.groups import Groups
from connote_findings.methods import methods
from connote_findings.sections import sections
from connote_findings.words import Terms

MAX_GROUPS = 1_000
"""More is surely the wrong column."""


@attrs.frozen(eq=False)
class Findings:
    """A report on a corpus. `figures` has what its JSON has."""

    title: str
    signature: str
    figures: Figures

    def sections(self, *, gauges: bool = False) -> list[Section]:
        """What a person reads. `gauges` draws the means in characters, where no chart can be."""
        return sections(self.figures, gauges)

    def to_json(self) -> str:
        """Every figure in full. Shares are fractions, and what is undefined is null."""
        return as_json({"title": self.title, "signature": self.signature, **self.figures})

    def to_html(self) -> str:
        """A page with charts, which needs no other file."""
        return html_page(self.title, self.sections(), self.signature)

    def to_svg(self) -> str:
        """The chart over time or, without dates, that of the groups."""
        return (charts.over_time if self.figures["periods"] else charts.by_group)(self.figures)


@np.errstate(divide="ignore", invalid="ignore")
def report(
    path: str | os.PathLike[str],
    *,
    by: str | None = None,
    time: str | None = None,
    gold: str | None = None,
    text: str | None = None,
    period: str | None = None,
    date_order: str | None = None,
    scale: tuple[float, float] | None = None,
    lexicon: Lexicon | None = None,
    **options: Any,
) -> Findings:
    """Report on a file that `connote apply` wrote. The arguments are those of `connote report`.

    `by`, `time`, `gold` and `text` name columns. `lexicon` is the one that scored the file, for the
    methods and citations. `options` are those of `TableOptions`.
    """
    for value, choices in ((period, dates.PERIODS), (date_order, dates.ORDERS)):
        if value and value not in choices:
            raise ConnoteError(f"'{value}' is not one of {', '.join(choices)}.")
    if (period or date_order) and not time:
        raise ConnoteError("--period and --date-order need the column of dates. Give --time.")
    language = None if lexicon is None else lexicon.language
    with open_table(path, column="score", language=language, **options) as table:
        file = ScoredFile(table, by=by, time=time, gold=gold, text=text)
        places, terms, extremes = file.places, Terms(), Extremes()
        for batch in file.batches():
            extremes.add(batch, file.cells("score", batch))
            if "words" in places:
                terms.add(file.cells("words", batch))
    rows = ScoredRows.of(file)
    everything = Groups(["all texts"], np.zeros(len(rows.scores), np.int32))
    groups = Groups.of(file.columns["by"]) if by else everything
    if len(groups) > MAX_GROUPS:
        raise ConnoteError(
            f"'{by}' has more than {MAX_GROUPS:,} different values. Give --by a column of groups,"
            " such as outlets or parties."
        )
    periods, starts = Groups([], everything.codes - 1), dict[str, str]()
    if time:
        code = language.code if language else "en"
        periods, period, starts = _periods(file, period, date_order, code)
    figures: Figures = {
        "by": table.columns[places["by"]] if by else None,
        "period": period,
        "all": rows.describe(everything)[0],
        "groups": rows.describe(groups),
        "periods": [it | {"start": starts[it["name"]]} for it in rows.describe(periods)],
        "examples": extremes.describe(places, groups if by else None),
    }
    Cells(rows, groups, periods, terms).compare(figures)
    if gold:
        sample = Sample.of(file, scale, rows.given)
        sample.correct(figures, everything, groups, periods)
    signature, described = methods(figures, lexicon)
    divisions = " and ".join(filter(None, [figures["by"], period]))
    title = f"Tone of {PurePath(table.grid.where).name}{divisions and f', by {divisions}'}"
    return Findings(excerpt(title, 200), signature, figures | described)


def _periods(
    file: ScoredFile, asked: str | None, order: str | None, language: str
) -> tuple[Groups, str, dict[str, str]]:
    """Each row's period, the periods' length, and the first date in each."""
    cells = file.parsed("time", lambda cell, _: dates.without_clock(cell).strip())
    filled = [cell for cell in dict.fromkeys(cells) if cell]
    if not filled:
        raise ConnoteError(f"{file.name} has no date in the column after --time.")
    dated = dates.read_dates(
        filled, lambda cell: f"{file.name}, row {cells.index(cell) + 1:,}", order, language
    )
    length = dates.period_for(dated, asked)
    named = {cell: dates.PERIODS[length](it.day) for cell, it in zip(filled, dated, strict=True)}
    days = {dates.PERIODS[length](it.day): it.day for it in dated}
    starts = {name: dates.start_of(day, length) for name, day in days.items()}
    return Groups.named(named, cells), length, starts
