"""Signed spreading, the default scorer.

With A the signed weights, D the nodes' total absolute weights and H the seeds' hold on their own
nodes, it solves two systems:

    (D/damping + H −  A ) x = b·y      the seeds' values y, each with its pull b
    (D/damping + H − |A|) p = b        the seeds' presence

A node's raw score x/p is an average of the seeds' values, weighted by how much of each reaches it,
and inverted along negative edges. So a neutral seed pulls towards zero, a dozen seeds work as
thousands do, and the raw score is a sum with one term for each seed.
"""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from typing import ClassVar

import attrs
import numpy as np
import scipy
from attrs.validators import ge, le

from connote import Account, Flags, Floats, Graph, Ints, Polarity, Scores, Seeds, calibration
from connote_scorers import diffusion
from connote_scorers.averages import Averages
from connote_scorers.opinions import opinions
from connote_scorers.translations import with_their_labels

HOLD = 4.0
"""How hard a seed holds its node, against all the node's edges together."""
SALIENCE = 2.0
"""A seed of ±1 pulls 1 + this times as hard as one of 0: a polar sense colours the whole word."""
BALANCE = 0.5
"""How far the two signs' total pulls are evened out. The rest of the gap is taken for a fact."""
CONFLICT = 0.14
"""A word that is not polar is ambiguous if its neighbours pull at least this hard each way."""

_TOLERANCE = 1e-5
_FAINTEST = 1e-12
"""Of the strongest presence. Below it, rounding is all that is left."""
_QUIETEST = 0.01
"""Raw scores whose root mean square is less are rounding errors or true ties, and stay faint."""
_BY_SIGN = (Polarity.NEUTRAL, Polarity.POSITIVE, Polarity.NEGATIVE)


@attrs.frozen
class Spread:
    """Gives each node an average of the seeds' values, weighted by how much of each reaches it.

    Edges count in both directions. A seed keeps its own value and label, and a word that is known
    only as a translation has the label of what it translates.
    """

    name: ClassVar[str] = "spread"
    damping: float = attrs.field(default=0.97, validator=[ge(0.01), le(0.99)])
    """The share of polarity that survives each edge, from 0.01 to 0.99."""

    def score(self, graph: Graph, seeds: Seeds, nodes: Ints | None = None) -> Scores:
        systems = _Systems(graph, seeds, self.damping)
        with ThreadPoolExecutor(1) as pool:  # scipy's products release the interpreter's lock
            presence = pool.submit(systems.presence)
            raw = systems.spread(seeds.nodes, systems.pulls * systems.values)
        raw /= _floored(presence.result())
        reached = diffusion.reached(systems.matrix, presence.result())
        raw = np.where(reached, np.clip(raw, -1, 1), np.nan)
        gain = max(1.0, calibration.TYPICAL_SCORE / max(np.sqrt(np.nanmean(raw**2)), _QUIETEST))
        score = calibration.amplified(raw, gain)
        score[seeds.nodes] = seeds.values
        score = with_their_labels(score, graph, seeds)
        polarity = calibration.labels(score)
        polarity[(polarity == Polarity.NEUTRAL) & _pulled_both_ways(systems.matrix, score)] = (
            Polarity.AMBIGUOUS
        )
        polarity[seeds.nodes] = np.array(_BY_SIGN)[seeds.signs]
        confidence = calibration.GRAPH.confidence(score, polarity, doubt=np.sqrt(gain))
        links = systems.degree.copy()
        links[seeds.nodes] = np.inf  # a seed's label doesn't rest on them
        confidence = calibration.allowing_for_strays(confidence, links)
        opinion = opinions(graph, abs(systems.matrix), seeds, score)
        return Scores(score, polarity, confidence, {"raw_score": raw}, opinion=opinion).take(nodes)

    def averages(self, graph: Graph, seeds: Seeds) -> Averages:
        return Averages(graph, seeds, self.damping)

    def explain(self, graph: Graph, seeds: Seeds, node: int) -> Account:
        # The systems are symmetric: what reaches the node from a seed is what reaches the seed.
        systems = _Systems(graph, seeds, self.damping)
        reach = systems.spread(np.array([node]), np.ones(1))[seeds.nodes]
        terms = reach * systems.pulls * systems.values / _floored(systems.presence())[node]
        summary = f"The seeds' contributions add up to a raw score of {terms.sum():+.3f}."
        if node in seeds.nodes:
            summary += " Being a seed, it keeps its own value."
        pulling = np.flatnonzero(terms)
        contributions = zip(seeds.nodes[pulling].tolist(), terms[pulling].tolist(), strict=True)
        return Account(summary, dict(contributions))


class _Systems:
    """The two systems, scaled to have ones on their diagonals."""

    def __init__(self, graph: Graph, seeds: Seeds, damping: float) -> None:
        self.matrix = diffusion.undirected(graph)
        self._seeds = seeds.nodes
        degree: Floats = abs(self.matrix).sum(axis=1)
        degree[degree == 0] = 1
        self.degree = degree
        hold = HOLD * seeds.weights * degree[seeds.nodes]
        diagonal = degree / damping
        diagonal[seeds.nodes] += hold
        self._scale = (diagonal**-0.5).astype(np.float32)

        # People rate neutral words a little pleasant, so their mean is the true zero.
        neutral = seeds.values[seeds.signs == 0]
        self.values = seeds.values - (neutral.mean() if len(neutral) else 0)
        self.pulls = _balanced(hold * (1 + SALIENCE * np.abs(self.values)), self.values)

    def spread(self, nodes: Ints, amounts: Floats, *, signed: bool = True) -> Floats:
        source = np.zeros_like(self._scale)
        source[nodes] = amounts * self._scale[nodes]
        step = diffusion.scaled(self.matrix if signed else abs(self.matrix), self._scale)
        return (self._scale * diffusion.solve(step, source, _TOLERANCE)).astype(float)

    def presence(self) -> Floats:
        return self.spread(self._seeds, self.pulls, signed=False)


def _floored(presence: Floats) -> Floats:
    return presence.clip(min=_FAINTEST * presence.max())


def _balanced(pulls: Floats, values: Floats) -> Floats:
    """The pulls, scaled so that the commoner sign doesn't drown the other."""
    positive, negative = (pulls * values)[values > 0].sum(), -(pulls * values)[values < 0].sum()
    ratio = (negative / positive) ** (BALANCE / 2) if positive and negative else 1.0
    return pulls * ratio ** np.sign(values)


def _pulled_both_ways(matrix: scipy.sparse.csr_array, score: Floats) -> Flags:
    """The nodes whose neighbours pull hard both ways."""
    known, weights = np.nan_to_num(score).astype(np.float32), abs(matrix)
    weaker_side = (weights @ np.abs(known) - np.abs(matrix @ known)) / 2
    both_ways: Flags = weaker_side > CONFLICT * weights.sum(axis=1)
    return both_ways
