import numpy as np
import pytest

from connote import ConnoteError, Edges, Graph, NetworkBuilder, Nodes, Polarity, Seed, Seeds
from connote.building.placement import check_usable, place


@pytest.fixture
def graph():
    """Nodes: *fine* the adjective, *fine* the noun, *bad*, and a concept."""
    builder = NetworkBuilder("demo", "en")
    builder.word("fine"), builder.word("bad"), builder.concept("x:1")
    nodes = Nodes(np.array([0, 0, 1, -1]), np.array([-1, -1, -1, 0]), np.array(["a", "n", "", ""]))
    return Graph(builder.build(), nodes, Edges.join([]))


@pytest.mark.parametrize(
    ("seed", "nodes"),
    [
        (Seed("FINE", 1, "en"), [0, 1]),
        (Seed("fine", -1, "en", pos="n"), [1]),
        (Seed("bad", -1, "en", pos="a"), [2]),
        (Seed("fine", 1, "en", concept="x:1"), [3]),
    ],
)
def test_a_seed_lands_on_the_nodes_that_it_speaks_of(graph, seed, nodes):
    placed, missing = place([seed], graph)
    assert (placed.nodes.tolist(), missing) == (nodes, [])


def test_words_that_the_graph_lacks_are_reported_and_concepts_passed_over(graph):
    lacking = [Seed("good", 1, "en"), Seed("fine", 1, "it"), Seed("fine", 1, "en", pos="v")]
    placed, missing = place([*lacking, Seed("bad", -1, "en", concept="x:2")], graph)
    assert (placed.nodes.tolist(), missing) == ([], lacking)


def test_seeds_on_one_node_are_averaged_by_weight(graph):
    placed, _ = place([Seed("bad", -1, "en", weight=3), Seed("Bad", 0.6, "en")], graph)
    assert placed.values == pytest.approx([-0.6])
    assert (placed.signs.tolist(), placed.weights.tolist()) == ([-1], [2])


def test_a_stated_polarity_beats_the_values_sign(graph):
    placed, _ = place([Seed("bad", 0.1, "en", polarity=Polarity.NEUTRAL)], graph)
    assert (placed.values.tolist(), placed.signs.tolist()) == ([0.1], [0])


def test_seeds_at_nodes_are_sorted():
    seeds = Seeds.at([5, 2], [0.5, -1])
    assert (seeds.nodes.tolist(), seeds.values.tolist()) == ([2, 5], [-1, 0.5])


@pytest.mark.parametrize(("values", "lacking"), [([1, 0], "negative"), ([-1, -1], "positive")])
def test_seeds_of_one_sign_are_refused(values, lacking):
    with pytest.raises(ConnoteError, match=f"No seed in the graph is {lacking}.*'absent'"):
        check_usable(Seeds.at([0, 1], values), [Seed("absent", 1, "en")])
