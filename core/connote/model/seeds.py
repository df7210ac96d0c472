"""Known labels: as a seeder states them, and as a scorer receives them."""

from __future__ import annotations

from collections.abc import Iterable

import attrs
import numpy as np

from connote.model.arrays import Floats, Ints
from connote.model.polarity import Polarity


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
    opinion: float | None = attrs.field(default=None, kw_only=True)
    """How far it voices a judgement, from 0 (a topic) to 1, if the seeder can say."""
    firm: bool = attrs.field(default=False, kw_only=True)
    """Whether its word has this row whatever the graph says, and even if the graph lacks it."""
    confidence: float | None = attrs.field(default=None, kw_only=True)
    """The chance that a firm seed's polarity is right, if the seeder can say."""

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
    opinions: Floats = attrs.field()
    """NaN (the default) where no seed of the node states one."""

    @opinions.default
    def _unstated(self) -> Floats:
        return np.full(len(self.nodes), np.nan)

    @classmethod
    def at(cls, nodes: Iterable[int], values: Iterable[float]) -> Seeds:
        """Seeds of equal weight on distinct nodes."""
        places, numbers = np.fromiter(nodes, np.intp), np.fromiter(values, float)
        order = np.argsort(places)
        signs = np.sign(numbers[order]).astype(int)
        return cls(places[order], numbers[order], signs, np.ones(len(places)))
