from collections import Counter

import numpy as np
import pytest

from connote import Edges, Graph, NetworkBuilder, Nodes, Pipeline, language_of, read_recipe
from connote_seeders.model_labelled import ModelLabelled
from connote_seeders.own_words import own_words


@pytest.fixture(scope="module")
def graph():
    builder = NetworkBuilder("test", "en")
    for name, pos, gloss in [
        ("sort", "n", "a category of things"),
        ("gentle", "a", "having a tender nature"),
        ("other", "a", "unrated"),
    ]:
        concept = builder.concept(f"test:{name}", pos)
        builder.sense(builder.word("kind"), concept)
        builder.gloss(concept, gloss)
    return Graph(builder.build(), Nodes.of_words(np.arange(1)), Edges.join([]))


def test_a_words_senses_have_their_own_values(graph):
    seeds = ModelLabelled().seeds(graph, language_of("en"))
    found = {it.concept: it.polarity for it in seeds if it.word == "kind"}
    assert found == {"": "positive", "test:gentle": "positive", "test:sort": "neutral"}


@pytest.mark.parametrize(("code", "native"), [("tr", True), ("tr", False), ("nv", True)])
def test_only_some_languages_have_seeds_of_their_own(graph, code, native):
    seeds = list(ModelLabelled(native).seeds(graph, language_of(code)))
    counts = Counter(it.language for it in seeds)
    assert set(counts) == ({"en", "tr"} if (code, native) == ("tr", True) else {"en"})
    assert all(-1 <= it.value <= 1 for it in seeds)


@pytest.mark.real_data
def test_each_sense_is_one_concept_in_wordnet_3_0_and_3_1_alike():
    def senses(code):
        graph = Pipeline(read_recipe(code)).graph
        seeds = ModelLabelled().seeds(graph, language_of("en"))
        return [(it.word, it.value) for it in seeds if it.concept]

    assert len(in_3_0 := senses("es")) > 40_000
    assert in_3_0 == senses("en")


def test_an_own_word_moves_towards_its_senses_but_keeps_its_label():
    builder = NetworkBuilder("test", "en")
    concept = builder.concept("test:gentle", "a")
    builder.gloss(concept, "having a tender nature")
    listed = {it.polarity: it for it in own_words("de") if it.value in (0.4, 0.08, -0.64)}
    for word in builder.word("kind"), *(builder.word(it.word, "de") for it in listed.values()):
        builder.sense(word, concept)
    graph = Graph(builder.build(), Nodes.of_words(np.arange(1)), Edges.join([]))
    values = {
        it.word: it.value for it in ModelLabelled().seeds(graph, language_of("de")) if it.firm
    }
    assert values[listed["positive"].word] > 0.4
    assert 0.08 < values[listed["neutral"].word] < 0.25
    assert values[listed["negative"].word] == -0.64
