"""What the report of an experiment, or of some files, says of its results."""

import math
from collections.abc import Iterator, Mapping, Sequence

from connote.evaluation.estimates import Interval
from connote.evaluation.result import Result
from connote.reports.sections import Bar, Section, percent, table

_NEARLY_ALL = 0.95
"""Below this coverage, accuracy says as much about gaps as about errors, so both are shown."""


def sections(
    rows: Sequence[Result],
    notes: Sequence[str],
    skipped: Mapping[str, str],
    unit: str,
    *,
    details: bool,
) -> list[Section]:
    """The sections that a report has something for."""
    found = [Section("", notes=notes), _accuracy(rows, unit), _bars(rows), _draws(rows)]
    found += [_measures(rows), _comparisons(rows), _agreements(rows)]
    if details:
        found += [section for row in rows for section in _details(row, unit)]
    found += [_skipped(skipped), _data(rows)]
    return list(filter(None, found))


def _accuracy(rows: Sequence[Result], unit: str) -> Section:
    once = [row for row in rows if not row.accuracies]
    gaps = any(row.measures.coverage < _NEARLY_ALL for row in once)
    lines = [
        {
            "": row.name,
            "accuracy": _spread(row.measures.accuracy, row.sd),
            "95% interval": "" if row.accuracies else _range(row.measures.interval),
            "if answered": percent(row.measures.accuracy_if_classified) * (gaps and row in once),
            "published": _spread(row.published, row.published_sd),
            "baseline": percent(row.measures.baseline, 2 if row.accuracies else 1),
            unit: "" if row.accuracies else f"{row.measures.evaluated:,.0f}",
        }
        for row in rows
    ]
    majority = " or ".join(sorted({row.measures.majority for row in rows}))
    note = f"The baseline always answers the commonest gold label, {majority}."
    note += " No answer counts as a wrong one." * bool(once)
    return table("Accuracy, in percent", lines, note)


def _bars(rows: Sequence[Result]) -> Section:
    bars = [Bar(row.name, row.measures.accuracy, row.published) for row in rows]
    worth_drawing = len(bars) > 1 or bars[0].published is not None
    return Section("Accuracy, from 0 to 100", bars=bars if worth_drawing else ())


def _draws(rows: Sequence[Result]) -> Section:
    lines = [
        {
            "": row.name,
            "draws": str(len(row.accuracies)),
            "classified": f"{row.classified:,.0f}",
            "evaluated": f"{row.measures.evaluated:,.0f}",
            "lowest": percent(min(row.accuracies)),
            "highest": percent(max(row.accuracies)),
        }
        for row in rows
        if row.accuracies
    ]
    note = (
        "Counts are means, and ± above is the population SD of the draws. Ambiguous and unknown "
        "words are left out; seeds are not."
    )
    return table("Draws of seeds", lines, note)


def _measures(rows: Sequence[Result]) -> Section:
    fields = {"answered": "coverage", "sign": "sign", "F1": "macro_f1", "rho": "spearman"}
    fields |= {"tau": "kendall", "AUC": "auc", "kappa": "kappa"}
    lines = [
        {"": row.name} | {name: percent(getattr(row.measures, it)) for name, it in fields.items()}
        for row in rows
    ]
    note = (
        "sign: balanced accuracy of the score's sign. F1: the classes' mean, with no answer as "
        "neutral. rho, tau: rank correlations with the gold. AUC: positive against negative."
    )
    return table("Other measures, times 100", lines, note)


def _comparisons(rows: Sequence[Result]) -> Section:
    tests = {row.name: row.comparison for row in rows if row.comparison and row.comparison.pairs}
    lines = [
        {
            "": name,
            "against": it.against,
            "gain": f"{100 * it.difference:+.1f}",
            "p": "-" if math.isnan(it.p) else "<0.001" if it.p < 0.001 else f"{it.p:.3f}",
            "pairs": f"{it.pairs:,}",
        }
        for name, it in tests.items()
    ]
    methods = [
        "A t-test on the draws." if unit == "draws" else f"McNemar's exact test on shared {unit}."
        for unit in sorted({it.unit for it in tests.values()})
    ]
    note = " ".join([*methods, "The gain is in points of accuracy."])
    return table("Paired tests", lines, note, names=2)


def _agreements(rows: Sequence[Result]) -> Section:
    lines = {
        (it.first, it.second, f"{it.words:,}", percent(it.agreement, 2), percent(it.kappa)): None
        for row in rows
        for it in row.agreements
    }
    header = ("", "and", "words", "agreement", "kappa")
    return Section("The annotators' agreement, times 100", header, list(lines), names=2)


def _details(row: Result, unit: str) -> Iterator[Section]:
    it = row.measures
    lines = [
        {"gold \\ given": label}
        | {given: f"{count:,}" for given, count in counts.items()}
        | {"precision": percent(it.precision[label]), "recall": percent(it.recall[label])}
        for label, counts in it.confusion.items()
    ]
    intervals = {"accuracy": it.interval, "F1": it.macro_f1_interval}
    intervals |= {"AUC": it.auc_interval, "kappa": it.kappa_interval}
    known = [f"{name} {text}" for name, ends in intervals.items() if (text := _range(ends))]
    note = f"95% intervals: {', '.join(known)}." if known else ""
    yield table(f"{row.name}: classes", lines, note)
    errors = [(e.word, e.gold, e.polarity, f"{e.score:+.2f}") for e in row.worst_errors]
    header = (unit.removesuffix("s"), "gold", "given", "score")
    yield Section(f"{row.name}: worst errors", header, errors, names=3)


def _skipped(skipped: Mapping[str, str]) -> Section:
    names: dict[str, list[str]] = {}
    for name, reason in skipped.items():
        names.setdefault(reason, []).append(name)
    notes = [f"{', '.join(it)}: {why}" for why, it in names.items()]
    hint = "Give a component what it lacks with --set NAME.OPTION=VALUE."
    return Section("Skipped", notes=notes and [*notes, hint])


def _data(rows: Sequence[Result]) -> Section:
    licences = {it["name"]: it["licence"] for row in rows for it in row.credits if it["licence"]}
    return Section("Data", notes=[f"{name}: {licence}" for name, licence in licences.items()])


def _spread(mean: float | None, sd: float | None) -> str:
    return percent(mean) if mean is None or sd is None else f"{percent(mean, 2)} ± {percent(sd, 2)}"


def _range(ends: Interval) -> str:
    return "" if math.isnan(ends[0]) else " to ".join(map(percent, ends))
