"""A build on a synthetic graph ten times the size of `es`, against one of its own size.

Each run is a process that makes the network, maps, seeds, scores and refines it by the default
recipe, fills an empty cache and saves the lexicon.
"""

import os
import sys
import time
from functools import cache
from statistics import median
from typing import Any, ClassVar

import attrs
import numpy as np

import connote
from benchmarks.timing import RUNS, peak_mebibytes, scratch
from connote import Ints, Language, Network

COPIES = 10


@cache
def _spanish() -> Network:
    return connote.Pipeline(connote.read_recipe("es")).graph.network


@attrs.frozen
class Copies:
    """Copies of the Spanish network, with each relation leading into a random one of them.

    Every node keeps its degree, and the copies are no separate graphs that are easy on memory.
    The seeds find the first copy's words and concepts, which keep their names.
    """

    name: ClassVar[str] = "copies"
    copies: int

    def read(self, language: Language) -> Network:
        one = _spanish()
        words, concepts = len(one.words.spelling), len(one.concepts.id)
        own = np.arange(self.copies)[:, None]
        shift = np.random.default_rng(0).integers(self.copies, size=len(one.relations.name))
        other = (own + shift) % self.copies

        def into(copy: Ints, numbers: Ints, size: int) -> Ints:
            return np.where(numbers < 0, -1, numbers + copy * size).astype(np.int32).ravel()

        senses, relations = one.senses, one.relations
        return attrs.evolve(
            one,
            words=self._repeated(one.words, spelling=self._renamed(one.words.spelling)),
            concepts=self._repeated(one.concepts, id=self._renamed(one.concepts.id)),
            glosses=self._repeated(one.glosses, concept=into(own, one.glosses.concept, concepts)),
            senses=self._repeated(
                senses,
                word=into(own, senses.word, words),
                concept=into(own, senses.concept, concepts),
            ),
            relations=self._repeated(
                relations,
                names=relations.names,
                from_word=into(own, relations.from_word, words),
                from_concept=into(own, relations.from_concept, concepts),
                to_word=into(other, relations.to_word, words),
                to_concept=into(other, relations.to_concept, concepts),
            ),
        )

    def _renamed(self, names: list[str]) -> list[str]:
        endings = ["", *(f"q{chr(ord('a') + copy)}" for copy in range(1, self.copies))]
        return [name + ending for ending in endings for name in names]

    def _repeated(self, table: Any, **columns: object) -> Any:
        repeated = {
            name: column * self.copies if isinstance(column, list) else np.tile(column, self.copies)
            for name, column in attrs.asdict(table, recurse=False).items()
            if name not in columns
        }
        return type(table)(**repeated, **columns)


def duration() -> tuple[float, float]:
    """The seconds at each size."""
    return _usage(COPIES)[0], _usage(1)[0]


def memory() -> tuple[float, float]:
    """The peak mebibytes at each size."""
    return _usage(COPIES)[1], _usage(1)[1]


@cache
def _usage(copies: int) -> tuple[float, float]:
    _spanish()
    times, peaks = [], []
    for _ in range(RUNS):
        with scratch() as folder:
            start = time.perf_counter()
            peaks.append(peak_mebibytes("-m", __name__, copies, folder))
            times.append(time.perf_counter() - start)
    return median(times), median(peaks)


def _build(copies: int, folder: str) -> None:
    _spanish()
    os.environ["CONNOTE_CACHE"] = folder
    connote.build("es", settings={"lexicons": [Copies(copies)]}).save(f"{folder}/es.tsv")


if __name__ == "__main__":
    _build(int(sys.argv[1]), sys.argv[2])
