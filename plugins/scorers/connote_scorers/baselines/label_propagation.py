"""Label propagation (Zhu and Ghahramani 2002), as Rao and Ravichandran (2009) use it for words.

Each node becomes the weighted mean of its neighbours, with the seeds clamped, until nothing moves.
With W the weights and D the nodes' total weights, that ends at the harmonic solution

    (D − W)[free, free] · x[free] = W[free, seeds] · x[seeds]

which is solved here directly. One departure: the papers have no negative edges. Across one, a
neighbour counts with its sign inverted, and D sums the weights' sizes.
"""

from typing import ClassVar

import attrs
import numpy as np
import scipy

from connote import ConnoteError, Graph, Ints, Scores, Seeds
from connote_scorers import diffusion
from connote_scorers.baselines.labels import labelled

_TOLERANCE = 1e-10


@attrs.frozen
class LabelPropagation:
    """Each node has the weighted mean of its neighbours' scores, and each seed its own value.

    Edges count in both directions, and a negative one inverts.
    """

    name: ClassVar[str] = "label-propagation"

    def score(self, graph: Graph, seeds: Seeds, nodes: Ints | None = None) -> Scores:
        weights = diffusion.undirected(graph).astype(float)
        degree = abs(weights).sum(axis=1)
        is_seed = np.isin(np.arange(len(graph)), seeds.nodes)
        free = np.flatnonzero(~is_seed & (degree > 0))
        score = np.zeros(len(graph))
        score[seeds.nodes] = seeds.values

        score[free], unfinished = scipy.sparse.linalg.cg(
            scipy.sparse.diags_array(degree[free]) - weights[free][:, free],
            (weights @ score)[free],
            M=scipy.sparse.diags_array(1 / degree[free]),
            rtol=_TOLERANCE,
        )
        if unfinished:
            raise ConnoteError(
                "label-propagation did not converge. Bring the mapper's `weights` closer together."
            )
        score[~diffusion.reached(weights, np.where(is_seed, 1.0, score))] = np.nan
        return labelled(score, seeds).take(nodes)
