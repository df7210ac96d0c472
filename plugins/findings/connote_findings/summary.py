"""The findings in a few sentences. A difference is stated only where its test supports it."""

from collections.abc import Iterator

from connote.reports import p_value
from connote_findings.figures import Figures, by_mean
from connote_findings.wording import named, signed, span

_LEVEL = 0.05
_NAMED = 3


def is_clear(test: Figures | None) -> bool:
    """Whether a difference or change passes its test."""
    return test is not None and bool(test["p"] < _LEVEL)


def summary(figures: Figures) -> str:
    """The first paragraph of the report."""
    whole = figures["all"]
    interval = f" (95% interval {span(whole['interval'])})" * (span(whole["interval"]) != "-")
    texts = f"{whole['scored']:,} scored text{'s' * (whole['scored'] > 1)}"
    said = [f"The mean tone of {texts} is {signed(whole['mean'])}{interval}."]
    return " ".join([*said, *_on_groups(figures["groups"]), *_on_time(figures)])


def _on_groups(groups: list[Figures]) -> Iterator[str]:
    tested = [it for it in by_mean(groups) if "difference" in it and it["difference"]["p"] >= 0]
    clear = [it for it in tested if is_clear(it["difference"])]
    if tested and not clear:
        yield "No group differs clearly from the rest."
    elif clear and len(groups) == 2:
        gap = clear[0]["difference"]
        yield (
            f"{named(clear[0]['name'])} is more positive than {named(gap['against'])}, by"
            f" {gap['mean']:.3f} ({_p(gap)})."
        )
    else:
        for side, sign in (("positive", 1), ("negative", -1)):
            if found := [it for it in clear[::sign] if it["difference"]["mean"] * sign > 0]:
                names = [f"{named(it['name'])} ({signed(it['mean'])})" for it in found]
                yield f"Clearly more {side} than the rest: {_first(names)}."


def _on_time(figures: Figures) -> Iterator[str]:
    whole, groups = figures["all"], figures["groups"] if len(figures["groups"]) > 1 else []
    tested = [it for it in (whole, *groups) if "change" in it]
    changed = [it for it in groups if is_clear(it.get("change"))]
    changed.sort(key=lambda it: it["change"]["p"])
    if is_clear(whole.get("change")):
        yield f"Overall, the tone {_moved(whole['change'])}."
    for it in changed[:_NAMED]:
        yield f"In {named(it['name'])} the tone {_moved(it['change'])}."
    if more := len(changed[_NAMED:]):
        yield f"It also changed in {more:,} more group{'s' * (more > 1)}."
    if tested and not any(is_clear(it["change"]) for it in tested):
        yield "The tone shows no clear, lasting change."


def _moved(change: Figures) -> str:
    before, after = change["before"], change["after"]
    return (
        f"{'rose' if after > before else 'fell'} from {signed(before)} before {change['from']} to"
        f" {signed(after)} since ({_p(change)})"
    )


def _p(test: Figures) -> str:
    return f"p = {p_value(test['p'])}".replace("= <", "< ")


def _first(names: list[str]) -> str:
    return ", ".join(names[:_NAMED]) + f" and {len(names) - _NAMED:,} more" * (len(names) > _NAMED)
