"""The word relatedness graph of Özsert and Özgür (2013), sections 3.1 and 3.2."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

import attrs
import numpy as np

from connote import ConnoteError, Edges, Floats, Graph, Ints, Language, Network, Nodes
from connote.limits import MAX_EDGES
from connote_lexicons.mappers.weights import DISTRIBUTIONAL, changed_weights, check_weights

WEIGHTS = dict.fromkeys(
    ("synonym", "hypernym", "also_see", "similar_to", "derivation", "translation"), 1.0
)
"""The paper counts these relations, and counts them alike."""

_Pairs = tuple[Ints, Ints, Floats]
"""The first nodes, the second nodes, and the weights of the relations between them."""


@attrs.frozen
class WordPairs:
    """A node is a word in one part of speech, and an edge counts the relations between two.

    The words of one concept are synonyms, or translations if their languages differ. A relation
    between concepts joins their words within each language. One that is stated in both directions
    counts once.
    """

    name: ClassVar[str] = "word-pairs"
    languages: tuple[Language, ...] = ()
    """The languages whose words become nodes. By default, all that the sources have."""
    weights: Mapping[str, float] = attrs.field(factory=dict, validator=check_weights)
    """Changes to what each relation adds to an edge, from -1000 to 1000: `{ antonym = -1 }`."""

    def map(self, network: Network) -> Graph:
        weights = changed_weights(WEIGHTS | DISTRIBUTIONAL, self.weights, network)
        words = _Words(network, [language.code for language in self.languages])
        parts = [
            _counted(name, weight, *map(np.concatenate, zip(*words.pairs(name), strict=True)))
            for name, weight in weights.items()
            if weight
        ]
        return Graph(network, words.nodes, Edges.join(parts))


class _Words:
    """Numbers the nodes, and finds the pairs of them that relations stand for."""

    def __init__(self, network: Network, languages: list[str]) -> None:
        self._network, senses, relations = network, network.senses, network.relations
        # A part of speech is a column of the table of nodes. Column 0 is for none.
        tags = np.unique(np.concatenate([[""], network.concepts.pos, relations.pos]))
        concept_pos = np.searchsorted(tags, np.append(network.concepts.pos, ""))
        self._words = np.array([relations.from_word, relations.to_word])
        self._concepts = np.array([relations.from_concept, relations.to_concept])
        self._pos = np.maximum(concept_pos[self._concepts], np.searchsorted(tags, relations.pos))

        exists = np.zeros((len(network.words.spelling), len(tags)), bool)
        exists[senses.word, concept_pos[senses.concept]] = True
        tagged = (self._words >= 0) & (self._pos > 0)
        exists[self._words[tagged], self._pos[tagged]] = True
        exists[:, 0] |= ~exists.any(axis=1)
        if languages:
            exists[~np.isin(network.words.language, languages)] = False
        word, pos = np.nonzero(exists)
        self.nodes = Nodes.of_words(word.astype(np.int32), tags[pos])
        self._language = network.words.language[word]
        self._table = np.full(exists.shape, -1, np.int32)
        self._table[word, pos] = np.arange(len(word))

        node = self._table[senses.word, concept_pos[senses.concept]]
        concept, self._members, _ = _tally(senses.concept[node >= 0], node[node >= 0])
        self._starts = np.searchsorted(concept, np.arange(len(concept_pos)))

    def pairs(self, name: str) -> Iterator[_Pairs]:
        """The nodes that a relation joins: a pair as many times as the relation holds of it."""
        stated = self._network.relations.named(name)
        between_words = (self._words >= 0).all(axis=0)
        yield self._of_words(np.flatnonzero(stated & between_words))
        ends = np.sort(self._concepts[:, stated & ~between_words], axis=0)
        first, second, times = _tally(ends[0], ends[1])
        summed = _tally(ends[0], ends[1], self._network.relations.weight[stated & ~between_words])[
            2
        ]
        yield self._of_concepts(first, second, summed / times, across=False)
        if name in ("synonym", "translation"):
            across, every = name == "translation", np.arange(len(self._starts) - 1)
            first, second, weight = self._of_concepts(every, every, across=across)
            yield first[first < second], second[first < second], weight[first < second]
            yield self._of_concepts(*self._network.same_concepts, across=across)

    def _of_words(self, places: Ints) -> _Pairs:
        """A word whose part of speech isn't stated stands for all its nodes."""
        words, pos = self._words[:, places], self._pos[:, places]
        senses = np.sort(words.astype(np.int64) << 32 | (self._concepts[:, places] + 1), axis=0)
        once = np.unique([*senses, pos.max(axis=0)], axis=1, return_index=True)[1]
        nodes, pos = self._table[words[:, once]], pos[:, once, None]
        meant = (nodes >= 0) & ((pos == 0) | (pos == np.arange(nodes.shape[2])))
        place, first, second = np.nonzero(meant[0][:, :, None] & meant[1][:, None, :])
        weight = self._network.relations.weight[places[once[place]]]
        return nodes[0, place, first], nodes[1, place, second], weight

    def _of_concepts(
        self, first: Ints, second: Ints, weight: Floats | float = 1.0, *, across: bool
    ) -> _Pairs:
        """Each word of one concept with each of the other's, across languages or within them."""
        sizes = np.diff(self._starts)
        counts = sizes[first] * sizes[second]
        if (total := counts.sum(dtype=float)) > MAX_EDGES:
            raise ConnoteError(
                f"'word-pairs' would make {total:,.0f} pairs, and the limit is {MAX_EDGES:,}. "
                "Name fewer `languages`, or use the mapper 'senses'."
            )
        link = np.repeat(np.arange(len(first)), counts)
        within_link = np.arange(len(link)) - (np.cumsum(counts) - counts)[link]
        row, column = np.divmod(within_link, sizes[second][link])
        one = self._members[self._starts[first][link] + row]
        other = self._members[self._starts[second][link] + column]
        keep = (self._language[one] != self._language[other]) == across
        return one[keep], other[keep], np.broadcast_to(weight, len(first))[link[keep]]


def _counted(name: str, weight: float, first: Ints, second: Ints, strength: Floats) -> Edges:
    """One edge for each pair of distinct nodes, however often and whichever way round it stands."""
    low, high = np.sort([first, second], axis=0)[:, first != second]
    low, high, total = _tally(low, high, strength[first != second])
    return Edges.of(name, low, high, weight * total)


def _tally(first: Ints, second: Ints, weights: Floats | None = None) -> tuple[Ints, Ints, Floats]:
    """Each pair once, in ascending order, and how often it stood or the sum of its weights."""
    keys, places = np.unique(first.astype(np.int64) << 32 | second, return_inverse=True)
    return keys >> 32, keys & 0xFFFFFFFF, np.bincount(places, weights).astype(float)
