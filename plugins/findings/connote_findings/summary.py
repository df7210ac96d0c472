"""The findings in a few sentences. A difference is stated only where its test supports it."""

from collections.abc import Iterator

from connote.reports import p_value, percent
from connote_findings.comparisons import is_clear
from connote_findings.measures import Figures, by_mean
from connote_findings.wording import named, signed, span

_NAMED, _LONGEST_NAME = 3, 30


def summary(figures: Figures) -> str:
    """The first paragraph of the report."""
    whole, measure = figures["all"], named(figures["measure"])
    scored = f"{whole['scored']:,} scored text{'s' * (whole['scored'] > 1)}"
    if whole["rows"] > whole["texts"]:
        scored = f"{whole['scored']:,} scored rows from {whole['texts']:,} texts"
    interval = f" (95% interval {span(whole['interval'])})" * (span(whole["interval"]) != "-")
    ends = ("more positive", "more negative") if "shares" in whole else ("higher", "lower")
    said = [
        f"The mean {measure} of {scored} is {signed(whole['mean'])}{interval}.",
        *_on_groups(figures["topics"], "topic", ends),
        *_on_groups(figures["groups"], "group", ends),
        *_on_time(figures, measure),
        *_on_the_rest(figures),
    ]
    return " ".join(said)


def clear_jumps(periods: list[Figures]) -> list[Figures]:
    """The periods that differ clearly from the one before, the largest difference first."""
    jumps = [period for period in periods if is_clear(period.get("difference"))]
    return sorted(jumps, key=lambda period: -abs(period["difference"]["mean"]))


def clear_within_topics(topics: list[Figures]) -> list[Figures]:
    """The groups that differ clearly from the others on some topic, each named after both."""
    return [
        group | {"name": f"{topic['name']}: {group['name']}"}
        for topic in topics
        for group in by_mean(topic["groups"])[: 1 if len(topic["groups"]) == 2 else None]
        if is_clear(group.get("difference"))
    ]


def _on_groups(groups: list[Figures], kind: str, ends: tuple[str, str]) -> Iterator[str]:
    tested = [group for group in by_mean(groups) if "difference" in group]
    clear = [group for group in tested if is_clear(group["difference"])]
    if tested and not clear:
        yield f"No {kind} differs clearly from the rest."
    elif clear and len(groups) == 2:
        gap = clear[0]["difference"]
        yield (
            f"{_name(clear[0])} is {ends[0]} than {named(gap['against'], _LONGEST_NAME)}, by"
            f" {gap['mean']:.3f} ({_p(gap)})."
        )
    else:
        for end, sign in zip(ends, (1, -1), strict=True):
            if found := [
                group for group in clear[::sign] if group["difference"]["mean"] * sign > 0
            ]:
                names = [f"{_name(group)} ({signed(group['mean'])})" for group in found]
                yield f"Clearly {end} than the other {kind}s: {_first(names)}."


def _on_time(figures: Figures, measure: str) -> Iterator[str]:
    whole, parts = figures["all"], figures["topics"]
    if len(figures["groups"]) > 1:
        parts = parts + figures["groups"]
    changed = [part for part in parts if is_clear(part.get("change"))]
    changed.sort(key=lambda part: part["change"]["p"])
    if is_clear(whole.get("change")):
        yield f"Overall, the {measure} {_moved(whole['change'])}."
    elif "change" in whole and not changed:
        yield f"The {measure} shows no clear, lasting change."
    if changed:
        yield f"In {_name(changed[0])} the {measure} {_moved(changed[0]['change'])}."
    if changed[1:]:
        yield f"It also changed in {_first(list(map(_name, changed[1:])))}."
    if jumps := clear_jumps(figures["periods"]):
        gap = jumps[0]["difference"]
        yield (
            f"The largest clear step was from {gap['against']} to {jumps[0]['name']}"
            f" ({signed(gap['mean'])})."
        )


def _on_the_rest(figures: Figures) -> Iterator[str]:
    if figures["by"]:
        differing = [topic for topic in figures["topics"] if clear_within_topics([topic])]
        if differing:
            yield f"Groups differ clearly on {_first(list(map(_name, differing)))}."
    dimensions = figures["dimensions"].items()
    if names := [named(name, _LONGEST_NAME) for name, parts in dimensions if _has_finding(parts)]:
        yield f"There are clear differences or changes in {_first(names)}: see --dimension."
    agreement = figures.get("agreement", {})
    if "cross_validated" in agreement:
        if "accuracy" in agreement:
            yield f"The cross-validated agreement is {percent(agreement['accuracy'])}%."
        yield "Your labels go unused, as the lexicon may be adapted to them; if not, give --unseen."
    elif agreement:
        yield (
            f"Agreement with your {agreement['labelled']:,} labels is"
            f" {percent(agreement['accuracy'])}%{', weighted' * bool(agreement['weighted'])}."
        )


def _has_finding(divided: Figures) -> bool:
    parts = [divided["all"], *divided["groups"], *divided["periods"]]
    return any(is_clear(part.get(test)) for part in parts for test in ("difference", "change"))


def _moved(change: Figures) -> str:
    before, after = change["before"], change["after"]
    return (
        f"{'rose' if after > before else 'fell'} from {signed(before)} before {change['from']} to"
        f" {signed(after)} since ({_p(change)})"
    )


def _p(test: Figures) -> str:
    return f"p = {p_value(test['p'])}".replace("= <", "< ")


def _name(group: Figures) -> str:
    return named(group["name"], _LONGEST_NAME)


def _first(names: list[str]) -> str:
    return ", ".join(names[:_NAMED]) + f" and {len(names) - _NAMED:,} more" * (len(names) > _NAMED)
