"""Charts for a paper, as SVG. Labels stay text, so a browser or an editor sets any script."""

from __future__ import annotations

import io
import math
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from connote import Floats
from connote_findings.measures import Figures, by_mean, largest
from connote_findings.wording import named

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.lines import Line2D

_WIDTH = 7.0
"""In inches: that of a journal's page."""
_MOST_GROUPS, _MOST_IN_ONE_PANEL, _PANELS_ACROSS, _LONGEST_NAME = 60, 4, 4, 26
_MOST_TOPICS = 25
"""The names of more would cover each other."""
_SERIES = ("#0072b2", "o"), ("#d55e00", "s"), ("#009e73", "^"), ("#cc79a7", "D")
"""Okabe and Ito's colours, which colour-blind readers tell apart. Markers do so in grey print."""
_LABELS = {"negative": "#d55e00", "neutral": "#cccccc", "positive": "#0072b2", "unknown": "white"}
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "connote",  # or ids are random
    "text.parse_math": False,  # or a name with two dollar signs is a formula
    "font.size": 8,
    "font.sans-serif": ["DejaVu Sans", "Verdana"],
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
}


def by_group(figures: Figures) -> str:
    """Each group's mean with its interval, beside the shares of its labels."""
    return _svg(_draw_groups, figures)


def over_time(figures: Figures) -> str:
    """Mean tone by period: a few groups in one panel, and many each in its own."""
    return _svg(_draw_periods, figures)


def of_topics(figures: Figures) -> str:
    """How often each topic is raised, against its mean."""
    return _svg(_draw_topics, figures | {"groups": []})


def reach(groups: list[Figures]) -> tuple[float, float]:
    """An axis for zero, all means and most intervals. That of a tiny group may span the scale."""
    mean, low, high = _estimates(groups)
    longest = 3 * np.nanmedian(high - mean) if np.isfinite(high).any() else 0
    ends = [[0], mean, np.maximum(low, mean - longest), np.minimum(high, mean + longest)]
    lowest, highest = np.nanquantile(np.concatenate(ends), [0, 1])
    margin = 0.05 * (highest - lowest) or 0.1
    return float(lowest - margin), float(highest + margin)


def _svg(draw: Callable[[Figure, Figures], None], figures: Figures) -> str:
    from matplotlib import style
    from matplotlib.figure import Figure

    with style.context(["default", _STYLE]), warnings.catch_warnings():
        # Its own font only measures the labels.
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        draw(figure := Figure(layout="constrained"), figures)
        if (count := len(figures["groups"])) > _MOST_GROUPS:
            figure.supxlabel(f"The {_MOST_GROUPS} largest of {count:,} groups", size=8)
        nothing = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        figure.savefig(file := io.StringIO(), format="svg", metadata=nothing)
    return "<svg" + file.getvalue().partition("<svg")[2]


def _draw_groups(figure: Figure, figures: Figures) -> None:
    groups = by_mean(largest(figures["groups"], _MOST_GROUPS))
    figure.set_size_inches(_WIDTH, 0.9 + 0.2 * len(groups))
    has_shares = "shares" in figures["all"]
    means, *others = figure.subplots(1, 1 + has_shares, sharey=True, squeeze=False)[0]
    places, (mean, low, high) = np.arange(len(groups)), _estimates(groups)
    means.axvline(0, color="#999999", linewidth=0.6)
    means.hlines(places, low, high, color="black", linewidth=1)
    means.plot(mean, places, "o", color="black", markersize=4)
    means.set_yticks(places, list(map(_name, groups)))
    means.set(xlabel=_axis(figures), xlim=reach(groups), ylim=(len(groups) - 0.4, -0.6))
    means.locator_params(axis="x", nbins=5)
    means.grid(axis="y", color="#eeeeee")
    means.set_axisbelow(True)
    if has_shares:
        _draw_shares(others[0], groups)
        figure.legend(loc="outside upper right", ncols=len(_LABELS))


def _draw_shares(shares: Axes, groups: list[Figures]) -> None:
    places, left = np.arange(len(groups)), np.zeros(len(groups))
    for label, colour in _LABELS.items():
        widths = np.array([100 * it["shares"][label]["share"] for it in groups])
        shares.barh(places, widths, 0.7, left, color=colour, ec="#666666", lw=0.4, label=label)
        left = left + widths
    shares.set(xlabel="Texts, in percent", xlim=(0, 100))


def _draw_topics(figure: Figure, figures: Figures) -> None:
    topics = [topic for topic in largest(figures["topics"], _MOST_TOPICS) if topic["scored"]]
    figure.set_size_inches(_WIDTH, 4.2)
    panel, (mean, low, high) = figure.subplots(), _estimates(topics)
    raised = np.array([100 * topic["raised"] for topic in topics])
    panel.axhline(0, color="#999999", linewidth=0.6)
    panel.vlines(raised, low, high, color="#999999", linewidth=1)
    colours = np.where(mean < 0, _LABELS["negative"], _LABELS["positive"])
    panel.scatter(raised, mean, 20, colours, zorder=2)
    for topic, *point in zip(topics, raised, mean, strict=True):
        panel.annotate(_name(topic), tuple(point), (4, 3), textcoords="offset points")
    panel.set(xlabel="Texts that raise the topic, in percent", xlim=(0, 1.15 * max(raised)))
    panel.set(ylabel=_axis(figures), ylim=reach(topics))


def _draw_periods(figure: Figure, figures: Figures) -> None:
    periods = figures["periods"]
    groups = largest(figures["groups"], _MOST_GROUPS) if figures["by"] else [figures]
    if len(groups) <= _MOST_IN_ONE_PANEL:
        figure.set_size_inches(_WIDTH, 3)
        panels, size = [figure.subplots()], 3.5 if len(periods) < 50 else 1.5
        styled = zip(groups, _SERIES, strict=False)
        lines = [_draw_series(panels[0], it, periods, style, size) for it, style in styled]
        _label_periods(panels[0], periods, 7, 8)
        if figures["by"]:
            names = list(map(_name, groups))
            across = len(names) if sum(map(len, names)) < 70 else 2
            figure.legend(lines, names, loc="outside upper center", ncols=across)
    else:
        across = 3 if len(groups) in (5, 6, 9) else _PANELS_ACROSS
        down = math.ceil(len(groups) / across)
        figure.set_size_inches(_WIDTH, 0.4 + 4.2 / across * down)
        panels = [figure.add_subplot(down, across, it + 1) for it in range(len(groups))]
        for place, (panel, group) in enumerate(zip(panels, groups, strict=True)):
            _draw_series(panel, group, periods, _SERIES[0], 1.5)
            _label_periods(panel, periods, 2, 6)
            panel.set_title(_name(group), size=7, y=1)
            panel.locator_params(axis="y", nbins=3)
            is_lowest = place + across >= len(groups)
            panel.tick_params(labelsize=6, labelleft=not place % across, labelbottom=is_lowest)
    limits = reach([it for group in groups for it in group["periods"]])
    for panel in panels:
        panel.axhline(0, color="#999999", linewidth=0.6, zorder=0)
        panel.set_ylim(limits)
    figure.supylabel(_axis(figures), size=8)


def _draw_series(
    panel: Axes, group: Figures, periods: list[Figures], style: tuple[str, str], size: float
) -> Line2D:
    """A line in the band of its intervals. A period with no texts breaks both."""
    (colour, marker), days = style, _days(periods)
    day_of = dict(zip((it["name"] for it in periods), days, strict=True))
    times = np.array([day_of[it["name"]] for it in group["periods"]], float)
    gaps = np.flatnonzero(np.diff(times) > 1.5 * _step(days)) + 1
    x, mean, low, high = (
        np.insert(it, gaps, np.nan) for it in (times, *_estimates(group["periods"]))
    )
    panel.fill_between(x, low, high, color=colour, alpha=0.15, linewidth=0)
    missing = np.pad(np.isnan(low), 1, constant_values=True)
    if (alone := missing[:-2] & ~missing[1:-1] & missing[2:]).any():
        panel.vlines(x[alone], low[alone], high[alone], colour, alpha=0.3)
    return panel.plot(x, mean, color=colour, marker=marker, markersize=size, linewidth=1.1)[0]


def _label_periods(panel: Axes, periods: list[Figures], most: int, size: int) -> None:
    """Name some periods, far enough apart for their names to fit."""
    days, ticks = _days(periods), dict[float, str]()
    room = (days[-1] - days[0]) / (most - 0.4)
    for day, period in zip(days, periods, strict=True):
        if not ticks or day - max(ticks) >= room:
            ticks[day] = period["name"]
    panel.set_xticks(list(ticks), list(ticks.values()), size=size)
    panel.set_xlim(days[0] - _step(days) / 2, days[-1] + _step(days) / 2)


def _days(periods: list[Figures]) -> Floats:
    return np.array([it["start"] for it in periods], "datetime64[D]").astype(float)


def _step(days: Floats) -> float:
    return float(np.diff(days).min()) if len(days) > 1 else 1.0


def _estimates(groups: list[Figures]) -> Floats:
    """The means, and their intervals' low and high ends."""
    return np.array([[it["mean"], *it["interval"]] for it in groups], float).reshape(-1, 3).T


def _axis(figures: Figures) -> str:
    return f"Mean {named(figures['measure'], _LONGEST_NAME)}, with 95% interval"


def _name(group: Figures) -> str:
    return named(group["name"], _LONGEST_NAME)
