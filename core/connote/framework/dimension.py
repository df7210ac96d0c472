"""What words are rated for besides polarity. docs/dimensions.md is the guide."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

import attrs
from attrs.validators import ge, le

from connote.framework.components import SeedGenerator

Effect = Literal["invert", "keep", "silence"]


@attrs.frozen(kw_only=True)
class Dimension:
    """Something that words have more or less of, such as arousal, anger or concreteness."""

    name: str
    """That of its column."""
    seeds: Path | SeedGenerator | None = None
    """A table with a column of that name, or a seeder. A saved lexicon has the ratings instead."""
    lowest: Literal[-1, 0] = -1
    """Its scale runs from here to 1."""
    antonym: Effect = "silence"
    """What a word's rating says of its antonym's."""
    negation: Effect = "silence"
    """What *not* does to a word's rating."""
    weights: Mapping[str, float] = attrs.field(factory=lambda: {"hypernym": 8.0})
    """Factors on the graph's edges. Most constructs go by what kind of thing a word names."""
    by_polarity: tuple[float, float, float] | None = None
    """What to expect of a word whose score is -1, 0 and 1. Without it, no rating is guessed."""
    polarity_share: float = attrs.field(default=0.0, validator=[ge(0), le(1)])
    """How far that expectation counts where the graph has a rating too."""
    voices: Mapping[str, str] = attrs.field(factory=dict)
    """By language code, or `emoji`: the words that voice it, with `_` in a phrase.

    A text then counts how far it voices the dimension, and not its words' mean rating.
    """
    group: str = ""
    """A name for it and others together, such as `emotions`."""

    @property
    def columns(self) -> list[str]:
        """Those that it has in a lexicon: the ratings, and perhaps how far each word voices it."""
        return [self.name, f"voices_{self.name}"] if self.voices else [self.name]

    def voiced_by(self, code: str) -> list[str]:
        """The words and phrases that `voices` lists for a language."""
        return [word.replace("_", " ") for word in self.voices.get(code, "").split()]

    @staticmethod
    def factor(effect: Effect) -> int:
        """What an antonym or a negation multiplies a rating by."""
        return {"invert": -1, "keep": 1, "silence": 0}[effect]
