"""The two vocabularies of a lexicon's rows. Members are strings, and go into arrays as such."""

from enum import StrEnum
from typing import Any

POLAR = 0.25
"""On the scale from -1 to 1, a graded rating this far from zero is no longer neutral."""


class Polarity(StrEnum):
    """What a word connotes."""

    POSITIVE = "positive"
    NEGATIVE = "negative"
    NEUTRAL = "neutral"
    AMBIGUOUS = "ambiguous"
    """The evidence ties."""
    UNKNOWN = "unknown"
    """There is no evidence."""

    @classmethod
    def of_sign(cls, value: float) -> "Polarity":
        """Positive above zero, negative below, and neutral at zero."""
        return cls.POSITIVE if value > 0 else cls.NEGATIVE if value < 0 else cls.NEUTRAL

    @classmethod
    def of_rating(cls, value: float) -> "Polarity":
        """The class of a graded rating, which is neutral within `POLAR` of zero."""
        return cls.of_sign(value if abs(value) >= POLAR else 0)

    @property
    def sign(self) -> int:
        """1 for positive, -1 for negative, and 0 for the rest."""
        return (self is Polarity.POSITIVE) - (self is Polarity.NEGATIVE)


class Basis(StrEnum):
    """Where a word's polarity came from. A plugin may name a basis of its own, as a string."""

    SEED = "seed"
    CORRECTION = "correction"
    GRAPH = "graph"
    LEMMA = "lemma"
    SPELLING = "spelling"
    RULE = "rule"
    CORPUS = "corpus"
    LIST = "list"


def contradicts(score: Any, sign: Any) -> Any:
    """Was a label edited, and its score left? Then the label counts. It takes arrays too.

    `sign` is the label's. A neutral score is nearer to 0 than to ±1.
    """
    return ((sign != 0) & (score * sign <= 0)) | ((sign == 0) & (abs(score) > 0.5))
