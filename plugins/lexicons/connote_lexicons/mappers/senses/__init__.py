"""The default mapper. Words are its first nodes, numbered as in the network, and concepts follow.

Each module beside this one finds a kind of edge, with weights relative to those in `WEIGHTS`.
"""

from collections.abc import Mapping
from typing import ClassVar

import attrs
import numpy as np

from connote import SAME_CONCEPT, Edges, Graph, Network, Nodes
from connote_lexicons.mappers.senses.capitals import without_stray_capitals
from connote_lexicons.mappers.senses.glosses import gloss_edges
from connote_lexicons.mappers.senses.marks import find_marks
from connote_lexicons.mappers.senses.morphology import morphology_edges
from connote_lexicons.mappers.senses.stated import relation_edges, sense_edges
from connote_lexicons.mappers.weights import DISTRIBUTIONAL, changed_weights, check_weights

WEIGHTS = {
    "sense": 1.3,
    # Relations that the sources state. Those that name one thing twice count most.
    SAME_CONCEPT: 6.0,
    "form_of": 1.0,
    "similar_to": 1.3,
    "also_see": 1.0,
    "synonym": 1.5,
    "translation": 1.0,
    "derivation": 1.5,
    "pertainym": 0.7,
    "verb_group": 0.5,
    "hypernym": 0.8,
    "attribute": 0.15,
    "word_family": 0.12,  # a derivation between whole concepts, as KeNet's are
    "cause": 0.3,
    "usage": 0.3,
    "antonym": -1.0,
    **DISTRIBUTIONAL,
    # Definitions. A concept with none in English has little else to go by.
    "gloss": 1.2,
    "local_gloss": 3.0,
    # Spelling, which misleads often: *disease* is not the opposite of *ease*.
    "stem": 0.2,
    "phrase": 0.3,
    "negating_prefix": -0.25,
    "negating_suffix": -0.5,
}


@attrs.frozen
class Senses:
    """Words and concepts are both nodes, so that a word's senses don't bleed into each other.

    Edges come from senses, relations, glosses and the shapes of words. A wordnet with no relations
    of its own borrows English's through the concepts that they share.
    """

    name: ClassVar[str] = "senses"
    weights: Mapping[str, float] = attrs.field(factory=dict, validator=check_weights)
    """Changes to the edges' weights, such as `{ gloss = 0 }`. Below 0 inverts, and 0 leaves out."""
    cut_identity: bool = True
    """Whether names, and plain words for who people are, lose their edges and pass nothing on."""

    def map(self, network: Network) -> Graph:
        weights = changed_weights(WEIGHTS, self.weights, network)
        network = without_stray_capitals(network)
        senses = sense_edges(network)
        marks = find_marks(network, senses)
        shapes = Edges.join([*morphology_edges(network)])
        stated = relation_edges(network, weights, shapes.first[shapes.named("negating_suffix")])
        edges = Edges.join([senses, *stated, *gloss_edges(network), shapes])
        scale = np.array([weights[name] for name in edges.names], np.float32)
        edges = attrs.evolve(edges, weight=edges.weight * scale[edges.name])
        if not self.cut_identity:
            del marks["identity"]
        cut = marks.get("identity", np.zeros_like(marks["slur"]))
        edges = edges.where((edges.weight != 0) & ~cut[edges.first] & ~cut[edges.second])
        return Graph(network, _nodes(network), edges, marks=marks)


def _nodes(network: Network) -> Nodes:
    words, concepts = len(network.words.spelling), len(network.concepts.id)
    numbers = np.arange(words + concepts, dtype=np.int32)
    is_word = numbers < words
    return Nodes(
        np.where(is_word, numbers, -1),
        np.where(is_word, -1, numbers - words),
        np.zeros(len(numbers), "U1"),
    )
