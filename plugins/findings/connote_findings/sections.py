"""What the report on a corpus says, section by section."""

import math
from collections.abc import Callable, Iterator
from functools import partial

import attrs
from rich.cells import cell_len

from connote.reports import Section, p_value, percent, table
from connote_findings import charts, markup
from connote_findings.examples import marked
from connote_findings.figures import Figures, by_mean, largest
from connote_findings.gold import FEWEST_LABELS
from connote_findings.summary import is_clear, summary
from connote_findings.wording import (
    LEFT_TO_RIGHT,
    is_right_to_left,
    named,
    signed,
    small,
    span,
)
from connote_findings.words import parse_terms

_SIDE_BY_SIDE, _JUMPS, _WORDS, _TERMS = 4, 3, 4, 12
"""How many groups fit in one table, and how many jumps, and words of each kind, are shown."""
_GAUGE = 21
"""Characters, which leave room for a name at 80 columns."""


def sections(figures: Figures, gauges: bool) -> list[Section]:
    """The sections that the figures have something for."""
    groups, periods = by_mean(figures["groups"]), figures["periods"]
    listed = [*groups, figures["all"]] if len(groups) > 1 else groups
    found = [
        Section("", notes=[summary(figures)], html=partial(markup.html, "style")),
        _with_chart(_tone("Mean tone", listed, gauges), charts.by_group, figures),
        _shares("Labels, in percent, with 95% intervals", listed, "shares"),
        *_differences("Differences", groups[:1] if len(groups) == 2 else groups),
        *(_over_time(figures, gauges) if periods else ()),
        _coverage(listed),
        *(_agreement(figures["agreement"], listed, periods) if "agreement" in figures else ()),
    ]
    for side, examples in figures["examples"].items():
        if quotes := list(map(_quote, examples)):
            html, renderable = partial(markup.html, "quotes", quotes), markup.for_terminal(quotes)
            found.append(Section(f"Most {side} texts", html=html, renderable=renderable))
    hint = ["To name and cite the lexicon here, give --target."] * (not figures["lexicon"])
    if figures["lexicon"] and not figures["sources"]:
        hint = ["A saved lexicon doesn't name its sources. Cite those that `connote build` lists."]
    found.append(Section("Methods", notes=[figures["methods"], *hint]))
    return list(filter(None, [*found, Section("Citations", notes=figures["citations"])]))


def _over_time(figures: Figures, gauges: bool) -> Iterator[Section]:
    groups, periods, length = figures["groups"], figures["periods"], figures["period"]
    tone = _tone(f"Mean tone by {length}", periods, gauges)
    yield _with_chart(tone, charts.over_time, figures)
    if len(groups) > 1:
        yield _crossed(f"Mean tone by {named(figures['by'])} and {length}", groups, periods)
    yield _shares(f"Labels by {length}, in percent, with 95% intervals", periods, "shares")
    yield from _changes([*groups, figures["all"]] if len(groups) > 1 else [figures["all"]])
    jumps = [it for it in periods if is_clear(it.get("difference"))]
    jumps.sort(key=lambda it: -abs(it["difference"]["mean"]))
    title = f"Largest clear changes from one {length} to the next"
    yield from _differences(title, sorted(jumps[:_JUMPS], key=lambda it: it["start"]))


def _with_chart(section: Section, chart: Callable[[Figures], str], figures: Figures) -> Section:
    return attrs.evolve(section, html=lambda: markup.html("figure", chart(figures), section.title))


def _tone(title: str, groups: list[Figures], gauges: bool) -> Section:
    lines = [
        {"": named(it["name"]), "texts": f"{it['texts']:,}", "mean": signed(it["mean"])}
        | {"95% interval": span(it["interval"]), " ": gauge}
        for it, gauge in zip(groups, _gauges(groups), strict=True)
    ]
    if not gauges or len(groups) < 2:
        lines = [line | {" ": ""} for line in lines]
    return table(title, lines, "")


def _gauges(groups: list[Figures]) -> Iterator[str]:
    """Each mean as a dot on its interval, with a line at zero."""
    lowest, highest = charts.reach(groups)

    def place(value: float) -> int:
        return min(max(round((value - lowest) / (highest - lowest) * (_GAUGE - 1)), 0), _GAUGE - 1)

    for group in groups:
        marks = {place(0): "│"}
        if not math.isnan(group["interval"][0]):
            low, high = map(place, group["interval"])
            marks |= {it: "┼" if it in marks else "─" for it in range(low, high + 1)}
        if group["scored"]:
            marks[place(group["mean"])] = "●"
        yield "".join(marks.get(it, "·") for it in range(_GAUGE))


def _shares(title: str, groups: list[Figures], key: str) -> Section:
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


def _differences(title: str, groups: list[Figures]) -> Iterator[Section]:
    compared = [(named(it["name"]), it["difference"]) for it in groups if "difference" in it]
    lines = [
        {"": name, "against": named(it["against"]), "difference": signed(it["mean"])}
        | {"95% interval": span(it["interval"]), "p": p_value(it["p"])}
        for name, it in compared
    ]
    yield table(title, lines, "p is adjusted for the number of comparisons; intervals are not.", 2)
    yield _words(compared)


def _changes(groups: list[Figures]) -> Iterator[Section]:
    changes = [(named(it["name"]), it["change"]) for it in groups if is_clear(it.get("change"))]
    lines = [
        {"": name, "from": it["from"], "mean before": signed(it["before"])}
        | {"mean since": signed(it["after"]), "p": p_value(it["p"])}
        for name, it in changes
    ]
    note = "The one cut that parts each row's texts best, if p < 0.05. A slow drift gets a cut too."
    yield table("When the tone changed", lines, note, 2)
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


def _crossed(title: str, groups: list[Figures], periods: list[Figures]) -> Section:
    def cell(it: Figures) -> str:
        low, high = it["interval"]
        reach = max(high - it["mean"], it["mean"] - low)
        return signed(it["mean"]) + f" ± {reach:.3f}" * (not math.isnan(reach))

    chosen = largest(groups, _SIDE_BY_SIDE)
    cells = [{it["name"]: cell(it) for it in group["periods"]} for group in chosen]
    rows = [[it["name"], *(own.get(it["name"], "") for own in cells)] for it in periods]
    note = "± is the reach of the 95% interval."
    note += " These are the largest groups; --json has all." * (len(groups) > len(chosen))
    room = 60 // len(chosen)  # in cells of the terminal, of which a Chinese character takes two
    header = [named(it["name"], room // (1 + _is_wide(it["name"]))) for it in chosen]
    return Section(title, ["", *header], rows, notes=[note])


def _is_wide(name: str) -> bool:
    return cell_len(name) > len(name)


def _coverage(groups: list[Figures]) -> Section:
    keys = {
        "texts scored": "scored",
        "with counted words": "with_counted_words",
        "tokens counted": "tokens_counted",
    }
    lines = [
        {"": named(it["name"])} | {name: percent(it["coverage"][key]) for name, key in keys.items()}
        for it in groups
    ]
    note = "Where groups differ much here, their tones may differ by what the lexicon knows."
    return table("Coverage, in percent", lines, note if len(groups) > 1 else "")


def _agreement(found: Figures, groups: list[Figures], periods: list[Figures]) -> Iterator[Section]:
    lines = [
        {"yours \\ connote's": true} | {given: f"{count:,}" for given, count in counts.items()}
        for true, counts in found["confusion"].items()
    ]
    note = (
        f"{percent(found['accuracy'])}% of {found['labelled']:,} agree (95% interval"
        f" {' to '.join(map(percent, found['interval']))}), and always giving the commonest label"
        f" would get {percent(found['baseline'])}%. Cohen's kappa is"
        f" {signed(found['kappa']).lstrip('+')}."
    )
    yield table("Agreement with your labels", lines, note)
    lines = [
        {"": named(it["name"]), "labelled": f"{it['labelled']:,}"}
        | {"agree, in percent": percent(it["agreement"])}
        for it in groups
        if "labelled" in it and len(groups) > 1
    ]
    yield table("Agreement by group", lines, "")
    notes = [
        "Each row is corrected by its own labelled texts, which must be a random sample of it."
        f" It needs {FEWEST_LABELS} of them to be listed."
    ]
    for name in found["lacking"]:
        notes.append(
            f"Your labels miss whole {name}, as a random sample would not, so figures that span"
            f" {name} are not corrected. Label rows drawn at random from the whole file."
        )
    title = "Corrected shares, in percent, with 95% intervals"
    yield attrs.evolve(_shares(title, groups + periods, "corrected_shares"), notes=notes)


def _quote(it: Figures) -> markup.Quote:
    terms = dict.fromkeys(parse_terms(it["words"]))
    words = [f"{named(word)}{' (negated)' * negated} {w:+g}" for word, negated, w in terms]
    listed = ", ".join(words[:_TERMS]) + ", …" * (len(words) > _TERMS)
    about = [signed(it["score"]), f"row {it['row']:,}", named(it["group"] or "")]
    caption = ": ".join(filter(None, [", ".join(filter(None, about)), listed]))
    direction = "rtl" if is_right_to_left(it["text"]) else "ltr"
    return markup.Quote(marked(it["text"], it["words"]), caption, direction)
