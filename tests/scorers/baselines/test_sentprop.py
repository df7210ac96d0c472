import numpy as np
import pytest

from connote import Seeds
from connote_scorers.baselines.sentprop import SentProp


def by_the_paper(weights, positive, negative, beta):
    edges = weights.clip(0)
    root = np.diag(edges.sum(axis=1) ** -0.5)
    walk = (1 - beta) * np.linalg.inv(np.eye(len(edges)) - beta * root @ edges @ root)
    plus, minus = walk[:, positive].mean(axis=1), walk[:, negative].mean(axis=1)
    return 2 * plus / (plus + minus) - 1


@pytest.mark.parametrize("beta", [0.5, 0.9, 0.99])
def test_the_score_is_the_ratio_of_two_walks(graph_of, weights, beta):
    seeds = Seeds.at(range(6), [1, 0.4, -1, -1, -0.5, 0])
    scores = SentProp(beta=beta).score(graph_of(weights), seeds)
    assert scores.score[6:] == pytest.approx(by_the_paper(weights, [0, 1], [2, 3, 4], beta)[6:])


def test_the_spread_is_that_over_subsets_of_the_seeds(graph_of, weights):
    # A subset has one of the two positive seeds, so there are just two outcomes.
    one, other = (by_the_paper(weights, [it], [2], 0.9)[3:] for it in (0, 1))
    scores = SentProp(bootstraps=100).score(graph_of(weights), Seeds.at(range(3), [1, 1, -1]))
    assert scores.details["bootstrap_sd"][3:] == pytest.approx(np.abs(one - other) / 2, rel=0.05)
    steady = (one * other > 0) & (np.abs(one + other) > 3 * np.abs(one - other))
    assert scores.confidence[3:][steady].min() > 0.97 > scores.confidence[3:][one * other < 0].max()


def test_the_subsets_change_no_score(graph_of, weights):
    graph, seeds = graph_of(weights), Seeds.at(range(4), [1, 1, -1, -1])
    without = SentProp(bootstraps=0).score(graph, seeds)
    assert np.array_equal(without.score, SentProp(seed=5).score(graph, seeds).score)
    assert np.isnan(without.confidence).all()
