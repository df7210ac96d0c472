"""Rewriting a text, and finding the way back from its offsets to those of the text as typed."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from connote import Ints


class Rewritten:
    """A text that remembers where its length changed.

    >>> text = Rewritten("fish &amp; chips")
    >>> text.replace(re.compile("&amp;"), lambda match: "&")
    >>> text.typed(np.array([5, 7]), np.array([6, 12]))
    (array([ 5, 11]), array([10, 16]))
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.steps: list[list[tuple[int, int, int, int]]] = []
        """For each pass that moved something: each change's new start and end, and its old ones."""

    def replace(self, pattern: Any, replacement: Callable[[re.Match[str]], str]) -> None:
        """Replace each match of a pattern."""
        if not pattern.search(self.text):
            return
        changes = [(-1, 0, 0, 0)]

        def noted(match: re.Match[str]) -> str:
            new, (start, end) = replacement(match), match.span()
            if len(new) != end - start:
                _, last_end, _, last_old_end = changes[-1]
                moved = start + last_end - last_old_end
                changes.append((moved, moved + len(new), start, end))
            return new

        self.text = pattern.sub(noted, self.text)
        if len(changes) > 1:
            self.steps.append(changes)

    def typed(self, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
        """Some spans as they were typed. One that takes in a part of a change takes in all."""
        for changes in reversed(self.steps):
            new_start, new_end, old_start, old_end = np.array(changes).T
            last = new_start.searchsorted(starts, "right") - 1
            beyond = starts - new_end[last]
            starts = np.where(beyond < 0, old_start[last], old_end[last] + beyond)
            last = new_start.searchsorted(ends, "left") - 1
            ends = old_end[last] + np.maximum(ends - new_end[last], 0)
        return np.minimum(starts, ends), ends
