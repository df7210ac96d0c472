"""Edges for what the sources state: senses and relations."""

from collections.abc import Container, Iterator

import numpy as np

from connote import SAME_CONCEPT, Edges, Ints, Network

RANK_DECAY = 0.7
"""A word's sense of rank r, from 0, weighs (1 + r) to the power of minus this."""
UNRANKED = 0.45
"""A sense with no rank, for each source that states it: two that agree count as a first sense."""
FAMILIARITY = 0.3
"""A concept that English uses often is likelier to be what a foreign word means."""
COGNATE = 2.5
"""So is one whose English word starts with the same four letters: *cruel* and *crueldad*."""

NEGATED_KIN = -0.5
"""What joins a negated concept to the rest of its word family, some of which is negated too."""

_FAN_DECAY = {
    "hypernym": (0, 0.3),
    "usage": (0, 0.3),
    "derivation": (0.2, 0.2),
    "word_family": (0.2, 0.2),
    "synonym": (0.5, 0.5),
}
"""The more of these relations meet at a first or a second end, the less each of them says."""


def sense_edges(network: Network) -> Edges:
    """From each word to its concepts, by how likely it is to mean each."""
    senses = network.senses
    english = network.words.language[senses.word] == "en"
    met = np.bincount(senses.concept, senses.count)[senses.concept]
    foreign = UNRANKED * (1 + met) ** FAMILIARITY * np.where(_cognate(network, english), COGNATE, 1)
    middle_rank = (np.bincount(senses.word)[senses.word] - 1) / 2
    rank = np.where(senses.rank < 0, middle_rank, senses.rank)
    weight = np.where(english | (senses.rank >= 0), (1.0 + rank) ** -RANK_DECAY, foreign)
    return Edges.of("sense", senses.word, senses.concept + len(network.words.spelling), weight)


def relation_edges(network: Network, names: Container[str], negated: Ints) -> Iterator[Edges]:
    """An edge for each related pair, however many times and ways round the sources state it.

    A family of words holds *hope* and *hopeless* alike, so the `negated` words invert its edges.
    """
    relations, senses, words = network.relations, network.senses, len(network.words.spelling)
    one, other = network.same_concepts
    yield Edges.of(SAME_CONCEPT, one + words, other + words, 1)
    between_words = relations.from_concept < 0
    firsts = np.where(between_words, relations.from_word, relations.from_concept + words)
    seconds = np.where(relations.to_concept < 0, relations.to_word, relations.to_concept + words)
    kinds = {name: relations.named(name) for name in relations.names if name != SAME_CONCEPT}
    if "derivation" in kinds:
        kinds["word_family"] = kinds["derivation"] & (relations.from_word < 0)
        kinds["derivation"] &= ~kinds["word_family"]
    inverting = senses.concept[np.isin(senses.word, negated)] + words
    for name, chosen in kinds.items():
        if name in names:
            places = np.flatnonzero(chosen)[_distinct(firsts[chosen], seconds[chosen])]
            first, second = firsts[places], seconds[places]
            at_first, at_second = _FAN_DECAY.get(name, (0, 0))
            fan = np.bincount(np.r_[first, second]).astype(float)
            weight = relations.weight[places] * fan[first] ** -at_first * fan[second] ** -at_second
            if name == "word_family":
                weight[np.isin(first, inverting) != np.isin(second, inverting)] *= NEGATED_KIN
            yield Edges.of(name, first, second, weight)


def _distinct(first: Ints, second: Ints) -> Ints:
    """Where each pair of two different nodes first stands."""
    pairs = np.minimum(first, second).astype(np.int64) << 32 | np.maximum(first, second)
    places = np.unique(pairs, return_index=True)[1]
    different: Ints = places[first[places] != second[places]]
    return different


def _cognate(network: Network, english: np.ndarray) -> np.ndarray:
    """Which senses share their concept and their word's start with an English sense."""
    starts = np.unique(np.array(network.words.spelling, "U4"), return_inverse=True)[1]
    keys = network.senses.concept.astype(np.int64) << 32 | starts[network.senses.word]
    return np.isin(keys, keys[english])
