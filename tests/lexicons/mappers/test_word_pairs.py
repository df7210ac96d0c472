import numpy as np
import pytest

from connote import SAME_CONCEPT, ConnoteError, NetworkBuilder, language_of
from connote_lexicons.mappers.word_pairs import WordPairs


@pytest.fixture
def builder():
    return NetworkBuilder("toy", "en")


def synset(builder, id, pos, words, language=None):
    concept = builder.concept(f"toy:{id}", pos)
    for word in words.split():
        builder.sense(builder.word(word, language), concept)
    return concept


def names(graph):
    spellings = graph.network.spellings(graph.nodes.word.tolist())
    return [f"{word}.{pos}" for word, pos in zip(spellings, graph.nodes.pos, strict=True)]


def weights(builder, **options):
    graph = WordPairs(**options).map(builder.build())
    name, matrix = names(graph), graph.matrix.toarray()
    pairs = zip(*np.triu(matrix).nonzero(), strict=True)
    return {" ".join(sorted((name[i], name[j]))): matrix[i, j] for i, j in pairs}


def test_a_node_is_a_word_in_one_part_of_speech(builder):
    synset(builder, 1, "n", "fine penalty")
    synset(builder, 2, "a", "fine")
    synset(builder, 3, "a", "fine")
    assert names(WordPairs().map(builder.build())) == ["fine.a", "fine.n", "penalty.n"]


def test_the_weight_counts_the_relations(builder):
    first = synset(builder, 1, "a", "glad happy")
    synset(builder, 2, "a", "glad happy")
    third = synset(builder, 3, "a", "happy merry")
    builder.relate_concepts(first, "similar_to", third)
    assert weights(builder) == {"glad.a happy.a": 3, "glad.a merry.a": 1, "happy.a merry.a": 2}


def test_what_is_stated_twice_or_both_ways_counts_once(builder):
    joy, joyful = synset(builder, 1, "n", "joy delight"), synset(builder, 2, "a", "joyful")
    synset(builder, 1, "n", "joy")
    senses = (builder.word("joy"), joy), (builder.word("joyful"), joyful)
    for order in (1, -1):
        builder.relate_senses(senses[::order][0], "derivation", senses[::order][1])
        builder.relate_concepts((joy, joyful)[::order][0], "also_see", (joy, joyful)[::order][1])
    assert weights(builder) == {"delight.n joy.n": 1, "joy.n joyful.a": 2, "delight.n joyful.a": 1}


def test_only_the_papers_relations_count_unless_weighted(builder):
    good, bad = synset(builder, 1, "a", "good fine"), synset(builder, 2, "a", "bad")
    builder.relate_senses((builder.word("good"), good), "antonym", (builder.word("bad"), bad))
    assert weights(builder) == {"fine.a good.a": 1}
    assert weights(builder, weights={"antonym": -2, "synonym": 0}) == {"bad.a good.a": -2}
    with pytest.raises(ConnoteError, match="Did you mean 'antonym'"):
        weights(builder, weights={"antonyms": -1})


@pytest.fixture
def two_wordnets(builder):
    """*iyi* reaches *good* through an interlingual id, and *hoş* shares the id of *nice*."""
    good, nice = synset(builder, 1, "a", "good"), synset(builder, 2, "a", "nice")
    builder.relate_concepts(good, "similar_to", nice)
    synset(builder, 2, "a", "hoş", "tr")
    for concept in (good, synset(builder, 3, "a", "iyi güzel", "tr")):
        builder.relate_concepts(concept, SAME_CONCEPT, builder.concept("ili:i1"))
    return builder


def test_languages_are_joined_only_where_they_share_a_concept(two_wordnets):
    pairs = ["good.a nice.a", "güzel.a iyi.a", "good.a iyi.a", "good.a güzel.a", "hoş.a nice.a"]
    assert weights(two_wordnets) == dict.fromkeys(pairs, 1)
    assert weights(two_wordnets, weights={"translation": 0}) == dict.fromkeys(pairs[:2], 1)


def test_a_monolingual_graph_keeps_the_whole_network(two_wordnets):
    turkish = (language_of("tr"),)
    assert weights(two_wordnets, languages=turkish) == {"güzel.a iyi.a": 1}
    graph = WordPairs(turkish).map(two_wordnets.build())
    assert names(graph) == ["hoş.a", "iyi.a", "güzel.a"]
    assert "good" in graph.network.vocabulary("en")


def test_a_dictionary_alone(builder):
    good, fine, bom = builder.word("good"), builder.word("fine"), builder.word("bom", "pt")
    builder.relate_words(good, "synonym", fine)
    builder.relate_words(fine, "synonym", good)
    builder.relate_words(good, "synonym", good)
    builder.relate_words(bom, "translation", good)
    assert weights(builder) == {"fine. good.": 1, "bom. good.": 1}


def test_a_dictionary_reaches_the_stated_part_of_speech_or_else_all(builder):
    synset(builder, 1, "n", "fine")
    synset(builder, 2, "a", "fine")
    builder.relate_words(builder.word("fine"), "synonym", builder.word("good"), "a")
    builder.relate_words(builder.word("fine"), "synonym", builder.word("okay"))
    assert weights(builder) == {"fine.a good.a": 1, "fine.a okay.": 1, "fine.n okay.": 1}


def test_an_empty_network_gives_an_empty_graph(builder):
    assert len(WordPairs().map(builder.build())) == 0


def test_too_many_pairs_are_refused_before_they_are_made(builder):
    synset(builder, 1, "n", " ".join(map(str, range(30_000))))
    with pytest.raises(ConnoteError, match="900,000,000 pairs"):
        weights(builder)
