"""How far each node voices a judgement, as *dull* does and *murder* doesn't."""

from __future__ import annotations

import numpy as np
import scipy

from connote import Floats, Graph, Seeds

BY_PART_OF_SPEECH = {"a": 1.0, "r": 1.0, "n": 0.0, "v": 0.0}
"""What a concept is taken for until its neighbours say more."""
TRUST = 1.0
"""How much that counts, against all the neighbours together."""
_STEPS = 3
"""Enough to come from a concept, through an English word, to its translation."""
_FAINT = 0.05


def opinions(graph: Graph, weights: scipy.sparse.csr_array, seeds: Seeds, score: Floats) -> Floats:
    """From 0 to 1 for each node; NaN throughout if no seed states one.

    A seed keeps its own. Any other node takes the mean of its neighbours', by the edges' absolute
    `weights` and by how polar each neighbour is: it is a word's polar senses that count in a text.
    """
    opinion = np.full(len(graph), np.nan, np.float32)
    stated = ~np.isnan(seeds.opinions)
    if not stated.any():
        return opinion
    pos = np.append(graph.network.concepts.pos, "")[graph.nodes.concept]
    for name, value in BY_PART_OF_SPEECH.items():
        opinion[pos == name] = value
    prior, trust = np.nan_to_num(opinion), TRUST * ~np.isnan(opinion)
    polar = (np.abs(np.nan_to_num(score)) + _FAINT).astype(np.float32)
    for _ in range(_STEPS):
        opinion[seeds.nodes[stated]] = seeds.opinions[stated]
        pull = polar * ~np.isnan(opinion)
        total = weights @ pull
        mean = weights @ (pull * np.nan_to_num(opinion)) / np.maximum(total, 1e-30)
        with np.errstate(invalid="ignore"):
            opinion = ((trust * prior + mean) / (trust + (total > 0))).astype(np.float32)
    opinion[seeds.nodes[stated]] = seeds.opinions[stated]
    return opinion.clip(0, 1).round(2)
