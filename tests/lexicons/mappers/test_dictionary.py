import pytest

from connote import SAME_CONCEPT, ConnoteError, NetworkBuilder
from connote_lexicons.mappers import dictionary
from connote_lexicons.mappers.dictionary import Dictionary


def network_of(*triples):
    builder = NetworkBuilder("test", "en")
    for first, name, second in map(str.split, triples):
        builder.relate_words(builder.word(first), name, builder.word(second))
    return builder.build()


def words_and_edges(graph):
    words, edges = graph.network.spellings(graph.nodes.word), graph.edges
    columns = zip(edges.first, edges.second, edges.weight, strict=True)
    return words, [(words[first], words[second], weight) for first, second, weight in columns]


@pytest.fixture
def wordnet():
    builder = NetworkBuilder("test", "en")
    members = {"x:1": "good fine", "x:2": "bad", "x:3": "superb", "x:4": "alone"}
    for concept, words in members.items():
        for word in words.split():
            builder.sense(builder.word(word), builder.concept(concept))
    good, bad, superb = map(builder.concept, ("x:1", "x:2", "x:3"))
    builder.sense(builder.word("bom", "pt"), good)
    builder.sense(builder.word("kötü", "tr"), builder.concept("y:2"))
    builder.relate_concepts(builder.concept("y:2"), SAME_CONCEPT, bad)
    builder.relate_senses((builder.word("good"), good), "antonym", (builder.word("bad"), bad))
    builder.relate_concepts(superb, "similar_to", good)
    return builder.build()


def test_the_first_relation_of_a_pair_decides_its_edge():
    network = network_of("b antonym a", "a synonym b", "B synonym a", "b antonym a")
    words, edges = words_and_edges(Dictionary().map(network))
    assert words == ["b", "a", "B"]
    assert edges == [("b", "a", -1), ("B", "a", 1)]


def test_a_directed_graph_has_an_edge_for_each_way():
    graph = Dictionary(directed=True).map(network_of("b antonym a", "a synonym b", "b synonym a"))
    assert graph.directed
    assert words_and_edges(graph)[1] == [("b", "a", -1), ("a", "b", 1)]


def test_a_skipped_relation_neither_makes_a_word_nor_orders_one():
    network = network_of("c synonym c", "d synonym d", "b hypernym e", "a synonym b", "c synonym a")
    graph = Dictionary().map(network)
    assert words_and_edges(graph)[0] == ["a", "b", "c"]
    assert "hypernym (1)" in graph.network.notes[0]


def test_weights_add_change_and_remove_relations():
    network = network_of("a hypernym b", "a antonym c", "a synonym d")
    graph = Dictionary({"hypernym": 0.5, "antonym": 0}).map(network)
    assert words_and_edges(graph)[1] == [("a", "b", 0.5), ("a", "d", 1)]
    assert graph.network.notes == []


def test_a_misspelled_relation_is_refused():
    with pytest.raises(ConnoteError, match="Did you mean 'antonym'"):
        Dictionary({"antonim": -1}).map(network_of("a synonym b"))


def test_a_weight_has_a_limit():
    with pytest.raises(ValueError, match="from -1000 to 1000"):
        Dictionary({"antonym": -1e39})


def test_a_wordnet_becomes_pairs_of_words(wordnet):
    graph = Dictionary().map(wordnet)
    words, edges = words_and_edges(graph)
    names = [graph.edges.names[code] for code in graph.edges.name]
    assert {
        (*sorted(edge[:2]), edge[2], name) for edge, name in zip(edges, names, strict=True)
    } == {
        ("bad", "good", -1, "antonym"),
        ("fine", "good", 1, "synonym"),
        ("good", "superb", 1, "similar_to"),
        ("fine", "superb", 1, "similar_to"),
        ("bom", "good", 1, "translation"),
        ("bom", "fine", 1, "translation"),
        ("bad", "kötü", 1, "translation"),
    }
    assert len(edges) == 7
    assert "alone" in words


def test_too_many_pairs_are_refused_before_they_are_made(wordnet, monkeypatch):
    monkeypatch.setattr(dictionary, "MAX_EDGES", 5)
    with pytest.raises(ConnoteError, match="pairs, and the limit is 5"):
        Dictionary().map(wordnet)
