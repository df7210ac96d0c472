"""The findings on one screen of a terminal. The page and the JSON have the rest."""

import math
import textwrap
from collections.abc import Iterator

import attrs
from rich.cells import cell_len

from connote.reports import Section, percent
from connote_findings import charts
from connote_findings.comparisons import is_clear
from connote_findings.measures import Figures, by_mean
from connote_findings.summary import summary
from connote_findings.tables import means
from connote_findings.wording import named

_WIDTH, _LINES, _FEWEST_ROWS = 80, 24, 3
_FRAME = 10
"""The lines that titles, the table's header, spaces and the signature take."""
_GAUGE, _NAME, _WORDS = 19, 22, 4
"""The characters of a gauge and of a name, and the words that are listed for a finding."""
_MORE = "For charts, every figure, quotes and a methods paragraph, give --html FILE."


def screen(figures: Figures) -> list[Section]:
    """The summary, as much of the main table as fits, and the words behind the clearest finding."""
    opening, closing = summary(figures), [*_words(figures), _MORE]
    taken = _FRAME + sum(len(textwrap.wrap(text, _WIDTH)) for text in [opening, *closing])
    table = _table(figures, max(_LINES - taken, _FEWEST_ROWS))
    return [Section("", notes=[opening]), table, Section("", notes=closing)]


def _table(figures: Figures, room: int) -> Section:
    if parts := figures["groups"] if figures["by"] else figures["topics"]:
        # Findings come first for the room, and then the largest.
        ranked = sorted(
            parts, key=lambda part: (not is_clear(part.get("difference")), -part["texts"])
        )
        shown, which = by_mean(ranked[:room]), "Showing"
    elif parts := figures["periods"]:
        shown, which = parts[-room:], "The last"
    else:
        return _of_all(figures)
    title = f"Mean {named(figures['measure'])}"
    if len(shown) < len(parts):
        title += f". {which} {len(shown)} of {len(parts):,}"
    table = means(title, [part | {"name": _short(part["name"]), "raised": None} for part in shown])
    rows = [[*row, gauge] for row, gauge in zip(table.rows, _gauges(shown), strict=True)]
    return attrs.evolve(table, header=[*table.header, ""], rows=rows)


def _of_all(figures: Figures) -> Section:
    """With nothing to compare, the shares of the labels."""
    rows = [
        [label, percent(share["share"]), " to ".join(map(percent, share["interval"]))]
        for label, share in figures["all"].get("shares", {}).items()
    ]
    return Section("", ["", "percent", "95% interval"], rows)


def _words(figures: Figures) -> Iterator[str]:
    parts = [*by_mean(figures["topics"]), *by_mean(figures["groups"]), figures["all"]]
    found = [
        (part, test)
        for part in parts
        for test in ("difference", "change")
        if part.get(test, {}).get("words")
    ]
    if found:
        part, test = min(found, key=lambda pair: pair[0][pair[1]]["p"])
        words = []
        for word in part[test]["words"][:_WORDS]:
            amount = "more" if abs(word["here"]) > abs(word["there"]) else "less"
            words.append(f"{amount} '{named(word['word'], _NAME)}'")
        yield f"Behind the {test} in {_short(part['name'])}: {', '.join(words)}."


def _short(name: str) -> str:
    """A Chinese character takes two cells of a terminal."""
    return named(name, _NAME // 2 if cell_len(name) > len(name) else _NAME)


def _gauges(groups: list[Figures]) -> Iterator[str]:
    """Each mean as a dot on its interval, with a line at zero."""
    lowest, highest = charts.reach(groups)

    def place(value: float) -> int:
        return min(max(round((value - lowest) / (highest - lowest) * (_GAUGE - 1)), 0), _GAUGE - 1)

    for group in groups:
        marks = {place(0): "│"}
        if not math.isnan(group["interval"][0]):
            low, high = map(place, group["interval"])
            marks |= {at: "┼" if at in marks else "─" for at in range(low, high + 1)}
        if group["scored"]:
            marks[place(group["mean"])] = "●"
        yield "".join(marks.get(at, "·") for at in range(_GAUGE))
