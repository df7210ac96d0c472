"""The default mapper: words and concepts are both nodes."""

from collections.abc import Mapping
from typing import ClassVar

import attrs
import numpy as np

from connote import SAME_CONCEPT, Edges, Graph, Network, Nodes

WEIGHTS = {
    "similar_to": 1.0,
    "also_see": 1.0,
    "derivation": 0.7,
    "pertainym": 0.7,
    "hypernym": 0.3,
    "synonym": 0.3,
    "translation": 0.5,
    "antonym": -1.0,
}


@attrs.frozen
class Senses:
    """Words and concepts are both nodes, so that a word's senses don't bleed into each other."""

    name: ClassVar[str] = "senses"
    weights: Mapping[str, float] = attrs.field(factory=dict)

    def map(self, network: Network) -> Graph:
        n, m = len(network.words.spelling), len(network.concepts.id)
        none = np.full(n + m, -1, np.int32)
        word, concept = np.r_[np.arange(n), none[:m]], np.r_[none[:n], np.arange(m)]
        s, r = network.senses, network.relations
        parts = [
            Edges.of(
                "sense",
                s.word,
                s.concept + n,
                np.where(s.rank < 0, 0.4, (1.0 + np.maximum(s.rank, 0)) ** -0.7),
            )
        ]
        a, b = network.same_concepts
        parts.append(Edges.of(SAME_CONCEPT, a + n, b + n, 1))
        first = np.where(r.from_concept < 0, r.from_word, r.from_concept + n)
        second = np.where(r.to_concept < 0, r.to_word, r.to_concept + n)
        for name, weight in {**WEIGHTS, **self.weights}.items():
            parts.append(Edges.of(name, first[r.named(name)], second[r.named(name)], weight))
        return Graph(network, Nodes(word, concept, np.zeros(n + m, "U1")), Edges.join(parts))
