import numpy as np
import pytest

from connote import Edges, Graph, NetworkBuilder, Nodes


@pytest.fixture
def graph_of():
    """Makes the graph of a matrix's upper triangle."""

    def make(weights, *, directed=False):
        builder = NetworkBuilder("test", "en")
        words = np.array([builder.word(f"w{number}") for number in range(len(weights))])
        first, second = np.nonzero(np.triu(weights))
        edges = Edges.of("synonym", first, second, np.asarray(weights)[first, second])
        return Graph(builder.build(), Nodes.of_words(words), edges, directed)

    return make


@pytest.fixture
def weights():
    """Thirty nodes on a ring, with chords of which some are negative."""
    random = np.random.default_rng(3)
    chords = random.choice([0, 0.5, 2, -1], (30, 30), p=[0.85, 0.06, 0.06, 0.03])
    upper = np.triu(chords, 2) + np.eye(30, k=1)
    return upper + upper.T
