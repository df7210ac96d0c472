"""The kinds of table that a report has."""

import math
from collections.abc import Iterator

from connote.reports import Section, p_value, percent, table
from connote_findings.comparisons import is_clear
from connote_findings.measures import Figures, largest
from connote_findings.wording import (
    LEFT_TO_RIGHT,
    named,
    signed,
    small,
    span,
)

SIDE_BY_SIDE, _WORDS = 4, 4
"""How many series fit in one table, and how many words of each kind are shown."""


def means(title: str, groups: list[Figures]) -> Section:
    """A table of each group's size, mean and interval."""
    lines = [
        {"": named(group["name"]), "texts": f"{group['texts']:,}"}
        | {"raised in %": percent(group.get("raised")), "mean": signed(group["mean"])}
        | {"95% interval": span(group["interval"])}
        for group in groups
    ]
    return table(title, lines, "")


def shares(title: str, groups: list[Figures], key: str) -> Section:
    """The shares of the labels, for the groups that have them under `key`."""
    having = [it for it in groups if key in it]
    ends = [share["interval"] for it in having for k, share in it[key].items() if k != "unknown"]
    digits = int(any(high - low < 0.02 for low, high in ends))

    def cell(label: str, share: Figures) -> str:
        low, high = (percent(end, digits) for end in share["interval"])
        return percent(share["share"]) + f" ({low}–{high})" * (label != "unknown")

    lines = [
        {"": named(it["name"])} | {label: cell(label, share) for label, share in it[key].items()}
        for it in having
    ]
    return table(title, lines, "")


def differences(title: str, groups: list[Figures]) -> Iterator[Section]:
    """Each group's difference, and the words behind those that are clear."""
    compared = [(named(it["name"]), it["difference"]) for it in groups if "difference" in it]
    lines = [
        {"": name, "against": named(it["against"]), "difference": signed(it["mean"])}
        | {"95% interval": span(it["interval"]), "p": p_value(it["p"])}
        for name, it in compared
    ]
    yield table(title, lines, "p is adjusted for the number of comparisons; intervals are not.", 2)
    yield _words(compared)


def changes(title: str, groups: list[Figures]) -> Iterator[Section]:
    """The clear changes, and the words behind them."""
    changes = [(named(it["name"]), it["change"]) for it in groups if is_clear(it.get("change"))]
    lines = [
        {"": name, "from": it["from"], "mean before": signed(it["before"])}
        | {"mean since": signed(it["after"]), "p": p_value(it["p"])}
        for name, it in changes
    ]
    note = "The one cut that parts each row's texts best, if p < 0.05. A slow drift gets a cut too."
    yield table(title, lines, note, 2)
    yield _words(changes)


def _words(compared: list[tuple[str, Figures]]) -> Section:
    def listed(words: list[Figures], *, more: bool) -> str:
        chosen = [it for it in words if (abs(it["here"]) > abs(it["there"])) == more][:_WORDS]
        parts = [f"{named(it['word'], 30)}\N{NO-BREAK SPACE}{small(it['part'])}" for it in chosen]
        return LEFT_TO_RIGHT * (LEFT_TO_RIGHT in "".join(parts)) + ", ".join(parts)

    lines = [
        {"": name, "more of": listed(it["words"], more=True)}
        | {"less of": listed(it["words"], more=False)}
        for name, it in compared
        if it["words"]
    ]
    return table(
        "The words behind these", lines, "The figure after a word is its part of the difference.", 3
    )


def crossed(title: str, columns: list[Figures], rows: list[Figures], key: str) -> Section:
    """The means that the largest of `columns` list under `key`, in the order of `rows`."""

    def cell(part: Figures) -> str:
        low, high = part["interval"]
        reach = max(high - part["mean"], part["mean"] - low)
        return signed(part["mean"]) + ("" if math.isnan(reach) else f" ± {reach:.3f}")

    chosen = largest(columns, SIDE_BY_SIDE)
    cells = [{part["name"]: cell(part) for part in column[key]} for column in chosen]
    lines = [[named(row["name"]), *(own.get(row["name"], "") for own in cells)] for row in rows]
    note = "± is the reach of the 95% interval."
    note += " These are the largest; the JSON has all." * (len(columns) > len(chosen))
    header = [named(column["name"], 20) for column in chosen]
    return Section(title, ["", *header], lines, notes=[note])


def coverage(groups: list[Figures]) -> Section:
    """How much of each group the lexicon could read."""
    keys = {
        "texts scored": "scored",
        "with counted words": "with_counted_words",
        "tokens counted": "tokens_counted",
    }
    lines = [
        {"": named(it["name"])} | {name: percent(it["coverage"][key]) for name, key in keys.items()}
        for it in groups
        if "coverage" in it
    ]
    note = "Where groups differ much here, their tones may differ by what the lexicon knows."
    return table("Coverage, in percent", lines, note if len(groups) > 1 else "")
