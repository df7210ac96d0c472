"""The graph of Santos and others (2012): spellings, joined by what keeps or inverts polarity."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

import attrs
import numpy as np
import scipy

from connote import SAME_CONCEPT, ConnoteError, Edges, Floats, Graph, Ints, Network, Nodes
from connote.limits import MAX_EDGES
from connote_lexicons.mappers.weights import DISTRIBUTIONAL, changed_weights, check_weights

WEIGHTS = {"synonym": 1.0, "antonym": -1.0, "similar_to": 1.0, "translation": 1.0}
"""The paper's two, the synonymy of a wordnet's adjectives, and the way in for English seeds."""


@attrs.frozen
class Dictionary:
    """A node is a spelling; synonymy keeps polarity and antonymy inverts it.

    Two words have one edge at most, and the first relation between them decides it. Nodes and
    edges keep the order of the files' lines, on which `ternary` depends. In a wordnet, the words
    of one concept are synonyms or translations, and share its relations.
    """

    name: ClassVar[str] = "dictionary"
    weights: Mapping[str, float] = attrs.field(factory=dict, validator=check_weights)
    """Changes to the relations' weights, from -1000 to 1000. Below 0 inverts, and 0 leaves out."""
    directed: bool = False
    """Whether polarity passes only from a relation's first word to its second."""

    def map(self, network: Network) -> Graph:
        weights = changed_weights(WEIGHTS | DISTRIBUTIONAL, self.weights, network)
        edges = Edges.join([_stated(network, weights), *_through_concepts(network, weights)])
        edges = edges.where((edges.first != edges.second) & (edges.weight != 0))
        ends = np.column_stack((edges.first, edges.second))
        pairs = (ends if self.directed else np.sort(ends)).astype(np.int64)
        edges = edges.where(_first_places(pairs[:, 0] << 32 | pairs[:, 1]))

        met = np.concatenate((ends.ravel(), network.senses.word))
        words = met[_first_places(met)]
        node = np.zeros(len(network.words.spelling), np.int32)
        node[words] = np.arange(len(words))
        edges = attrs.evolve(edges, first=node[edges.first], second=node[edges.second])
        network = attrs.evolve(network, notes=[*network.notes, *_unweighted(network, weights)])
        return Graph(network, Nodes.of_words(words), edges, self.directed)


def _stated(network: Network, weights: Mapping[str, float]) -> Edges:
    """The relations between words or senses, in their files' order."""
    relations = network.relations
    weight = np.array([weights.get(name, 0) for name in relations.names], np.float32)
    ends = relations.from_word, relations.to_word
    edges = Edges(*ends, weight[relations.name] * relations.weight, relations.name, relations.names)
    return edges.where(relations.from_word >= 0)


def _through_concepts(network: Network, weights: Mapping[str, float]) -> Iterator[Edges]:
    """The pairs of words that a relation between concepts stands for, or a shared concept."""
    senses, relations, size = network.senses, network.relations, len(network.concepts.id)
    if not size:
        return
    shape = size, len(network.words.spelling)
    words = scipy.sparse.csr_array(
        (np.ones(len(senses.word)), (senses.concept, senses.word)), shape
    )
    counts, language = np.diff(words.indptr).astype(float), network.words.language

    def edges(
        first: Ints, second: Ints, strength: Floats, *, within: str, across: str = ""
    ) -> Iterator[Edges]:
        if (total := counts[first] @ counts[second]) > MAX_EDGES:
            raise ConnoteError(
                f"The concepts' words make {total:,.0f} pairs, and the limit is {MAX_EDGES:,}. "
                "Use the mapper 'senses', which needs no pairs."
            )
        # Where several relations join two words, they have the mean of those relations' weights.
        times = (words[first].T @ words[second]).tocsr().sorted_indices()
        left, right = times.nonzero()
        mean = np.ones(len(left))
        if (strength != 1).any():
            summed = (words[first].T * strength) @ words[second]
            mean = summed.tocsr()[left, right] / times.data
        same = language[left] == language[right]
        yield Edges.of(within, left[same], right[same], weights[within] * mean[same])
        if across:
            yield Edges.of(across, left[~same], right[~same], weights[across] * mean[~same])

    for name in sorted(weights):
        chosen = relations.named(name) & (relations.from_word < 0)
        ends = relations.from_concept[chosen], relations.to_concept[chosen]
        yield from edges(*ends, relations.weight[chosen], within=name)
    one, other = network.same_concepts
    first, second = np.r_[np.arange(size), one, other], np.r_[np.arange(size), other, one]
    yield from edges(first, second, np.ones(len(first)), within="synonym", across="translation")


def _first_places(keys: Ints) -> Ints:
    """Where each distinct key first stands, in ascending order."""
    return np.sort(np.unique(keys, return_index=True)[1])


def _unweighted(network: Network, weights: Mapping[str, float]) -> Iterator[str]:
    names = network.relations.names
    counts = zip(names, np.bincount(network.relations.name, minlength=len(names)), strict=True)
    unused = [
        f"{name} ({count:,})" for name, count in counts if name not in {*weights, SAME_CONCEPT}
    ]
    if unused:
        yield f"The mapper's `weights` leave out these relations: {', '.join(unused)}."
