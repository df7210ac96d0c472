"""Translations whose English word has a capital only because somebody typed one."""

import attrs
import numpy as np

from connote import Network


def without_stray_capitals(network: Network) -> Network:
    """A translation of *Hate*, which has no sense, becomes one of *hate*. *Turkey* has its own."""
    relations, words = network.relations, network.words
    has_senses = np.bincount(network.senses.word, minlength=len(words.spelling)) > 0
    places = np.flatnonzero(relations.named("translation") & (relations.to_word >= 0))
    targets = relations.to_word[places]
    places = places[(words.language[targets] == "en") & ~has_senses[targets]]
    to_word, english = relations.to_word.copy(), network.vocabulary("en")
    for place in places.tolist():
        word = to_word[place]
        to_word[place] = english.get(words.spelling[word].lower(), word)
    if np.array_equal(to_word, relations.to_word):
        return network
    return attrs.evolve(network, relations=attrs.evolve(relations, to_word=to_word))
