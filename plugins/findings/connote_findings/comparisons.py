"""Differences between groups and changes over time, all held to one error rate."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

import numpy as np
import scipy

from connote import ConnoteError, Flags
from connote_findings.groups import Groups
from connote_findings.means import Differences, clearest_split
from connote_findings.measures import Figures, Measure
from connote_findings.words import WordParts

LEVEL = 0.05
"""Where nothing differs, at most this share of reports have any finding."""
MAX_CELLS = 50_000
"""More comes of too short a period, and no chart or table could show it."""
DIMENSIONS = "dimensions"
"""The one kind of all tests on columns beside the tone, which words don't account for."""

Sides = Callable[[], tuple[Flags, Flags]]
"""Gives the two sets of rows that a test compares."""


def is_clear(test: Figures | None) -> bool:
    """Whether a difference or change is a finding."""
    return test is not None and bool(test["p"] < LEVEL)


class Comparisons:
    """Describes groups and periods, and keeps every test by its kind until `judge` is called."""

    def __init__(self, periods: Groups) -> None:
        self._periods = periods
        self._tests: dict[str, list[tuple[Figures, Sides]]] = defaultdict(list)

    def groups(self, measure: Measure, groups: Groups, kind: str) -> list[Figures]:
        """Each group, with its `difference` from the rest."""
        described = measure.describe(groups)
        for i, difference in _each(measure.against_the_rest(groups)).items():
            against = groups.names[i - 1] if len(groups) == 2 else "the rest"
            described[i]["difference"] = {"against": against, **difference}
            self._keep(kind, described[i]["difference"], partial(_and_the_rest, groups, i))
        return described

    def periods(self, measure: Measure, kind: str) -> list[Figures]:
        """Each period, with its `difference` from the one before."""
        periods = self._periods
        described, moments = measure.describe(periods), measure.moments(periods)
        for i, difference in _each(moments.at(np.s_[1:]).minus(moments.at(np.s_[:-1]))).items():
            described[i + 1]["difference"] = {"against": periods.names[i], **difference}
            self._keep(kind, described[i + 1]["difference"], partial(_and_the_next, periods, i))
        return described

    def follow(self, measure: Measure, groups: Groups, described: list[Figures], kind: str) -> None:
        """Give each group its own `periods`, and the `change` that parts them most clearly."""
        if not self._periods:
            return
        cells, group_of, period_of = groups.crossed(self._periods)
        if len(cells) > MAX_CELLS:
            raise ConnoteError(
                f"The groups and periods make more than {MAX_CELLS:,} pairs. Give a longer"
                " --period."
            )
        cells = Groups([self._periods.names[period] for period in period_of], cells.codes)
        series, moments = measure.describe(cells), measure.moments(cells)
        for i, group in enumerate(described):
            own = np.flatnonzero(group_of == i)
            group["periods"] = [series[cell] for cell in own]
            if split := clearest_split(moments.at(own)):
                cut = own[split.place]
                change = {"before": split.before, "after": split.after, "p": split.p}
                group["change"] = {"from": cells.names[cut], **change}
                self._keep(kind, group["change"], partial(_about, cells, own[0], cut, own[-1]))

    def judge(self, words: WordParts | None) -> None:
        """Adjust every p-value, and give each finding about the tone its `words`.

        The kinds of test share the level equally, so that many small groups can't drown the one
        test of a change over time. Within a kind, it is Benjamini and Hochberg's method.
        """
        tested = [[test for test, _ in kind if test["p"] >= 0] for kind in self._tests.values()]
        tested = list(filter(None, tested))
        for tests in tested:
            adjusted = scipy.stats.false_discovery_control([test["p"] for test in tests])
            for test, p in zip(tests, adjusted, strict=True):
                test["p"] = min(float(p) * len(tested), 1.0)
        for kind, kept in self._tests.items():
            for test, sides in kept:
                test["words"] = []
                if words and kind != DIMENSIONS and is_clear(test):
                    test["words"] = words.behind(*sides())

    def _keep(self, kind: str, test: Figures, sides: Sides) -> None:
        self._tests[kind].append((test, sides))


def _each(differences: Differences) -> dict[int, Figures]:
    """By place, wherever both sides have a score."""
    means, intervals, p = (column.tolist() for column in differences)
    return {
        int(i): {"mean": means[i], "interval": intervals[i], "p": p[i]}
        for i in np.flatnonzero(np.isfinite(differences.mean))
    }


def _and_the_rest(groups: Groups, place: int) -> tuple[Flags, Flags]:
    return groups.codes == place, (groups.codes != place) & (groups.codes >= 0)


def _and_the_next(periods: Groups, place: int) -> tuple[Flags, Flags]:
    return periods.codes == place + 1, periods.codes == place


def _about(cells: Groups, first: int, cut: int, last: int) -> tuple[Flags, Flags]:
    codes = cells.codes
    return (cut <= codes) & (codes <= last), (first <= codes) & (codes < cut)
