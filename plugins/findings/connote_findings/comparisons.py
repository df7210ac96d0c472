"""Differences between groups, changes over time, and the words that account for them."""

from collections.abc import Sequence

import numpy as np

from connote import ConnoteError, Floats, Ints
from connote_findings.estimates import Moments, adjusted, clearest_split
from connote_findings.figures import Figures, ScoredRows
from connote_findings.groups import Groups
from connote_findings.words import Terms

MAX_CELLS = 50_000
"""More comes of too short a period, and no chart or table could show it."""


class Cells:
    """The rows by group and period. Every comparison is between two sets of these cells."""

    def __init__(self, rows: ScoredRows, groups: Groups, periods: Groups, terms: Terms) -> None:
        width = len(periods) + 1  # A group's undated rows are a cell too, of period -1.
        pairs = groups.codes.astype(np.int64) * width + periods.codes + 1
        pairs, codes = np.unique(pairs, return_inverse=True)
        if len(pairs) > MAX_CELLS:
            raise ConnoteError(
                f"The groups and periods make more than {MAX_CELLS:,} pairs. Give a longer"
                " --period."
            )
        self._group, self._period = pairs // width, pairs % width - 1
        names = [*periods.values, ""]
        self._rows, self._column = rows, Groups([names[it] for it in self._period], codes)
        self._moments = Moments.of(rows.scores, codes, len(pairs))
        self._words = terms.totals(rows.scores, codes, len(pairs))

    def compare(self, figures: Figures) -> None:
        """Add each group's own `periods`, and each `difference` and `change`."""
        groups, periods = figures["groups"], figures["periods"]
        if len(groups) > 1:
            self._compare_groups(groups)
        if not periods:
            return
        self._compare_periods(periods)
        dated = self._period >= 0
        self._find_changes([figures["all"]], [np.flatnonzero(dated)], periods)
        if figures["by"]:
            described = self._rows.describe(self._column)
            own = [np.flatnonzero(dated & (self._group == it)) for it in range(len(groups))]
            for group, cells in zip(groups, own, strict=True):
                group["periods"] = [described[it] for it in cells]
            self._find_changes(groups, own, periods)

    def _compare_groups(self, groups: list[Figures]) -> None:
        """Each group against all the other texts."""
        ours = self._moments.merged(self._group, len(groups))
        theirs, whole = ours.rest(), self._words.of(np.arange(len(self._group)))
        for i, difference in _differences(ours, theirs).items():
            here = self._words.of(np.flatnonzero(self._group == i))
            groups[i]["difference"] = {
                "against": groups[i - 1]["name"] if len(groups) == 2 else "the rest",
                **difference,
                "words": self._words.behind(here / ours.size[i], (whole - here) / theirs.size[i]),
            }

    def _compare_periods(self, periods: list[Figures]) -> None:
        """Each period against the one before it."""
        ours = self._moments.merged(self._period, len(periods))
        before = Moments(*(np.append(0, it[:-1]) for it in ours))
        for i, difference in _differences(ours, before).items():
            here, there = (self._per_text(np.flatnonzero(self._period == it)) for it in (i, i - 1))
            words = self._words.behind(here, there)
            periods[i]["difference"] = {
                "against": periods[i - 1]["name"],
                **difference,
                "words": words,
            }

    def _find_changes(
        self, groups: list[Figures], own: Sequence[Ints], periods: list[Figures]
    ) -> None:
        """For each group, the period from which its mean differs most clearly from before."""
        changes = []
        for group, cells in zip(groups, own, strict=True):
            times = self._period[cells]
            moments = Moments(*(it[cells] for it in self._moments)).merged(times, len(periods))
            if split := clearest_split(moments):
                later, earlier = cells[times >= split.place], cells[times < split.place]
                group["change"] = {
                    "from": periods[split.place]["name"],
                    "before": split.before,
                    "after": split.after,
                    "p": split.p,
                    "words": self._words.behind(self._per_text(later), self._per_text(earlier)),
                }
                changes.append(group["change"])
        for change, p in zip(changes, adjusted(np.array([it["p"] for it in changes])), strict=True):
            change["p"] = float(p)

    def _per_text(self, cells: Ints) -> Floats:
        """Each word's part of some cells' mean."""
        return self._words.of(cells) / float(self._moments.size[cells].sum())


def _differences(ours: Moments, theirs: Moments) -> dict[int, Figures]:
    """By place, wherever both sides have a score."""
    gaps, intervals, p = ours.minus(theirs)
    p = adjusted(p)
    return {
        int(i): {"mean": float(gaps[i]), "interval": intervals[i].tolist(), "p": float(p[i])}
        for i in np.flatnonzero((ours.size > 0) & (theirs.size > 0))
    }
