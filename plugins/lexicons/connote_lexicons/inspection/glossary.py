"""What a graph's nodes mean, in words for people."""

import attrs
import numpy as np

from connote import Graph, Ints, Language

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}

_NAMED_BY = 3
"""How many of its words name a concept."""


@attrs.frozen
class Glossary:
    """Names and definitions, in the lexicon's language where there are any, or else in English."""

    graph: Graph
    language: Language

    def senses(self, nodes: Ints) -> list[int]:
        """The concepts of the word that has these nodes, the one that weighs most first."""
        if not len(nodes):
            return []
        graph, senses = self.graph, self.graph.network.senses
        rows = np.flatnonzero(senses.word == graph.nodes.word[nodes[0]])
        ranks = senses.rank[rows]
        concepts = senses.concept[rows[np.lexsort((ranks, ranks < 0))]]
        own = graph.concept_nodes[concepts]
        weights = np.abs(graph.matrix[nodes[:1]][:, own].toarray()[0]) * (own >= 0)
        # Where the senses weigh alike, the part of speech that has most of them is the likeliest.
        _, pos = np.unique(graph.network.concepts.pos[concepts], return_inverse=True)
        weights = weights * np.bincount(pos, weights)[pos]
        return list(dict.fromkeys(concepts[np.argsort(-weights, kind="stable")].tolist()))

    def gloss(self, concept: int) -> str:
        """A concept's definition, on one line."""
        return " ".join(self.graph.network.gloss(concept, [self.language.code, "en"]).split())

    def words(self, concept: int, *, bilingual: bool = False) -> str:
        """A few of a concept's words in braces, perhaps in English too; its id if it has none."""
        network = self.graph.network
        words = network.senses.word[network.senses.concept == concept]
        codes = network.words.language[words]
        wanted = [it for it in dict.fromkeys((self.language.code, "en")) if it in codes]
        groups = []
        for code in (wanted or codes[:1].tolist())[: 1 + bilingual]:
            spellings = list(dict.fromkeys(network.spellings(words[codes == code].tolist())))
            groups.append(self._marked(", ".join(spellings[:_NAMED_BY]), code))
        return f"{{{'; '.join(groups) or network.concepts.id[concept]}}}"

    def name(self, node: int) -> str:
        """A word's spelling, or a concept's words."""
        nodes, words = self.graph.nodes, self.graph.network.words
        if (word := nodes.word[node]) < 0:
            return self.words(nodes.concept[node])
        return self._marked(words.spelling[word], words.language[word])

    def _marked(self, name: str, code: str) -> str:
        return name if code == self.language.code else f"{name} ({code})"
