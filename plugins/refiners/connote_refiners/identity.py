"""No polarity for who people are."""

from collections.abc import Mapping
from typing import ClassVar

import attrs
import numpy as np

from connote import Flags, Floats, Language
from connote_refiners.rules import Rule

SLUR = -0.6
"""The score of a slur that the graph left milder."""


@attrs.frozen
class Identity(Rule):
    """Names, and plain words for who people are, are neutral. Slurs are negative.

    That covers nationality, ethnicity, religion or its absence, sex, gender and orientation. The
    mapper `senses` finds them, by their concepts, and a language may list more.
    """

    name: ClassVar[str] = "identity"

    def rulings(self, folded: list[str], marks: Mapping[str, Flags], language: Language) -> Floats:
        def among(listed: frozenset[str], mark: str) -> Flags:
            is_listed: Flags = np.array([word in listed for word in folded], bool)
            return is_listed | marks.get(mark, False)

        is_slur, is_group = among(language.slurs, "slur"), among(language.group_words, "identity")
        return np.where(is_slur, SLUR, np.where(is_group, 0.0, np.nan))
