"""The built-in dimensions, whose seeds a language model rated from 1 to 9.

en.tsv rates the words of ../ratings/en.tsv, and en-senses.tsv some senses that differ from their
word. A file in voices/ has a language's words that voice each emotion.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import ClassVar
from weakref import WeakKeyDictionary

import attrs
import tomli

from connote import Dimension, Graph, Language, Network, Polarity, Seed
from connote_seeders.model_labelled import glossed_senses
from connote_seeders.own_words import rated_rows

NEAR = 15
"""A word's ratings go to the main senses whose valence is this near its own, on 0 to 100."""

_UNPLEASANT = 0.45, 0.07, 0.0
_BY_POLARITY = {
    "arousal": (0.2, -0.45, -0.05),
    "dominance": (-0.5, 0.0, 0.4),
    "anger": _UNPLEASANT,
    "disgust": _UNPLEASANT,
    "fear": _UNPLEASANT,
    "joy": (0.0, 0.25, 0.8),
    "sadness": _UNPLEASANT,
    "surprise": (0.3, 0.0, 0.1),
}
"""The rating to expect at a score of -1, 0 and 1."""
_SHARE_IN_EMOTIONS, _SHARE_IN_OTHERS = 0.5, 0.3
"""How far that counts. Polarity has a language's own words to go by, which these seeds lack."""

_FOLDER = Path(__file__).parent
_SIGNED = ("arousal", "dominance")

Rated = tuple[str, str, dict[str, str]]
"""An English word, perhaps the id of one of its concepts, and the ratings by dimension."""
_rated_in: WeakKeyDictionary[Network, list[Rated]] = WeakKeyDictionary()


@attrs.frozen
class Ratings:
    """12,000 English words and their main senses, rated for a dimension by a language model."""

    name: ClassVar[str] = "model-labelled"
    by_model: ClassVar[bool] = True
    dimension: str

    def seeds(self, graph: Graph, language: Language) -> Iterator[Seed]:
        if graph.network not in _rated_in:
            _rated_in[graph.network] = list(_rated(graph.network))
        lowest = -1 if self.dimension in _SIGNED else 0
        values = {str(step + 1): lowest + (1 - lowest) * step / 8 for step in range(9)}
        for word, concept, ratings in _rated_in[graph.network]:
            value = values[ratings[self.dimension]]
            yield Seed(word, value, "en", concept=concept, polarity=Polarity.NEUTRAL)


def built_in() -> Iterator[Dimension]:
    """Arousal, dominance and six emotions."""
    files = sorted((_FOLDER / "voices").glob("*.toml"))
    voices = {path.stem: tomli.loads(path.read_text("utf-8")) for path in files}
    for name, expected in _BY_POLARITY.items():
        common = Dimension(name=name, seeds=Ratings(name), weights={}, by_polarity=expected)
        if name in _SIGNED:
            # Plain words are calm, so arousal has no middle to invert about.
            denied = attrs.evolve(common, negation="invert") if name == "dominance" else common
            yield attrs.evolve(denied, polarity_share=_SHARE_IN_OTHERS)
        else:
            yield attrs.evolve(
                common,
                lowest=0,
                polarity_share=_SHARE_IN_EMOTIONS,
                voices={code: lists[name] for code, lists in voices.items()},
                group="emotions",
            )


def _rated(network: Network) -> Iterator[Rated]:
    by_word = {row["word"]: row for row in _rows("en.tsv")}
    glossed = glossed_senses(network, [*by_word, *(row["word"] for row in _rows("en-senses.tsv"))])

    def senses(word: str, pos: str, cue: str, ratings: dict[str, str]) -> list[Rated]:
        found = glossed.get((word, pos), ())
        return [(word, concept, ratings) for concept, gloss in found if cue in gloss]

    for word, valence, main_senses in rated_rows("en"):
        if word in by_word:
            yield word, "", by_word[word]
            for sense in filter(None, main_senses.split(",")):
                name, _, own_valence = sense.partition("=")
                pos, _, cue = name.partition(":")
                if abs(int(own_valence or valence) - int(valence)) <= NEAR:
                    yield from senses(word, pos, cue, by_word[word])
    for row in _rows("en-senses.tsv"):
        yield from senses(row["word"], row["pos"], row["cue"], row)


@cache
def _rows(name: str) -> list[dict[str, str]]:
    header, *rows = (line.split("\t") for line in (_FOLDER / name).read_text("utf-8").splitlines())
    return [dict(zip(header, row, strict=True)) for row in rows]
