"""What the refiners that overrule the graph share."""

import numpy as np

from connote import Basis, Flags, Polarity, Rows, Scores


def overruled(rows: Rows, chosen: Flags, score: float, rule: str) -> Rows:
    """The rows, with a rule's score for the chosen ones. A rule is right by definition."""
    places = np.flatnonzero(chosen)
    if not (size := len(places)):
        return rows
    scores = Scores(
        np.full(size, float(score)), np.full(size, Polarity.of_sign(score)), np.ones(size)
    )
    return rows.answer(places, scores, Basis.RULE, [rule] * size)
