import pytest

from connote import SAME_CONCEPT, ConnoteError, NetworkBuilder, limits
from connote.model.network_builder import check_size, join


def wordnet(language, *senses):
    builder = NetworkBuilder(language, language)
    for word, concept in senses:
        builder.sense(builder.word(word), builder.concept(concept))
    return builder


def test_a_word_is_one_spelling_in_one_language():
    builder = NetworkBuilder("demo", "pt")
    spellings = ["pé", "pe\u0301", "Pé", "a\tb", "a b"]
    assert [builder.word(it) for it in spellings] == [0, 0, 1, 2, 2]
    assert builder.word("pé", "gl") == 3
    assert builder.build().vocabulary("pt") == {"pé": 0, "Pé": 1, "a b": 2}


def test_sizes_past_the_limits_are_refused():
    with pytest.raises(ConnoteError, match=r"demo: the word 'aaa.*limit"):
        NetworkBuilder("demo", "en").word("a" * (limits.MAX_WORD_LENGTH + 1))
    with pytest.raises(ConnoteError, match="the limits are"):
        check_size(2, limits.MAX_EDGES + 1)


def test_joining_merges_words_and_concepts_and_keeps_what_is_said_of_them():
    english = wordnet("en", ("good", "x:1"), ("bad", "x:2"))
    english.concept("x:2", "a")
    english.gloss(1, "not good")
    english.relate_senses((0, 0), "antonym", (1, 1))
    spanish = wordnet("es", ("malo", "x:2"))
    spanish.gloss(0, "no bueno")
    spanish.relate_words(0, "translation", spanish.word("bad", "en"), "a")
    spanish.relate_concepts(0, "antonym", spanish.concept("x:1"))

    network = join([english.build(), NetworkBuilder("empty", "en").build(), spanish.build()])

    assert network.words.spelling == ["good", "bad", "malo"]
    assert (network.concepts.id, network.concepts.pos.tolist()) == (["x:1", "x:2"], ["", "a"])
    senses, relations = network.senses, network.relations
    assert list(zip(senses.word, senses.concept, strict=True)) == [(0, 0), (1, 1), (2, 1)]
    assert [network.sources[it] for it in senses.source] == ["en", "en", "es"]
    assert relations.named("antonym").tolist() == [True, False, True]
    assert (relations.from_word.tolist(), relations.to_word.tolist()) == ([0, 2, -1], [1, 1, -1])
    assert relations.from_concept.tolist() == [0, -1, 1]
    assert relations.pos.tolist() == ["", "a", ""]
    assert (network.gloss(1, ["es"]), network.gloss(1, ["tr"])) == ("no bueno", "not good")
    assert network.gloss(0) == ""


def test_concepts_are_the_same_through_ids_that_have_no_words():
    builder = wordnet("en", ("one", "a:1"), ("uno", "b:1"), ("two", "a:2"))
    for first, second in [("a:1", "ili:1"), ("b:1", "ili:1"), ("a:2", "ili:2")]:
        builder.relate_concepts(builder.concept(first), SAME_CONCEPT, builder.concept(second))
    first, second = builder.build().same_concepts
    assert (first.tolist(), second.tolist()) == ([0], [1])
