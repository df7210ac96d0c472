"""A dozen words on which `connote.testing` tries a component."""

from itertools import pairwise

import numpy as np

from connote.building.lexicon import Lexicon
from connote.building.placement import place
from connote.framework.registry import language_of
from connote.model.graph import Edges, Graph, Nodes
from connote.model.network import Network
from connote.model.network_builder import NetworkBuilder
from connote.model.polarity import Basis, Polarity
from connote.model.rows import Rows
from connote.model.scores import Scores
from connote.model.seeds import Seed, Seeds

_GROUPS = (
    (("good", "fine", "great", "first class"), "a", 1.0),
    (("bad", "poor", "awful"), "a", -1.0),
    (("table", "desk"), "n", 0.0),
    (("moss", "lichen"), "n", np.nan),
)
"""Synonyms, their part of speech and their value. The first of each is a seed, except `moss`."""


def sample_network() -> Network:
    """English words, related both through concepts and directly, so that any mapper finds edges."""
    builder = NetworkBuilder("sample", "en")
    for spellings, pos, _ in _GROUPS:
        concept = builder.concept(f"sample:{spellings[0]}", pos)
        builder.gloss(concept, spellings[1])
        words = [builder.word(spelling) for spelling in spellings]
        for word in words:
            builder.sense(word, concept, rank=0)
        for first, second in pairwise(words):
            builder.relate_words(first, "synonym", second, pos)
    builder.relate_words(builder.word("good"), "antonym", builder.word("bad"), "a")
    return builder.build()


def sample_graph() -> Graph:
    """The sample network's words, with an edge for each synonym and antonym."""
    network = sample_network()
    relations = network.relations
    edges = [
        Edges.of(name, relations.from_word[chosen], relations.to_word[chosen], weight)
        for name, weight in (("synonym", 1), ("antonym", -1))
        for chosen in [relations.named(name)]
    ]
    nodes = Nodes.of_words(np.arange(len(network.words.spelling)))
    return Graph(network, nodes, Edges.join(edges))


def sample_seeds(graph: Graph) -> Seeds:
    """`good`, `bad` and the neutral `table`, on any graph of the sample network."""
    seeds = [Seed(words[0], value, "en") for words, _, value in _GROUPS if not np.isnan(value)]
    return place(seeds, graph)[0]


def sample_lexicon() -> Lexicon:
    """The sample network's words: positive, negative, neutral and unknown."""
    values = dict(sorted((word, value) for words, _, value in _GROUPS for word in words))
    scores = Scores.by_sign(np.array(list(values.values())))
    scores.polarity[scores.score == 0] = Polarity.NEUTRAL
    return Lexicon(Rows.of(list(values), scores, Basis.GRAPH), language_of("en"))
