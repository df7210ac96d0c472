"""No polarity for who people are."""

from typing import ClassVar

import attrs
import numpy as np

from connote import Lexicon, Rows
from connote_scorers.refiners.rules import ruled

SLUR = -0.6
"""The score of a slur that the graph left milder."""


@attrs.frozen
class Identity:
    """Names, and plain words for who people are, are neutral. Slurs are negative.

    That covers nationality, ethnicity, religion or its absence, sex, gender and orientation. The
    mapper `senses` finds them, by their concepts.
    """

    name: ClassVar[str] = "identity"

    def refine(self, rows: Rows, lexicon: Lexicon) -> Rows:
        none = np.zeros(len(rows), bool)
        rows = ruled(rows, rows.marks.get("identity", none), 0, self.name)
        too_mild = rows.marks.get("slur", none) & ~(rows.scores.score <= SLUR)
        return ruled(rows, too_mild, SLUR, self.name)
