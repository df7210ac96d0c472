"""The words of one language that mean what a word of another does."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from connote import Graph, Ints


class Equivalents:
    """Those in the language `code`: a word's translations, and the words of its concepts."""

    def __init__(self, graph: Graph, code: str) -> None:
        network, self._graph = graph.network, graph
        senses, relations = network.senses, network.relations
        is_wanted = network.words.language == code
        stated = relations.named("translation") & (relations.from_word >= 0)
        stated &= relations.to_word >= 0
        words, others = _both_ways(relations.from_word[stated], relations.to_word[stated])
        self._translations = _grouped(words[is_wanted[others]], others[is_wanted[others]])
        own = is_wanted[senses.word]
        self._words = _grouped(senses.concept[own], senses.word[own])
        self._same = _grouped(*_both_ways(*network.same_concepts))

    def of(self, nodes: Ints, concepts: Iterable[int]) -> list[str]:
        """Those of the word that has these nodes, in these of its senses."""
        if not len(nodes):
            return []
        words = list(self._translations[int(self._graph.nodes.word[nodes[0]])])
        for concept in concepts:
            for same in (concept, *self._same[concept]):
                words += self._words[same]
        return list(dict.fromkeys(self._graph.network.spellings(words)))


def _both_ways(first: Ints, second: Ints) -> tuple[Ints, Ints]:
    return np.concatenate([first, second]), np.concatenate([second, first])


def _grouped(keys: Ints, values: Ints) -> defaultdict[int, list[int]]:
    groups = defaultdict(list)
    for key, value in zip(keys.tolist(), values.tolist(), strict=True):
        groups[key].append(value)
    return groups
