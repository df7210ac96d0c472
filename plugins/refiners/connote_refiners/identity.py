"""No polarity for who people are."""

from typing import ClassVar

import attrs
import numpy as np

from connote import Entries, Entry, Flags, Rows, WordRefiner
from connote_refiners.rules import overruled, ruling

SLUR = -0.6
"""The score of a slur that the graph left milder."""


@attrs.frozen
class Identity(WordRefiner):
    """Names, and plain words for who people are, are neutral. Slurs are negative.

    That covers nationality, ethnicity, religion or its absence, sex, gender and orientation. The
    mapper `senses` finds them, by their concepts, and a language may list more.
    """

    name: ClassVar[str] = "identity"
    overrules: ClassVar[bool] = True

    def answer(self, words: list[str], lexicon: Entries) -> list[Entry | None]:
        language = lexicon.language
        slurs, groups = language.slurs, language.group_words
        return [
            ruling(word, SLUR if it in slurs else 0.0, self.name)
            if (it := language.fold(word)) in slurs or it in groups
            else None
            for word in words
        ]

    def refine(self, rows: Rows, lexicon: Entries) -> Rows:
        language = lexicon.language
        folded = list(map(language.fold, rows.words))

        def chosen(mark: str, listed: frozenset[str]) -> Flags:
            found: Flags = np.array([it in listed for it in folded], bool)
            return found | rows.marks[mark] if mark in rows.marks else found

        slurs = chosen("slur", language.slurs)
        rows = overruled(rows, chosen("identity", language.group_words) & ~slurs, 0, self.name)
        return overruled(rows, slurs & ~(rows.scores.score <= SLUR), SLUR, self.name)
