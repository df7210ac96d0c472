"""What the refiners that overrule the graph share."""

import numpy as np

from connote import Basis, Entry, Flags, Polarity, Rows


def ruling(word: str, score: float, rule: str) -> Entry:
    """A word's entry by a rule, which is right by definition."""
    return Entry(word, Polarity.of_sign(score), score, 1.0, Basis.RULE, rule)


def overruled(rows: Rows, chosen: Flags, score: float, rule: str) -> Rows:
    """The rows, with a rule's score for the chosen ones."""
    places = np.flatnonzero(chosen)
    if not len(places):
        return rows
    entries = [ruling("", score, rule)] * len(places)
    return rows.answer_from(places, Rows.of_entries([""] * len(places), entries))
