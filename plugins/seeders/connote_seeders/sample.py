"""A few seeds of each class, drawn from a pool, as in Santos and others' experiment."""

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import ClassVar

import attrs
from attrs.validators import ge

from connote import ConnoteError, Graph, Language, Polarity, Seed, SeedGenerator, language_of

_Word = tuple[str, str]
"""A language's code and a spelling."""


@attrs.frozen
class Sample:
    """Equally many positive, negative and neutral words, drawn from those that the graph has.

    A draw depends on the words and on `seed`, and not on their order. A larger draw with the same
    `seed` contains the smaller.
    """

    name: ClassVar[str] = "sample"
    pool: SeedGenerator | None = None
    """The seeder to draw from. By default, 100 model-labelled Portuguese words of each class."""
    per_class: int = attrs.field(default=4, validator=ge(1))
    """From 1 to the size of the pool's smallest class. A pool needn't have neutral words."""
    seed: int = 0
    """Any whole number. Each gives another draw."""

    @property
    def by_model(self) -> bool:
        return self.pool is None

    def seeds(self, graph: Graph, language: Language) -> Iterator[Seed]:
        pool = self.pool.seeds(graph, language) if self.pool else _own_pool()
        words = _in_graph(pool, graph)
        for polarity in (Polarity.POSITIVE, Polarity.NEGATIVE, Polarity.NEUTRAL):
            members = [it for it in words if {seed.polarity for seed in words[it]} == {polarity}]
            if len(members) < self.per_class and (members or polarity.sign):
                whose = f"The pool '{self.pool.name}'" if self.pool else "The Portuguese pool"
                raise ConnoteError(
                    f"{whose} has {len(members):,} {polarity} words in the graph, too few to draw "
                    f"{self.per_class:,}. Lower `per_class`, or name another seeder as `pool`."
                )
            for word in sorted(members, key=self._lot)[: self.per_class]:
                yield from words[word]

    def _lot(self, word: _Word) -> bytes:
        """A hash, because a library's random numbers may change with its version."""
        return hashlib.sha256("\t".join((str(self.seed), *word)).encode()).digest()


def _own_pool() -> Iterator[Seed]:
    for line in Path(__file__).with_name("sample_pool.tsv").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            word, label = line.split("\t")
            yield Seed(word, Polarity(label).sign, "pt", note="model-labelled")


def _in_graph(pool: Iterable[Seed], graph: Graph) -> dict[_Word, list[Seed]]:
    """The pool's seeds for each word that has a node. Seeds on concepts are passed over."""
    words: dict[_Word, list[Seed]] = {}
    for seed in pool:
        if not seed.concept and len(graph.find(seed.word, language_of(seed.language))):
            words.setdefault((seed.language, seed.word), []).append(seed)
    return words
