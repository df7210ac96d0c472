from math import log2

import numpy as np
import pytest

from connote import NetworkBuilder, Seeds, language_of, testing
from connote_lexicons.mappers.dictionary import Dictionary
from connote_lexicons.mappers.senses import Senses
from connote_lexicons.mappers.word_pairs import WordPairs
from connote_scorers.baselines.so_pmi import SoPmi


@pytest.mark.parametrize("mapper", [Senses, Dictionary, WordPairs])
def test_a_corpus_counts_as_on_paper(mapper):
    builder = NetworkBuilder("test", "en")
    good, bad, tasty, soup, spoon = map(builder.word, ["good", "bad", "tasty", "soup", "spoon"])
    counts = (good, tasty, 6), (tasty, bad, 1), (soup, bad, 3), (soup, spoon, 2)
    for first, second, count in counts:
        builder.relate_words(first, "cooccurrence", second, weight=count)
        builder.relate_words(first, "neighbour", second)
    graph = mapper().map(builder.build())
    node = {it: graph.find(it, language_of("en"))[0] for it in graph.network.words.spelling}
    scores = testing.check_scorer(SoPmi(), graph, Seeds.at([node["good"], node["bad"]], [1, -1]))
    # N is 24, and the hits are good 6, bad 4, tasty 7 and soup 5.
    tasty = log2(24 * 6 / (7 * 6) + 0.01) - log2(24 * 1 / (7 * 4) + 0.01)
    soup = log2(0.01) - log2(24 * 3 / (5 * 4) + 0.01)
    assert scores.details["so_pmi"][[node["tasty"], node["soup"]]] == pytest.approx([tasty, soup])
    assert scores.score[node["tasty"]] == pytest.approx(tasty / (tasty + 2))
    assert scores.polarity[node["spoon"]] == "unknown"


def test_without_a_corpus_the_hits_are_a_walks(graph_of, weights):
    edges = weights.clip(0)
    share, step = edges.sum(axis=1) / edges.sum(), edges / edges.sum(axis=1, keepdims=True)
    pmi = np.log2((step + step @ step) / 2 / share + 0.01)
    expected = 1.5 * (pmi[[0, 1]].mean(axis=0) - pmi[2])
    scores = SoPmi().score(graph_of(weights), Seeds.at(range(4), [1, 1, -1, 0]))
    assert np.nan_to_num(scores.details["so_pmi"]) == pytest.approx(expected, abs=1e-9)
