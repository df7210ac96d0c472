"""What the report of an experiment, or of some files, says of its results."""

import math
from collections.abc import Iterator, Mapping, Sequence

from connote.evaluation.estimates import Interval
from connote.evaluation.result import Result
from connote.reports.sections import Bar, Section, p_value, percent, table

_NEARLY_ALL = 0.95
"""Below this coverage, accuracy says as much about gaps as about errors, so both are shown."""


def summary(rows: Sequence[Result], unit: str) -> list[Section]:
    """The tables and bars that set the rows side by side."""
    tests = [_comparisons(rows), _agreements(rows)]
    return [_accuracy(rows, unit), _bars(rows), _draws(rows), _measures(rows), *tests]


def _accuracy(rows: Sequence[Result], unit: str) -> Section:
    once = [row for row in rows if not row.drawn]
    gaps = any(row.measures.coverage < _NEARLY_ALL for row in once)
    lines = [
        {
            "": row.name,
            "accuracy": _spread(row.measures.accuracy, row.sd),
            "95% interval": "" if row.drawn else _range(row.measures.interval),
            "if answered": percent(row.measures.accuracy_if_classified) * (gaps and row in once),
            "published": _spread(row.published, row.published_sd),
            "baseline": percent(row.measures.baseline, 2 if row.drawn else 1),
            unit: "" if row.drawn else f"{row.measures.evaluated:,.0f}",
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
        if row.drawn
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
            "gain": _gain(it.difference),
            "p": p_value(it.p),
            "AUC gain": _gain(it.auc_difference),
            "AUC p": p_value(it.auc_p),
            "pairs": f"{it.pairs:,}",
        }
        for name, it in tests.items()
    ]
    on_items = "Accuracy by McNemar's exact test and AUC by DeLong's, on shared {}."
    units = sorted({it.unit for it in tests.values()})
    methods = ["A t-test on the draws." if it == "draws" else on_items.format(it) for it in units]
    note = " ".join([*methods, "Gains are in points."])
    return table("Paired tests", lines, note, names=2)


def _agreements(rows: Sequence[Result]) -> Section:
    lines = {
        (it.first, it.second, f"{it.words:,}", percent(it.agreement, 2), percent(it.kappa)): None
        for row in rows
        for it in row.agreements
    }
    header = ("", "and", "words", "agreement", "kappa")
    return Section("The annotators' agreement, times 100", header, list(lines), names=2)


def details(row: Result, unit: str) -> Iterator[Section]:
    """A row's confusion matrix, intervals and worst errors."""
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
    worst = row.predictions.worst().rows()
    errors = [(e["word"], e["gold"], e["polarity"], f"{e['score']:+.2f}") for e in worst]
    header = (unit.removesuffix("s"), "gold", "given", "score")
    yield Section(f"{row.name}: worst errors", header, errors, names=3)


def closing(rows: Sequence[Result], skipped: Mapping[str, str]) -> Iterator[Section]:
    """The variants that didn't run, and the data's licences."""
    names: dict[str, list[str]] = {}
    for name, reason in skipped.items():
        names.setdefault(reason, []).append(name)
    notes = [f"{', '.join(it)}: {why}" for why, it in names.items()]
    hint = "Give a component what it lacks with --set NAME.OPTION=VALUE."
    yield Section("Skipped", notes=notes and [*notes, hint])
    licences = {it["name"]: it["licence"] for row in rows for it in row.credits if it["licence"]}
    yield Section("Data", notes=[f"{name}: {licence}" for name, licence in licences.items()])


def _spread(mean: float | None, sd: float | None) -> str:
    return percent(mean) if mean is None or sd is None else f"{percent(mean, 2)} ± {percent(sd, 2)}"


def _gain(gain: float | None) -> str:
    return f"+{percent(gain)}" if gain is not None and gain >= 0 else percent(gain)


def _range(ends: Interval) -> str:
    return "" if math.isnan(ends[0]) else " to ".join(map(percent, ends))
