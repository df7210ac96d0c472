"""Turney and Littman's paradigm words."""

from typing import ClassVar

import attrs

from connote import Graph, Language, Seed

_WORDS = {
    1: ("good", "nice", "excellent", "positive", "fortunate", "correct", "superior"),
    -1: ("bad", "nasty", "poor", "negative", "unfortunate", "wrong", "inferior"),
}


@attrs.frozen
class Paradigm:
    """Turney and Littman's (2003) seven positive and seven negative English words."""

    name: ClassVar[str] = "paradigm"

    def seeds(self, graph: Graph, language: Language) -> list[Seed]:
        return [Seed(word, value, "en") for value, words in _WORDS.items() for word in words]
