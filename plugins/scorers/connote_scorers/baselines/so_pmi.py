"""Semantic orientation from pointwise mutual information (Turney and Littman 2003).

    PMI(w, s) = log₂( N·hits(w NEAR s) / (hits(w)·hits(s)) )
    SO-PMI(w) = Σ PMI(w, positive seed) − Σ PMI(w, negative seed)

The hits are the `cooccurrence` counts of a corpus. Departures:

- Without a corpus, two nodes are near each other as often as a random walk on the positive edges
  passes from one to the other in one or two steps.
- The paper adds 0.01 to the hits, so a word leans towards the rarer seeds by never meeting them.
  Here it is added to the ratio, so every seed that a word never meets counts alike.
- Where one class has more seeds, both sums are scaled to the classes' mean size.
"""

from __future__ import annotations

from typing import ClassVar

import attrs
import numpy as np
import scipy

from connote import Floats, Graph, Ints, Scores, Seeds
from connote_scorers import diffusion
from connote_scorers.baselines.labels import labelled

SMOOTHING = 0.01


@attrs.frozen
class SoPmi:
    """A word has the class whose seeds it stands near more often than chance would have it.

    The score is SO-PMI / (|SO-PMI| + the number of seeds). A word near no seed is unknown.
    """

    name: ClassVar[str] = "so-pmi"

    def score(self, graph: Graph, seeds: Seeds, nodes: Ints | None = None) -> Scores:
        polar, signs = seeds.nodes[seeds.signs != 0], seeds.signs[seeds.signs != 0]
        in_corpus = graph.network.relations.named("cooccurrence").any()
        near, hits, total = (_corpus_hits if in_corpus else _walk_hits)(graph, polar)
        ratio = total * near.data / (hits[polar[near.row]] * hits[near.col])
        # Less the PMI of a pair that never meets, which is the same in both sums and cancels.
        pmi = np.log2(ratio + SMOOTHING) - np.log2(SMOOTHING)
        share = signs * len(signs) / 2 / np.where(signs > 0, (signs > 0).sum(), (signs < 0).sum())
        orientation = np.bincount(near.col, pmi * share[near.row], len(graph)).astype(float)
        orientation[np.bincount(near.col, minlength=len(graph)) == 0] = np.nan
        score = orientation / (np.abs(orientation) + len(signs))
        return labelled(score, seeds, so_pmi=orientation).take(nodes)


def _corpus_hits(graph: Graph, seeds: Ints) -> tuple[scipy.sparse.coo_array, Floats, float]:
    """hits(w NEAR s) with a row for each seed, hits(w), and N. A node has its word's."""
    relations, words = graph.network.relations, len(graph.network.words.spelling)
    chosen = relations.named("cooccurrence")
    ends = relations.from_word[chosen], relations.to_word[chosen]
    # One more row and column, which stay empty, serve the nodes of concepts.
    stated = scipy.sparse.csr_array((relations.weight[chosen], ends), shape=(words + 1, words + 1))
    counts: scipy.sparse.csr_array = stated.astype(float) + stated.T
    word = graph.nodes.word
    return counts[word[seeds]][:, word].tocoo(), counts.sum(axis=1)[word], counts.sum()


def _walk_hits(graph: Graph, seeds: Ints) -> tuple[scipy.sparse.coo_array, Floats, float]:
    """The same for a walk, which is at each node in proportion to its total weight."""
    weights = diffusion.undirected(graph).maximum(0).astype(float)
    degree = weights.sum(axis=1)
    first = weights[seeds]
    second = first @ scipy.sparse.diags_array(1 / np.where(degree > 0, degree, 1)) @ weights
    return (first + second).tocoo(), 2 * degree, 2 * degree.sum()
