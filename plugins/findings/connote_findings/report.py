"""From a scored file, which is read once and streamed, to its findings."""

import os
from collections.abc import Sequence
from itertools import chain
from pathlib import PurePath
from typing import Any

import attrs
import numpy as np

from connote import ConnoteError, Lexicon
from connote.evaluation import ScoredFile
from connote.reports import Section, as_json, excerpt, html_page
from connote.tables import open_table
from connote_findings import charts, dates
from connote_findings.comparisons import DIMENSIONS, Comparisons
from connote_findings.corpus import Corpus
from connote_findings.gold import Sample
from connote_findings.groups import Groups
from connote_findings.measures import Figures, Measure, Tone
from connote_findings.methods import fit_to_labels, methods
from connote_findings.quotes import locate
from connote_findings.screen import screen
from connote_findings.sections import sections
from connote_findings.wording import listing


@attrs.frozen(eq=False)
class Findings:
    """A report on a corpus. `figures` has what its JSON has."""

    title: str
    signature: str
    figures: Figures

    def screen(self) -> list[Section]:
        """The findings, for one screen of a terminal."""
        return screen(self.figures)

    def sections(self) -> list[Section]:
        """All that the page shows."""
        return sections(self.figures)

    def to_json(self) -> str:
        """Every figure in full. Shares are fractions, and what is undefined is null."""
        return as_json({"title": self.title, "signature": self.signature, **self.figures})

    def to_html(self) -> str:
        """A page with charts, which needs no other file."""
        return html_page(self.title, self.sections(), self.signature)

    def to_svg(self) -> str:
        """The chart of the topics, or else that over time, or else that of the groups."""
        if self.figures["topics"]:
            return charts.of_topics(self.figures)
        return (charts.over_time if self.figures["periods"] else charts.by_group)(self.figures)


@np.errstate(divide="ignore", invalid="ignore")
def report(
    path: str | os.PathLike[str],
    *,
    by: str | Sequence[str] | None = None,
    time: str | None = None,
    gold: str | None = None,
    text: str | Sequence[str] | None = None,
    dimension: str | None = None,
    period: str | None = None,
    date_order: str | None = None,
    scale: tuple[float, float] | None = None,
    lexicon: Lexicon | None = None,
    unseen: bool = False,
    **options: Any,
) -> Findings:
    """Report on a file that `connote apply` wrote. The arguments are those of `connote report`.

    `by`, `time`, `gold`, `text` and `dimension` name columns; several for `by` are crossed.
    `lexicon` is the one that scored the file, for the methods and citations, and `unseen` says
    that it was not adapted to the texts that `gold` labels. `options` are those of `TableOptions`.
    """
    for value, choices in ((period, dates.PERIODS), (date_order, dates.ORDERS)):
        if value and value not in choices:
            raise ConnoteError(f"'{value}' is not one of {', '.join(choices)}.")
    if (period or date_order) and not time:
        raise ConnoteError("--period and --date-order need the column of dates. Give --time.")
    if gold and dimension:
        raise ConnoteError("--gold checks polarities, so it doesn't go with --dimension.")
    language = None if lexicon is None else lexicon.language
    crossed = [by] if isinstance(by, str) else dict.fromkeys(by or ())
    grouping = {f"by_{number}": name for number, name in enumerate(crossed)}
    with open_table(path, column=dimension or "score", language=language, **options) as table:
        named = {"time": time, "gold": gold, "dimension": dimension}
        file = ScoredFile(table, **named, **grouping)
        corpus = Corpus(file, text, lexicon)
    measure, everything, groups = corpus.measure(), corpus.groups([]), corpus.groups([*grouping])
    periods, starts = Groups([], everything.codes - 1), dict[str, str]()
    if time:
        code = language.code if language else "en"
        periods, period, starts = _periods(file, period, date_order, code)
    figures: Figures = {
        "measure": corpus.heading(["dimension"]) if dimension else "tone",
        "by": corpus.heading([*grouping]) or None,
        "period": period,
    }
    figures |= _compare(corpus, measure, groups if by else None, periods)
    for described in (figures, *figures["dimensions"].values()):
        for one in described["periods"]:
            one["start"] = starts[one["name"]]
    figures["examples"] = corpus.extremes.describe(file, corpus.text_of, groups if by else None)
    for example in chain(*figures["examples"].values()):
        example |= locate(example, corpus.rescoring.lexicon)
    if gold and isinstance(measure, Tone):
        sample = Sample.of(file, scale, measure)
        if not unseen and (fit := fit_to_labels(corpus.rescoring.lexicon)):
            figures["agreement"] = {"labelled": fit.labelled, "cross_validated": True, **fit.after}
        else:
            sample.correct(figures, everything, groups, periods)
    signature, described = methods(figures, corpus.rescoring.lexicon)
    divisions = listing([*filter(None, [figures["topics"] and "topic", figures["by"], period])])
    title = f"{figures['measure'].capitalize()} of {PurePath(file.name).name}"
    title += f", by {divisions}" if divisions else ""
    return Findings(excerpt(title, 200), signature, figures | described)


def _compare(corpus: Corpus, measure: Measure, groups: Groups | None, periods: Groups) -> Figures:
    """`all`, `groups`, `periods`, `topics` and `dimensions`, with every test judged."""
    comparisons, everything = Comparisons(periods), corpus.groups([])

    def divide(measure: Measure, kind: str = "") -> Figures:
        [whole] = measure.describe(everything)
        comparisons.follow(measure, everything, [whole], kind or "change")
        whole.pop("periods", None)
        described = [dict(whole)]
        if groups:
            described = comparisons.groups(measure, groups, kind or "groups")
            comparisons.follow(measure, groups, described, kind or "changes in groups")
        over_time = comparisons.periods(measure, kind or "periods") if periods else []
        return {"all": whole, "groups": described, "periods": over_time}

    figures: Figures = divide(measure) | {"topics": []}
    if topics := corpus.topics():
        figures["topics"] = comparisons.groups(measure, topics, "topics")
        comparisons.follow(measure, topics, figures["topics"], "within topics")
        for place, topic in enumerate(figures["topics"]):
            topic["raised"] = topic["texts"] / figures["all"]["texts"]
            if groups:
                raising = groups.among(topics.codes == place)
                topic["groups"] = comparisons.groups(measure, raising, "within topics")
    dimensions = corpus.dimensions().items()
    figures["dimensions"] = {name: divide(column, DIMENSIONS) for name, column in dimensions}
    has_words = isinstance(measure, Tone) and "words" in corpus.file.places
    comparisons.judge(corpus.terms.parts(measure.numbers) if has_words else None)
    return figures


def _periods(
    file: ScoredFile, asked: str | None, order: str | None, language: str
) -> tuple[Groups, str, dict[str, str]]:
    """Each row's period, the periods' length, and the first date in each."""
    cells = file.parsed("time", lambda cell, _: cell)
    filled = [cell for cell in dict.fromkeys(cells) if cell]
    if not filled:
        raise ConnoteError(f"{file.name} has no date in the column after --time.")
    dated = dates.read_dates(filled, lambda cell: file.where(cells.index(cell)), order, language)
    length = dates.period_for(dated, asked)
    named = {cell: dates.PERIODS[length](it.day) for cell, it in zip(filled, dated, strict=True)}
    days = {dates.PERIODS[length](it.day): it.day for it in dated}
    starts = {name: dates.start_of(day, length) for name, day in days.items()}
    return Groups.named(named, cells), length, starts
