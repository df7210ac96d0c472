"""The labels that a method is judged by."""

from __future__ import annotations

from collections.abc import Iterable
from statistics import fmean

import attrs
import numpy as np

from connote.model.arrays import Flags, Floats, Ints, Strings
from connote.model.polarity import Polarity
from connote.model.seeds import Seed

CLASSES = (Polarity.POSITIVE, Polarity.NEUTRAL, Polarity.NEGATIVE)
"""The labels that answer. `ambiguous` and `unknown` don't."""


@attrs.frozen(eq=False)
class Gold:
    """Words, or texts, with their true labels."""

    words: list[str]
    pos: Strings
    """Empty where a label is the whole word's."""
    polarity: Strings
    value: Floats

    @classmethod
    def of(cls, labels: Iterable[Seed], *, by_pos: bool = False) -> Gold:
        """A row for each word, or each word and part of speech, whose labels all agree."""
        groups: dict[tuple[str, str], list[Seed]] = {}
        for label in labels:
            groups.setdefault((label.word, label.pos if by_pos else ""), []).append(label)
        agreed = {
            key: group
            for key, group in groups.items()
            if group[0].polarity in CLASSES and len({it.polarity for it in group}) == 1
        }
        return cls(
            [word for word, _ in agreed],
            np.array([pos for _, pos in agreed], str),
            np.array([group[0].polarity for group in agreed.values()], "U9"),
            np.array([fmean(it.value for it in group) for group in agreed.values()]),
        )

    def __len__(self) -> int:
        return len(self.words)

    @property
    def keys(self) -> list[tuple[str, str]]:
        """What tells the rows apart: each one's word and part of speech."""
        return list(zip(self.words, self.pos.tolist(), strict=True))

    def shared_with(self, other: Gold) -> tuple[Ints, Ints]:
        """The places, here and there, of the rows that both have."""
        places = {key: i for i, key in enumerate(other.keys)}
        pairs = [(i, places[key]) for i, key in enumerate(self.keys) if key in places]
        here, there = np.array(pairs, int).reshape(-1, 2).T
        return here, there

    def where(self, keep: Flags | list[bool]) -> Gold:
        """Some of the rows."""
        places = np.flatnonzero(keep)
        words = [self.words[place] for place in places.tolist()]
        return Gold(words, self.pos[places], self.polarity[places], self.value[places])


def word_labels(seeds: Iterable[Seed], language: str) -> list[Seed]:
    """The seeds that label a word of a language.

    One on a concept labels all that concept's words at once, so no fold could hold it out.
    """
    return [seed for seed in seeds if seed.language == language and not seed.concept]
