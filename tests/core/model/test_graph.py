import attrs
import numpy as np
import pytest

from connote import Edges, Graph, Language, NetworkBuilder, Nodes

ENGLISH = Language(code="en", name="English")


@pytest.fixture
def graph():
    """*fine* has two nodes and *gone* none; nodes 0 and 1 are joined twice."""
    builder = NetworkBuilder("demo", "en")
    for word in ("Turkey", "turkey", "fine", "gone"):
        builder.word(word)
    builder.word("fine", "it")
    builder.concept("x:0"), builder.concept("x:1")
    nodes = Nodes(
        np.array([2, 0, 1, 2, 4, -1]), np.array([-1] * 5 + [1]), np.array([*"annn", "", ""])
    )
    edges = [
        Edges.of("synonym", np.array([0]), np.array([1]), 1),
        Edges.of("antonym", np.array([2]), np.array([3]), -1),
        Edges.of("synonym", np.array([1]), np.array([0]), 0.5),
    ]
    return Graph(builder.build(), nodes, Edges.join(edges))


def test_joined_edges_keep_their_names(graph):
    assert graph.edges.names == ["synonym", "antonym"]
    assert graph.edges.where(graph.edges.named("synonym")).weight.tolist() == [1, 0.5]
    assert len(Edges.join([]).first) == 0


def test_the_matrix_adds_parallel_edges_and_is_symmetric_unless_directed(graph):
    assert dict(graph.matrix.todok()) == {(0, 1): 1.5, (1, 0): 1.5, (2, 3): -1, (3, 2): -1}
    directed = attrs.evolve(graph, directed=True)
    assert dict(directed.matrix.todok()) == {(0, 1): 1, (1, 0): 0.5, (2, 3): -1}


@pytest.mark.parametrize("directed", [False, True])
def test_the_rustworkx_graph_has_the_same_edges(graph, directed):
    rx = attrs.evolve(graph, directed=directed).rx
    assert rx.num_nodes() == 6
    assert list(rx.weighted_edge_list()) == [(0, 1, 0), (2, 3, 1), (1, 0, 2)]
    assert rx.has_edge(3, 2) is not directed


@pytest.mark.parametrize(
    ("word", "nodes"),
    [("fine", [0, 3]), ("Turkey", [1]), ("TURKEY", [2]), ("gone", []), ("absent", [])],
)
def test_a_word_is_found_as_spelled_or_else_in_lower_case(graph, word, nodes):
    assert graph.find(word, ENGLISH).tolist() == nodes


def test_words_and_concepts_know_their_nodes(graph):
    assert (graph.words_in("en").tolist(), graph.words_in("it").tolist()) == ([0, 1, 2], [4])
    assert graph.concept_nodes.tolist() == [-1, 5]
