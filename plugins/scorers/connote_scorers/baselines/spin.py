"""The spin model of Takamura, Inui and Okumura (2005).

Each word is a spin of +1 or -1. Edges, with wᵢⱼ = ±1 / √(dᵢ·dⱼ), favour equal or opposite spins,
and a penalty α·(xᵢ − aᵢ)² holds each seed at its class aᵢ. In the mean-field approximation a
spin's average is

    x̄ᵢ = Σₓ x·exp(β·x·sᵢ − α·(x − aᵢ)²) / Σₓ exp(β·x·sᵢ − α·(x − aᵢ)²)      sᵢ = Σⱼ wᵢⱼ·x̄ⱼ
       = tanh(β·sᵢ + 2·α·aᵢ)                                             aᵢ = 0 if i is no seed

Departures: edges keep the recipe's weights, and d sums their sizes. All spins are updated at once.
β is an option, where the paper tries many and picks one by its error on the seeds or by the
magnetisation.
"""

from typing import ClassVar

import attrs
import numpy as np
from attrs.validators import ge, gt, le

from connote import Graph, Ints, Scores, Seeds
from connote_scorers import diffusion
from connote_scorers.baselines.labels import labelled

_TOLERANCE = 1e-10
_MOST_UPDATES = 2000
"""Enough for any β up to 0.98. At the phase transition, near 1, spins settle ever more slowly."""


@attrs.frozen
class Spin:
    """Words are spins that line up with their neighbours, and the score is a spin's average.

    Edges count in both directions, and a negative one inverts. Only a seed's sign counts.
    """

    name: ClassVar[str] = "spin"
    beta: float = attrs.field(default=0.9, validator=[gt(0), le(2)])
    """The inverse temperature, up to 2. Above about 1, spins line up whatever the seeds say."""
    alpha: float = attrs.field(default=1000.0, validator=[ge(0.01), le(1e6)])
    """How hard the penalty holds a seed's spin, from 0.01 to 1,000,000."""

    def score(self, graph: Graph, seeds: Seeds, nodes: Ints | None = None) -> Scores:
        weights = diffusion.undirected(graph)
        coupling = self.beta * diffusion.normalised(weights)
        classes = np.bincount(seeds.nodes, seeds.signs, len(graph))
        # From β = 1, whole steps can make neighbours swap their spins for ever.
        stride = 1 if self.beta < 1 else 0.5
        spins = classes.astype(float)
        for _ in range(_MOST_UPDATES):
            change = np.tanh(coupling @ spins + 2 * self.alpha * classes) - spins
            spins += stride * change
            if np.abs(change).max() < _TOLERANCE:
                break
        spins[~diffusion.reached(weights, np.abs(classes) + np.abs(spins))] = np.nan
        return labelled(spins, seeds).take(nodes)
