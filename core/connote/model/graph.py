"""The signed, weighted graph that a mapper makes and a scorer walks."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import attrs
import numpy as np
import scipy

from connote.model.arrays import Flags, Floats, Ints, Strings
from connote.model.language import Language
from connote.model.network import Network

if TYPE_CHECKING:
    import rustworkx


@attrs.frozen(eq=False)
class Nodes:
    """What each node stands for: a word (perhaps in one part of speech) or a concept."""

    word: Ints
    """Its number in the network, or -1 for a concept's node."""
    concept: Ints
    """Its number in the network, or -1 for a word's node."""
    pos: Strings
    """Empty where a word's node stands for all its parts of speech."""

    @classmethod
    def of_words(cls, words: Ints, pos: Strings | None = None) -> Nodes:
        """Nodes for these words, and for no concept."""
        pos = np.zeros(len(words), "U1") if pos is None else pos
        return cls(words, np.full(len(words), -1, np.int32), pos)


@attrs.frozen(eq=False)
class Edges:
    """Edges between nodes. A negative weight inverts polarity; parallel edges add up."""

    first: Ints
    second: Ints
    weight: Floats
    name: Ints
    """A place in `names`: the relation that the edge came from."""
    names: list[str]

    @classmethod
    def of(cls, name: str, first: Ints, second: Ints, weight: Floats | float) -> Edges:
        """Edges that all come from one relation."""
        weights = np.broadcast_to(weight, len(first)).astype(np.float32)
        codes = np.zeros(len(first), np.int16)
        return cls(first.astype(np.int32), second.astype(np.int32), weights, codes, [name])

    @classmethod
    def join(cls, parts: Sequence[Edges]) -> Edges:
        """The edges of all the parts, in order."""
        parts = parts or [cls.of("", np.zeros(0, int), np.zeros(0, int), 0)]
        names = list(dict.fromkeys(name for part in parts for name in part.names))
        codes = [np.array([*map(names.index, part.names)], np.int16)[part.name] for part in parts]
        return cls(
            np.concatenate([part.first for part in parts]),
            np.concatenate([part.second for part in parts]),
            np.concatenate([part.weight for part in parts]),
            np.concatenate(codes),
            names,
        )

    def named(self, *names: str) -> Flags:
        """Which edges have one of these names."""
        return np.array([name in names for name in self.names], bool)[self.name]

    def where(self, keep: Flags | Ints) -> Edges:
        """Some of the edges."""
        columns = self.first[keep], self.second[keep], self.weight[keep], self.name[keep]
        return Edges(*columns, self.names)


@attrs.frozen(eq=False, slots=False)
class Graph:
    """Integer nodes and the edges between them, with the network that they came from.

    `rx` and `matrix` are two views of the same edges, each built on first use. Change neither.
    """

    network: Network
    nodes: Nodes
    edges: Edges
    directed: bool = False
    marks: dict[str, Flags] = attrs.field(factory=dict)
    """Named sets of nodes that the mapper leaves for a refiner, such as `identity`."""
    _folded_words: dict[str, dict[str, int]] = attrs.field(init=False, factory=dict, repr=False)

    def __len__(self) -> int:
        return len(self.nodes.word)

    @cached_property
    def rx(self) -> rustworkx.PyGraph[Any, int] | rustworkx.PyDiGraph[Any, int]:
        """The rustworkx graph. An edge's payload, like its index, is its place in `edges`.

        rustworkx lists neighbours in no fixed order: sort by the payload where order matters.
        """
        import rustworkx

        graph: rustworkx.PyGraph[Any, int] | rustworkx.PyDiGraph[Any, int]
        graph = rustworkx.PyDiGraph() if self.directed else rustworkx.PyGraph()
        graph.add_nodes_from(range(len(self)))
        first, second = self.edges.first.tolist(), self.edges.second.tolist()
        graph.extend_from_weighted_edge_list(zip(first, second, range(len(first)), strict=True))
        return graph

    @cached_property
    def matrix(self) -> scipy.sparse.csr_array[np.float32, tuple[int, int]]:
        """The weight from each node (row) to each other (column); symmetric unless directed."""
        edges, shape = self.edges, (len(self), len(self))
        weights = edges.weight.astype(np.float32, copy=False)
        forward = scipy.sparse.csr_array((weights, (edges.first, edges.second)), shape=shape)
        return forward if self.directed else (forward + forward.T).tocsr()

    def nodes_of(self, word: int) -> Ints:
        """A word's nodes: none, one, or one for each part of speech."""
        order, starts = self._by_word
        return order[starts[word] : starts[word + 1]]

    def find(self, spelling: str, language: Language) -> Ints:
        """The nodes of a word as it is spelled or, failing that, in another case."""
        vocabulary = self.network.vocabulary(language.code)
        word = vocabulary.get(spelling)
        if word is None or not len(self.nodes_of(word)):
            word = self._folded(language).get(language.fold(spelling))
        return np.zeros(0, np.intp) if word is None else self.nodes_of(word)

    def words_in(self, language: str) -> Ints:
        """The words of a language that have nodes."""
        has_nodes = np.diff(self._by_word[1]) > 0
        return np.flatnonzero(has_nodes & (self.network.words.language == language))

    @cached_property
    def concept_nodes(self) -> Ints:
        """Each concept's node, or -1."""
        found = np.full(len(self.network.concepts.id), -1)
        nodes = np.flatnonzero(self.nodes.concept >= 0)
        found[self.nodes.concept[nodes]] = nodes
        return found

    @cached_property
    def _by_word(self) -> tuple[Ints, Ints]:
        order = np.argsort(self.nodes.word, kind="stable")
        words = np.arange(len(self.network.words.spelling) + 1)
        return order, np.searchsorted(self.nodes.word[order], words)

    def _folded(self, language: Language) -> dict[str, int]:
        if language.code not in self._folded_words:
            words = self.words_in(language.code).tolist()
            places = language.fold_all(self.network.spellings(words))
            self._folded_words[language.code] = {k: words[i] for k, i in places.items()}
        return self._folded_words[language.code]
