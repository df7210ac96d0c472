"""No polarity for who people are."""

from collections.abc import Mapping
from typing import ClassVar

import attrs

from connote import Language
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
    marked: ClassVar[Mapping[str, float]] = {"slur": SLUR, "identity": 0.0}

    def ruling(self, folded: str, language: Language) -> float | None:
        if folded in language.slurs:
            return SLUR
        return 0.0 if folded in language.group_words else None
