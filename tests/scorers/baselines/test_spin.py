import numpy as np
import pytest

from connote import Seeds
from connote_scorers.baselines.spin import Spin


@pytest.mark.parametrize(("beta", "alpha"), [(0.9, 100), (0.5, 0.2)])
def test_it_ends_where_the_papers_updates_do(graph_of, weights, beta, alpha):
    degree, classes = np.abs(weights).sum(axis=1), {0: 1, 1: -1, 2: 1}
    coupling, spins = weights / np.sqrt(np.outer(degree, degree)), np.zeros(30)
    values = np.array([1, -1])
    for node in list(range(30)) * 150:
        penalty = alpha * (values - classes[node]) ** 2 if node in classes else 0
        chances = np.exp(beta * values * (coupling[node] @ spins) - penalty)
        spins[node] = values @ chances / chances.sum()
    scores = Spin(beta, alpha).score(graph_of(weights), Seeds.at(classes, classes.values()))
    assert scores.score[3:] == pytest.approx(spins[3:], abs=1e-7)


def test_cold_spins_settle(graph_of):
    path = np.eye(12, k=1) + np.eye(12, k=-1)
    spins = Spin(beta=2).score(graph_of(path), Seeds.at([0, 11], [1, -1])).score
    assert spins[2:-2] == pytest.approx(np.tanh(spins[1:-3] + spins[3:-1]))
    assert list(np.sign(spins)) == [1] * 6 + [-1] * 6
