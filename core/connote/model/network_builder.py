"""Making a network: from a file's entries one by one, or from other networks."""

import itertools
import unicodedata
from array import array
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, TypeVar

import attrs
import numpy as np

from connote.errors import ConnoteError
from connote.limits import MAX_EDGES, MAX_NODES, MAX_WORD_LENGTH
from connote.model.arrays import Ints
from connote.model.network import Concepts, Glosses, Network, Relations, Senses, Words

Key = TypeVar("Key", bound=Hashable)
Columns = TypeVar("Columns", Senses, Glosses, Relations)

NONE = -1


class NetworkBuilder:
    """Gathers a source's entries into the arrays of a `Network`, with no object for each.

    A relation's `weight` says how strongly it holds, if the source measures that.

    >>> builder = NetworkBuilder("demo", "en")
    >>> good, bad = builder.word("good"), builder.word("bad")
    >>> builder.relate_words(good, "antonym", bad)
    >>> builder.sense(good, builder.concept("pwn30:01123148-a", "a"), rank=0)
    >>> builder.build().words.spelling
    ['good', 'bad']
    """

    def __init__(self, source: str, language: str) -> None:
        self.source, self.language = source, language
        self.notes: list[str] = []
        self._words: dict[tuple[str, str], int] = _numbering()
        self._concepts: dict[str, int] = {}
        self._concept_pos: list[str] = []
        self._names: dict[str, int] = _numbering()
        self._senses, self._relations = array("i"), array("i")
        self._weights = array("f")
        self._glosses: list[tuple[int, str, str]] = []

    def word(self, spelling: str, language: str | None = None) -> int:
        """The number of a word, new or met before. Its spelling is kept, in NFC."""
        if len(spelling) > MAX_WORD_LENGTH:
            raise ConnoteError(
                f"{self.source}: the word '{spelling[:30]}…' has {len(spelling):,} characters, "
                f"and the limit is {MAX_WORD_LENGTH:,}. Is the file in this format?"
            )
        if not spelling.isprintable():  # a tab or line break would split a row of the lexicon file
            spelling = " ".join(spelling.split())
        return self._words[unicodedata.normalize("NFC", spelling), language or self.language]

    def concept(self, id: str, pos: str = "") -> int:
        """The number of a concept, new or met before."""
        number = self._concepts.get(id)
        if number is None:
            number = self._concepts[id] = len(self._concepts)
            self._concept_pos.append(pos)
        elif pos:
            self._concept_pos[number] = pos
        return number

    def sense(self, word: int, concept: int, rank: int = NONE, count: int = 0) -> None:
        """Say that a word means a concept."""
        self._senses.fromlist([word, concept, rank, count])

    def gloss(self, concept: int, text: str, language: str | None = None) -> None:
        """Give a concept a definition."""
        self._glosses.append((concept, language or self.language, text))

    def relate_concepts(self, first: int, name: str, second: int, *, weight: float = 1) -> None:
        """Say that `second` is the hypernym, the antonym, the same concept… of `first`."""
        self._relate(name, [NONE, first, NONE, second, 0], weight)

    def relate_words(
        self, first: int, name: str, second: int, pos: str = "", *, weight: float = 1
    ) -> None:
        """Say that `second` is a synonym, an antonym, a translation… of `first`."""
        self._relate(name, [first, NONE, second, NONE, ord(pos or "\0")], weight)

    def relate_senses(
        self, first: tuple[int, int], name: str, second: tuple[int, int], *, weight: float = 1
    ) -> None:
        """Relate two senses, each given as its word and its concept."""
        self._relate(name, [*first, *second, 0], weight)

    def _relate(self, name: str, ends_and_pos: list[int], weight: float) -> None:
        self._relations.append(self._names[name])
        self._relations.fromlist(ends_and_pos)
        self._weights.append(weight)

    def build(self) -> Network:
        """The network of everything said so far."""
        senses = np.array(self._senses, np.int32).reshape(-1, 4).T.copy()
        relations = np.array(self._relations, np.int32).reshape(-1, 6).T.copy()
        pos, weights = relations[5].view("U1"), np.array(self._weights, np.float32)
        glosses = self._glosses
        return Network(
            _words(self._words),
            Concepts(list(self._concepts), np.array(self._concept_pos, "U1")),
            Senses(senses[0], senses[1], senses[2], senses[3], np.zeros_like(senses[0])),
            Glosses(
                np.array([concept for concept, _, _ in glosses], np.int32),
                np.array([language for _, language, _ in glosses], str),
                [text for _, _, text in glosses],
            ),
            Relations(list(self._names), *relations[:5], pos=pos, weight=weights),  # type: ignore[misc]
            [self.source],
            self.notes,
        )


def join(networks: Sequence[Network]) -> Network:
    """One network from several. A spelling in one language is one word, and an id one concept."""
    if len(networks) == 1:
        only = networks[0]
        check_size(len(only.words.spelling) + len(only.concepts.id), len(only.relations.name))
        return only
    words: dict[tuple[str, str], int] = _numbering()
    concepts: dict[str, int] = _numbering()
    names: dict[str, int] = _numbering()
    sources: list[str] = []
    senses, glosses, relations, pos = [], [], [], []
    for part in networks:
        word = _renumber(zip(part.words.spelling, part.words.language.tolist(), strict=True), words)
        concept = _renumber(part.concepts.id, concepts)
        name = _renumber(part.relations.names, names)
        source = np.arange(len(part.sources), dtype=np.int32) + len(sources)
        sources += part.sources
        pos.append((concept[:-1], part.concepts.pos))
        senses.append(_translate(part.senses, word=word, concept=concept, source=source))
        glosses.append(_translate(part.glosses, concept=concept))
        ends = {"from_word": word, "to_word": word, "from_concept": concept, "to_concept": concept}
        relations.append(_translate(part.relations, name=name, **ends))
    check_size(len(words) + len(concepts), sum(len(table.name) for table in relations))
    concept_pos = np.zeros(len(concepts), "U1")
    for numbers, stated in pos:
        concept_pos[numbers[stated != ""]] = stated[stated != ""]
    return Network(
        _words(words),
        Concepts(list(concepts), concept_pos),
        _stack(senses),
        _stack(glosses),
        attrs.evolve(_stack(relations), names=list(names)),
        sources,
        [note for part in networks for note in part.notes],
    )


def _numbering() -> dict[Any, int]:
    """A dictionary that gives each new key the next number, from 0."""
    return defaultdict(itertools.count().__next__)


def check_size(nodes: int, edges: int) -> None:
    """Refuse a graph that is past the limits."""
    if nodes > MAX_NODES or edges > MAX_EDGES:
        raise ConnoteError(
            f"The graph would have {nodes:,} nodes and {edges:,} edges; the limits are "
            f"{MAX_NODES:,} and {MAX_EDGES:,}. Leave a lexicon out of the recipe."
        )


def _words(keys: dict[tuple[str, str], int]) -> Words:
    return Words([spelling for spelling, _ in keys], np.array([code for _, code in keys], str))


def _renumber(keys: Iterable[Key], numbers: dict[Key, int]) -> Ints:
    """The joined number of each key. A last element lets NONE index it and stay NONE."""
    return np.fromiter(itertools.chain(map(numbers.__getitem__, keys), [NONE]), np.int32)


def _translate(table: Columns, **numbers: Ints) -> Columns:
    columns: dict[str, Any] = {name: new[getattr(table, name)] for name, new in numbers.items()}
    return attrs.evolve(table, **columns)


def _stack(tables: Sequence[Columns]) -> Columns:
    def column(parts: Sequence[Any]) -> Any:
        if isinstance(parts[0], list):
            return [item for part in parts for item in part]
        return np.concatenate(parts)

    columns = zip(*(attrs.astuple(table, recurse=False) for table in tables), strict=True)
    return type(tables[0])(*map(column, columns))
