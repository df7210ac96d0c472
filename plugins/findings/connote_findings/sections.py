"""What the page says, section by section."""

from collections.abc import Callable, Iterator
from functools import partial

import attrs

from connote.reports import Section, percent, table
from connote_findings import charts, markup, tables
from connote_findings.comparisons import is_clear
from connote_findings.gold import FEWEST_LABELS
from connote_findings.measures import Figures, by_mean
from connote_findings.quotes import pieces
from connote_findings.summary import clear_jumps, clear_within_topics, summary
from connote_findings.wording import (
    is_right_to_left,
    listing,
    named,
    signed,
)
from connote_findings.words import parse_terms

_JUMPS, _TERMS = 3, 12
"""How many steps between periods, and how many words of a quote, are listed."""


def sections(figures: Figures) -> list[Section]:
    """The sections that the figures have something for."""
    groups, periods = by_mean(figures["groups"]), figures["periods"]
    listed = [*groups, figures["all"]] if len(groups) > 1 else groups
    measure = named(figures["measure"])
    is_checked = "confusion" in figures.get("agreement", {})
    found = [
        Section("", notes=[summary(figures)], html=partial(markup.html, "style")),
        *(_topics(figures) if figures["topics"] else ()),
        _with_chart(tables.means(f"Mean {measure}", listed), charts.by_group, figures),
        tables.shares("Labels, in percent, with 95% intervals", listed, "shares"),
        *tables.differences("Differences", groups[:1] if len(groups) == 2 else groups),
        *(_over_time(figures) if periods else ()),
        *_dimensions(figures),
        tables.coverage(listed),
        *(_agreement(figures["agreement"], listed, periods) if is_checked else ()),
    ]
    for side, examples in figures["examples"].items():
        title = f"Most {side} texts"
        if "shares" not in figures["all"]:
            title = f"{'Highest' if side == 'positive' else 'Lowest'} in {measure}"
            examples = [example | {"words": "", "marks": []} for example in examples]
        if quotes := list(map(_quote, examples)):
            found.append(Section(title, html=partial(markup.html, "quotes", quotes)))
    hint = ["To name and cite the lexicon here, give --target."] * (not figures["lexicon"])
    if is_checked and not figures["lexicon"]:
        hint.append("If it was adapted to these labels, the agreement above is too high.")
    if figures["lexicon"] and not figures["sources"]:
        hint = ["This lexicon's file doesn't name its sources. Cite those that it came from."]
    found.append(Section("Methods", notes=[figures["methods"], *hint]))
    return list(filter(None, [*found, Section("Citations", notes=figures["citations"])]))


def _over_time(figures: Figures) -> Iterator[Section]:
    groups, periods, length = figures["groups"], figures["periods"], figures["period"]
    title = f"Mean {named(figures['measure'])} by"
    yield _with_chart(tables.means(f"{title} {length}", periods), charts.over_time, figures)
    if len(groups) > 1:
        yield tables.crossed(
            f"{title} {named(figures['by'])} and {length}", groups, periods, "periods"
        )
    yield tables.shares(f"Labels by {length}, in percent, with 95% intervals", periods, "shares")
    listed = [*groups, figures["all"]] if len(groups) > 1 else [figures["all"]]
    yield from tables.changes(f"When the {named(figures['measure'])} changed", listed)
    jumps = sorted(clear_jumps(periods)[:_JUMPS], key=lambda period: period["start"])
    yield from tables.differences(f"Largest clear changes from one {length} to the next", jumps)


def _topics(figures: Figures) -> Iterator[Section]:
    topics, title = by_mean(figures["topics"]), f"Mean {named(figures['measure'])} by topic"
    yield _with_chart(tables.means(title, topics), charts.of_topics, figures)
    yield from tables.differences(
        "Differences between topics", topics[:1] if len(topics) == 2 else topics
    )
    if figures["by"]:
        groups = {group["name"]: group | {"topics": []} for group in figures["groups"]}
        for topic in topics:
            for group in topic["groups"]:
                groups[group["name"]]["topics"].append(group | {"name": topic["name"]})
        yield tables.crossed(
            f"{title} and {named(figures['by'])}", [*groups.values()], topics, "topics"
        )
        yield from tables.differences(
            "Clear differences within topics", clear_within_topics(topics)
        )
    if figures["periods"]:
        series = tables.crossed(
            f"{title} and {figures['period']}", topics, figures["periods"], "periods"
        )
        yield _with_chart(series, charts.over_time, figures | {"by": "topic", "groups": topics})
        yield from tables.changes("When a topic changed", topics)


def _dimensions(figures: Figures) -> Iterator[Section]:
    """Each further column's means, some at a time side by side, and then all their findings."""
    columns, parts = [], []
    for name, divided in figures["dimensions"].items():
        groups = divided["groups"] if figures["by"] else []
        columns.append(divided | {"name": name, "texts": divided["all"]["texts"]})
        for part in divided["all"], *groups, *divided["periods"]:
            parts.append(part | {"name": f"{name}: {part['name']}"})
    for key, division in ("groups", figures["by"]), ("periods", figures["period"]):
        title = "Means of other columns" + (f" by {named(division)}" if division else "")
        for first in range(0, len(columns) if figures[key] else 0, tables.SIDE_BY_SIDE):
            yield tables.crossed(
                title, columns[first : first + tables.SIDE_BY_SIDE], figures[key], key
            )
    clear = [part for part in parts if is_clear(part.get("difference"))]
    yield from tables.differences("Clear differences in other columns", clear)
    yield from tables.changes("When other columns changed", parts)


def _with_chart(section: Section, chart: Callable[[Figures], str], figures: Figures) -> Section:
    return attrs.evolve(section, html=lambda: markup.html("figure", chart(figures), section.title))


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
    if found["weighted"]:
        note += (
            f" These figures weight your labels by the sizes of the {listing(found['weighted'])}."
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
    for name in sorted({"groups", "periods"} & {*found["lacking"]}):
        notes.append(
            f"Your labels miss whole {name}, as a random sample would not, so figures that span"
            f" {name} are not corrected. Label rows drawn at random from the whole file."
        )
    title = "Corrected shares, in percent, with 95% intervals"
    yield attrs.evolve(tables.shares(title, groups + periods, "corrected_shares"), notes=notes)


def _quote(example: Figures) -> markup.Quote:
    terms = dict.fromkeys(parse_terms(example["words"]))
    words = [f"{named(word)}{' (negated)' * negated} {w:+g}" for word, negated, w in terms]
    listed = ", ".join(words[:_TERMS]) + ", …" * (len(words) > _TERMS)
    about = [signed(example["score"]), f"row {example['row']:,}", named(example["group"] or "")]
    caption = ": ".join(filter(None, [", ".join(filter(None, about)), listed]))
    direction = "rtl" if is_right_to_left(example["text"]) else "ltr"
    return markup.Quote(pieces(example), caption, direction)
