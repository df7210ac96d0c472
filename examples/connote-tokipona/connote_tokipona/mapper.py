"""Toki Pona has few words and many compounds, so its graph is mostly compounds."""

from typing import ClassVar

import attrs
import numpy as np

from connote import Edges, Graph, Network, Nodes

_WEIGHTS = {"translation": 1.0, "synonym": 1.0, "antonym": -1.0}


@attrs.frozen
class Compounds:
    """Words are nodes, and a compound is tied to its last word: `jan pona` to `pona`."""

    name: ClassVar[str] = "compounds"
    weight: float = 0.5
    """Of that tie. A closing `ala` (not) turns it round."""

    def map(self, network: Network) -> Graph:
        relations, parts = network.relations, []
        for name, weight in _WEIGHTS.items():
            chosen = relations.named(name) & (relations.from_word >= 0)
            ends = relations.from_word[chosen], relations.to_word[chosen]
            parts.append(Edges.of(name, *ends, weight))
        words, ties = network.vocabulary("tok"), []
        for compound, word in words.items():
            last = compound.removesuffix(" ala").rpartition(" ")[2]
            if last != compound and last in words:
                ties.append((word, words[last], -1 if compound.endswith(" ala") else 1))
        first, second, sign = np.array(ties, int).reshape(-1, 3).T
        parts.append(Edges.of("compound", first, second, sign * self.weight))
        nodes = Nodes.of_words(np.arange(len(network.words.spelling)))
        return Graph(network, nodes, Edges.join(parts))
