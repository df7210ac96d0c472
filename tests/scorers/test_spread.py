import attrs
import numpy as np
import pytest

from connote import Edges, Graph, NetworkBuilder, Nodes, Seeds
from connote_scorers.spread import BALANCE, HOLD, SALIENCE, Spread


def graph_of(size, edges, directed=False):
    builder = NetworkBuilder("test", "en")
    words = np.array([builder.word(f"w{number}") for number in range(size)])
    first, second, weight = map(np.array, zip(*edges, strict=True))
    edges = Edges.of("link", first, second, weight)
    return Graph(builder.build(), Nodes.of_words(words), edges, directed)


def random_case(seed):
    """A connected signed graph, with graded seeds of which one is neutral."""
    random = np.random.default_rng(seed)
    pairs = [(node, random.integers(node)) for node in range(1, 40)]
    pairs += [random.choice(40, 2, replace=False) for _ in range(50)]
    edges = [(a, b, random.uniform(0.1, 2) * random.choice([1, 1, 1, -1])) for a, b in pairs]
    seeds = Seeds.at(random.choice(40, 6, replace=False), [1, 0.4, 0.3, 0, -0.5, -0.9])
    return graph_of(40, edges), seeds


@pytest.mark.parametrize("seed", range(5))
def test_raw_scores_are_those_of_a_dense_solve(seed):
    graph, seeds = random_case(seed)
    a = graph.matrix.toarray().astype(float)
    degree, (hold, y) = np.abs(a).sum(axis=1), np.zeros((2, 40))
    hold[seeds.nodes], y[seeds.nodes] = HOLD * degree[seeds.nodes], seeds.values
    pull = hold * (1 + SALIENCE * abs(y))
    ratio = (-(pull * y)[y < 0].sum() / (pull * y)[y > 0].sum()) ** (BALANCE / 2)
    pull *= np.select([y > 0, y < 0], [ratio, 1 / ratio], 1)
    diagonal = np.diag(degree / 0.9 + hold)
    expected = np.linalg.solve(diagonal - a, pull * y) / np.linalg.solve(diagonal - abs(a), pull)
    raw = Spread(damping=0.9).score(graph, seeds).details["raw_score"]
    np.testing.assert_allclose(raw, expected, atol=1e-3)


@pytest.mark.parametrize("seed", range(5))
def test_contributions_add_up_to_the_raw_score(seed):
    graph, seeds = random_case(seed)
    raw = Spread().score(graph, seeds).details["raw_score"]
    totals = [sum(Spread().explain(graph, seeds, it).contributions.values()) for it in range(40)]
    np.testing.assert_allclose(totals, raw, atol=1e-3)


def test_swapping_the_seeds_mirrors_the_scores():
    graph, seeds = random_case(0)
    mirrored = attrs.evolve(seeds, values=-seeds.values, signs=-seeds.signs)
    scores = Spread().score(graph, seeds).score
    np.testing.assert_allclose(Spread().score(graph, mirrored).score, -scores, atol=1e-4)


@pytest.mark.parametrize("directed", [False, True])
def test_synonyms_agree_antonyms_differ_and_islands_are_unknown(directed):
    graph = graph_of(8, [(0, 2, 1), (3, 1, 1), (0, 4, -1), (5, 6, 1)], directed)
    scores = Spread().score(graph, Seeds.at([0, 1], [1, -1]))
    assert " ".join(it[:3] for it in scores.polarity) == "pos neg pos neg neg unk unk unk"


def test_a_word_between_opposites_is_ambiguous_and_one_beside_a_neutral_seed_is_neutral():
    graph = graph_of(5, [(0, 3, 1), (1, 3, 1), (2, 4, 5), (0, 4, 0.1)])
    scores = Spread().score(graph, Seeds.at([0, 1, 2], [1, -1, 0]))
    assert scores.polarity[3:].tolist() == ["ambiguous", "neutral"]


def test_a_seed_keeps_its_value_against_its_neighbours():
    graph = graph_of(4, [(0, 1, 9), (0, 2, 9), (0, 3, 9)])
    scores = Spread().score(graph, Seeds.at(range(4), [0.1, -1, -1, -1]))
    assert (scores.score[0], scores.polarity[0]) == (0.1, "positive")


def test_many_seeds_of_one_sign_dont_drown_the_other():
    edges = [(seed, 22, 1) for seed in range(20)] + [(20, 21, 1), (21, 22, 0.05)]
    scores = Spread().score(graph_of(23, edges), Seeds.at(range(21), [1] * 20 + [-1]))
    assert scores.polarity[21:].tolist() == ["negative", "positive"]


def test_a_long_chain_keeps_its_sign_or_says_nothing():
    graph = graph_of(202, [(node, node + 1, 1) for node in range(200)])
    scores = Spread().score(graph, Seeds.at([0, 201], [1, -1]))
    assert set(scores.polarity[:15]) == {"positive"}
    assert "negative" not in scores.polarity[:201]
