"""Known labels: as a seeder states them, and as a scorer receives them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import attrs
import numpy as np

from connote.arrays import Floats, Ints
from connote.errors import ConnoteError
from connote.graph import Graph
from connote.polarity import Polarity
from connote.registry import language_of


@attrs.frozen
class Seed:
    """A word's known value, from -1 to 1. Gold labels are seeds too."""

    word: str
    value: float
    language: str
    polarity: Polarity = attrs.field(kw_only=True)
    """The value's sign, unless the seeder knows better: a rating of 0.1 may be neutral."""
    pos: str = attrs.field(default="", kw_only=True)
    """Given if the value holds in one part of speech only."""
    concept: str = attrs.field(default="", kw_only=True)
    """A concept's id, if the value is that sense's. Graphs without concepts pass over it."""
    weight: float = attrs.field(default=1.0, kw_only=True)
    """How hard it pulls, for scorers that can tell."""
    note: str = attrs.field(default="", kw_only=True)
    """Where it came from, for the person who reads `connote seeds`."""

    @polarity.default
    def _sign_of_value(self) -> Polarity:
        return Polarity.of_sign(self.value)


@attrs.frozen(eq=False)
class Seeds:
    """Seeds on a graph's nodes, each node once and in ascending order."""

    nodes: Ints
    values: Floats
    signs: Ints
    """1, -1 or 0 (neutral), for scorers that take classes."""
    weights: Floats

    @classmethod
    def at(cls, nodes: Iterable[int], values: Iterable[float]) -> Seeds:
        """Seeds of equal weight on distinct nodes."""
        places, numbers = np.fromiter(nodes, np.intp), np.fromiter(values, float)
        order = np.argsort(places)
        signs = np.sign(numbers[order]).astype(int)
        return cls(places[order], numbers[order], signs, np.ones(len(places)))


def place(seeds: Sequence[Seed], graph: Graph) -> tuple[Seeds, list[Seed]]:
    """Put seeds on their nodes, averaging those that share one. Also gives the words not found."""
    nodes: list[int] = []
    owners: list[int] = []
    missing = []
    languages = {code: language_of(code) for code in {seed.language for seed in seeds}}
    for owner, seed in enumerate(seeds):
        if seed.concept:
            concept = graph.network.concept_numbers.get(seed.concept)
            node = -1 if concept is None else graph.concept_nodes[concept]
            found = [node] if node >= 0 else []
        else:
            found = graph.find(seed.word, languages[seed.language]).tolist()
            if seed.pos:
                found = [node for node in found if graph.nodes.pos[node] in ("", seed.pos)]
            if not found:
                missing.append(seed)
        nodes += found
        owners += [owner] * len(found)
    columns = [(seed.value, seed.polarity.sign, seed.weight) for seed in seeds]
    value, sign, weight = np.array(columns, float).reshape(-1, 3)[owners].T
    distinct, group = np.unique(np.array(nodes, np.intp), return_inverse=True)
    total = np.bincount(group, weight)
    placed = Seeds(
        distinct,
        np.bincount(group, value * weight) / total,
        np.sign(np.bincount(group, sign * weight)).astype(int),
        total / np.bincount(group),
    )
    return placed, missing


def check_usable(placed: Seeds, missing: Sequence[Seed]) -> None:
    """Refuse seeds from which no scorer can tell positive from negative."""
    examples = ", ".join(f"'{seed.word}' ({seed.language})" for seed in missing[:3])
    if not len(placed.nodes) and not missing:
        raise ConnoteError("There are no seeds. Give some positive and some negative words.")
    if not len(placed.nodes):
        raise ConnoteError(
            f"None of the {len(missing):,} seeds is in the graph, such as {examples}. "
            "Give dictionary forms, and a `language` column for words of another language."
        )
    for sign, polarity in ((1, Polarity.POSITIVE), (-1, Polarity.NEGATIVE)):
        if sign not in placed.signs:
            raise ConnoteError(
                f"No seed in the graph is {polarity}, and seeds of one sign can't tell words "
                f"apart. Add some {polarity} ones.{examples and f' Not found: {examples}.'}"
            )
