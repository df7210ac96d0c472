"""VADER's word list, which people rated."""

from collections.abc import Iterator
from typing import ClassVar

import attrs

from connote import Graph, Language, Seed, data

VADER = data.Resource(
    name="VADER",
    filename="vaderSentiment-3.3.2-py2.py3-none-any.whl",
    origin="vaderSentiment==3.3.2",
    checksum="sha256:3bf1d243b98b1afad575b9f22bc2cb1e212b94ff89ca74f8a23a588d024ea311",
    licence="MIT",
    citation="Hutto and Gilbert, 2014. VADER: A Parsimonious Rule-based Model for Sentiment "
    "Analysis of Social Media Text.",
)
_HIGHEST_RATING = 4


@attrs.frozen
class Vader:
    """Hutto and Gilbert's 7,000 English opinion words, each rated by ten people."""

    name: ClassVar[str] = "vader"

    def resources(self, language: Language) -> list[data.Resource]:
        return [VADER]

    def seeds(self, graph: Graph, language: Language) -> Iterator[Seed]:
        lines = data.read_bytes(data.fetch(VADER), "vader_lexicon.txt").decode().splitlines()
        # Of a repeated token the last counts, as in VADER itself.
        ratings = {token: float(mean) for token, mean, *_ in (line.split("\t") for line in lines)}
        for token, rating in ratings.items():
            if len(token) > 2 and token.replace("-", "").isalpha():  # not an emoticon
                yield Seed(token, rating / _HIGHEST_RATING, "en")
