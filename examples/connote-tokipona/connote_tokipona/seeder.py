"""Seeds in English, which reach Toki Pona through the dictionary's translations."""

from collections.abc import Iterator
from typing import ClassVar

import attrs

from connote import Graph, Language, Seed


@attrs.frozen
class Glossed:
    """A few English words that the dictionary uses as translations."""

    name: ClassVar[str] = "glossed"
    positive: tuple[str, ...] = ("good", "love", "fun")
    """Words with the value 1."""
    negative: tuple[str, ...] = ("bad", "dead", "war")
    """Words with the value -1."""

    def seeds(self, graph: Graph, language: Language) -> Iterator[Seed]:
        yield from (Seed(word, 1, "en") for word in self.positive)
        yield from (Seed(word, -1, "en") for word in self.negative)
