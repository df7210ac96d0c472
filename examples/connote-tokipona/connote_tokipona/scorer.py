"""A scorer that is short enough to check on paper."""

from typing import ClassVar

import attrs
import numpy as np
from attrs.validators import gt, le

from connote import Graph, Ints, Scores, Seeds


@attrs.frozen
class Ripple:
    """Ring by ring from the seeds, a node takes the weighted mean of its scored neighbours."""

    name: ClassVar[str] = "ripple"
    decay: float = attrs.field(default=0.8, validator=[gt(0), le(1)])
    """What is left of a score after each ring."""

    def score(self, graph: Graph, seeds: Seeds, nodes: Ints | None = None) -> Scores:
        score = np.full(len(graph), np.nan)
        score[seeds.nodes] = seeds.values
        while True:
            known = ~np.isnan(score)
            total = abs(graph.matrix) @ known.astype(float)
            ring = ~known & (total > 0)
            if not ring.any():
                return Scores.by_sign(score).take(nodes)
            pull = graph.matrix @ np.nan_to_num(score)
            score[ring] = self.decay * pull[ring] / total[ring]
