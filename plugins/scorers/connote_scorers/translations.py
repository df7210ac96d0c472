"""The score of a word that is known only as a translation, or as a form of another word."""

import numpy as np

from connote import Floats, Graph, Seeds, calibration


def with_their_labels(score: Floats, graph: Graph, seeds: Seeds) -> Floats:
    """Where all that such a word stands for has one label and it has another, it takes their mean.

    A seed keeps its value while its neighbours' scores are amplified, so the translation of a
    neutral seed such as *house* could otherwise come out positive.
    """
    score, edges, words = score.copy(), graph.edges, graph.nodes.word
    is_bound = (words >= 0) & ~np.isin(words, graph.network.senses.word)
    is_bound[seeds.nodes] = False
    for name in ("form_of", "translation"):  # *houses* first, and then its translations
        chosen = edges.named(name) & (edges.weight > 0) & is_bound[edges.first]
        chosen &= ~np.isnan(score[edges.second])
        nodes, group = np.unique(edges.first[chosen], return_inverse=True)
        theirs = score[edges.second[chosen]]
        mean = np.bincount(group, theirs) / np.bincount(group)
        label = calibration.labels(mean)
        is_agreed = np.bincount(group, calibration.labels(theirs) != label[group]) == 0
        changed = is_agreed & (label != calibration.labels(score[nodes]))
        score[nodes[changed]] = mean[changed]
    return score
