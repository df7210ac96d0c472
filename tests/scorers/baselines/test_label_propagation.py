import numpy as np
import pytest

from connote import Seeds
from connote_scorers.baselines.label_propagation import LabelPropagation


@pytest.mark.parametrize("directed", [False, True])
def test_it_ends_where_repeated_averaging_does(graph_of, weights, directed):
    seeds, expected = Seeds.at([0, 7, 15, 22], [1, -1, 0, 0.5]), np.zeros(30)
    for _ in range(3000):
        expected = weights @ expected / np.abs(weights).sum(axis=1)
        expected[seeds.nodes] = seeds.values
    scores = LabelPropagation().score(graph_of(weights, directed=directed), seeds)
    assert scores.score == pytest.approx(expected, abs=1e-8)
    assert scores.polarity[15] == "neutral"


def test_a_long_path_is_a_straight_line_with_a_tie_in_the_middle(graph_of):
    scores = LabelPropagation().score(graph_of(np.eye(2501, k=1)), Seeds.at([0, 2500], [1, -1]))
    assert scores.score == pytest.approx(np.linspace(1, -1, 2501), abs=1e-7)
    assert list(scores.polarity[1249:1252]) == ["positive", "ambiguous", "negative"]
