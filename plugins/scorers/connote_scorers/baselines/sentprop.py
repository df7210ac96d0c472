"""SentProp (Hamilton, Clark, Leskovec and Jurafsky 2016).

With E the weights, D the nodes' total weights and T = D^-½ E D^-½, a walk with restart

    p = β·T·p + (1 − β)·s          s is 1/|S| on a class's seeds S, and 0 elsewhere

runs from each class. A word's polarity is p₊ / (p₊ + p₋), and how much that varies over random
subsets of the seeds says how sure it is.

Departures: E is the recipe's graph, where the paper always has nearest neighbours (the sources
`corpus` and `vectors` give those). The ratio is stretched to run from -1 to 1, not standardised.
It comes from all the seeds, so the subsets decide only the confidence.
"""

from __future__ import annotations

from typing import ClassVar

import attrs
import numpy as np
import scipy
from attrs.validators import ge, le

from connote import Floats, Graph, Ints, Scores, Seeds, progress
from connote_scorers import diffusion
from connote_scorers.baselines.labels import labelled

SUBSET = 0.7
"""The share of each class's seeds in a subset."""

_TOLERANCE = 1e-10
_FAINTEST = 1e-10
"""Of the largest p₊ + p₋. Below it, the ratio would be one of the solver's errors."""


@attrs.frozen
class SentProp:
    """A word has the class from whose seeds a random walk with restart visits it more often.

    Negative edges and neutral seeds are ignored, and only a seed's sign counts.
    """

    name: ClassVar[str] = "sentprop"
    beta: float = attrs.field(default=0.9, validator=[ge(0.01), le(0.99)])
    """The chance that a walk goes on and doesn't restart, from 0.01 to 0.99."""
    bootstraps: int = attrs.field(default=10, validator=[ge(0), le(1000)])
    """How many subsets of the seeds give the confidence, up to 1,000. Under 2 there is none."""
    seed: int = attrs.field(default=0, validator=ge(0))
    """Gives other subsets."""

    def score(self, graph: Graph, seeds: Seeds, nodes: Ints | None = None) -> Scores:
        step = self.beta * diffusion.normalised(diffusion.undirected(graph).maximum(0))
        classes = seeds.nodes[seeds.signs > 0], seeds.nodes[seeds.signs < 0]
        score = _polarity(step, *classes)
        if self.bootstraps < 2:
            return labelled(score, seeds).take(nodes)

        random, total, squares = np.random.default_rng(self.seed), *np.zeros((2, len(graph)))
        with progress.task("Bootstrapping the seeds", self.bootstraps) as advance:
            for _ in range(self.bootstraps):
                subsets = (random.permutation(it)[: round(SUBSET * len(it))] for it in classes)
                sample = np.nan_to_num(_polarity(step, *subsets))
                total, squares = total + sample, squares + sample**2
                advance(1)
        deviation = np.sqrt((squares / self.bootstraps - (total / self.bootstraps) ** 2).clip(0))
        scores = labelled(score, seeds, bootstrap_sd=np.where(np.isnan(score), np.nan, deviation))
        # The chance that a normal error of that size leaves the sign as it is.
        confidence = scipy.special.ndtr(np.abs(scores.score) / deviation.clip(_TOLERANCE))
        confidence[seeds.nodes] = 1
        return attrs.evolve(scores, confidence=confidence).take(nodes)


def _polarity(step: scipy.sparse.coo_array, positive: Ints, negative: Ints) -> Floats:
    """2·p₊ / (p₊ + p₋) − 1, and NaN where neither walk comes."""
    plus, minus = _visits(step, positive), _visits(step, negative)
    both = plus + minus
    return (plus - minus) / np.where(both > _FAINTEST * both.max(), both, np.nan)


def _visits(step: scipy.sparse.coo_array, starts: Ints) -> Floats:
    """p, less the factor 1 − β, which cancels in the ratio."""
    restart = np.bincount(starts, minlength=step.shape[0]) / max(len(starts), 1)
    return diffusion.solve(step, restart, _TOLERANCE).clip(0)
