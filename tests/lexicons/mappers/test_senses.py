import numpy as np
import pytest

from connote import ConnoteError, NetworkBuilder
from connote_lexicons.mappers.senses import Senses


class Wordnet:
    """A few concepts, each named by its first English word."""

    def __init__(self):
        self.builder = NetworkBuilder("test", "en")

    def add(self, english, gloss="", pos="n", es="", **relations):
        concept = self.builder.concept(f"test:{english.split(',')[0]}", pos)
        for language, words in (("en", english), ("es", es)):
            for word in filter(None, words.split(",")):
                self.builder.sense(self.builder.word(word, language), concept)
        self.builder.gloss(concept, gloss)
        for name, other in relations.items():
            self.builder.relate_concepts(concept, name, self.builder.concept(f"test:{other}"))

    def map(self, **options):
        self.graph = Senses(**options).map(self.builder.build())

    def node(self, name):
        network = self.graph.network
        if name.startswith("test:"):
            return self.graph.concept_nodes[network.concept_numbers[name]]
        return network.words.spelling.index(name)

    def weight(self, first, second):
        return self.graph.matrix[self.node(first), self.node(second)]

    def marked(self, mark):
        words = self.graph.nodes.word[self.graph.marks[mark]]
        return set(self.graph.network.spellings(words[words >= 0].tolist()))


@pytest.fixture
def wordnet():
    return Wordnet()


def test_a_word_reaches_its_synonym_only_through_their_concept(wordnet):
    wordnet.add("glad,merry", antonym="sad")
    wordnet.add("sad", antonym="glad")
    wordnet.map()
    assert wordnet.weight("glad", "merry") == 0 < wordnet.weight("merry", "test:glad")
    assert wordnet.weight("test:glad", "test:sad") == -1  # stated twice, counted once


def test_a_cognate_sense_outweighs_another(wordnet):
    wordnet.add("cruelty", es="crueldad")
    wordnet.add("harshness", es="crueldad")
    wordnet.map()
    assert wordnet.weight("crueldad", "test:cruelty") > wordnet.weight("crueldad", "test:harshness")


def test_a_gloss_denies_to_the_end_of_the_clause(wordnet):
    for word in ("joy", "hope", "pain", "the"):
        wordnet.add(word)
    wordnet.add("bleak", "without joy or hope; the cause of pains")
    wordnet.map()
    found = [np.sign(wordnet.weight("test:bleak", it)) for it in ("joy", "hope", "pain", "the")]
    assert found == [-1, -1, 1, 0]


def test_a_turkish_gloss_denies_the_words_before(wordnet):
    builder = wordnet.builder
    for word in ("yarar", "sağlamak"):
        builder.word(word, "tr")
    builder.gloss(builder.concept("test:boş"), "Yarar sağlamayan", "tr")
    wordnet.map()
    assert wordnet.weight("test:boş", "yarar") < 0


def test_stems_join_and_negating_affixes_invert(wordnet):
    for word in ("delight", "delighted", "deliver", "fair", "unfair", "purpose", "purposeless"):
        wordnet.add(word)
    wordnet.map()
    assert wordnet.weight("delight", "deliver") == 0 < wordnet.weight("delight", "delighted")
    assert wordnet.weight("fair", "unfair") < 0
    assert wordnet.weight("purpose", "purposeless") < 0


@pytest.fixture
def people(wordnet):
    wordnet.add("person", "a human being", es="persona")
    wordnet.add("inhabitant", hypernym="person")
    wordnet.add("Utopian", hypernym="inhabitant", es="utopiano,utopazo")
    wordnet.add("utie", "offensive term for a Utopian", hypernym="Utopian", es="utopiano,utito")
    wordnet.add("Utopic", "of the Utopians", pos="a", es="utópico")
    wordnet.add("atheist", hypernym="person", es="descreyente")
    wordnet.add("tyrant", hypernym="person", es="tirano")
    wordnet.add("Nero", "a tyrant", instance="tyrant", es="Nerón")
    wordnet.add("integer")
    wordnet.add("seven", hypernym="integer", es="siete")
    return wordnet


def test_who_people_are_is_marked_in_every_language(people):
    people.map()
    english = {"Utopian", "Utopic", "atheist", "Nero"}
    spanish = {"utopiano", "utopazo", "utópico", "descreyente", "Nerón"}
    assert people.marked("identity") == english | spanish
    assert people.marked("slur") == {"utie", "utito"}
    assert people.marked("number") == {"integer", "seven", "siete"}


def test_identity_passes_nothing_on_unless_asked(people):
    people.map()
    assert not people.graph.matrix[people.graph.marks["identity"]].count_nonzero()
    people.map(cut_identity=False)
    assert people.weight("test:Nero", "tyrant") > 0


def test_weights_can_be_changed_and_must_exist(people):
    people.map(weights={"hypernym": 0})
    assert people.weight("test:tyrant", "test:person") == 0
    with pytest.raises(ConnoteError, match="Did you mean 'hypernym'"):
        people.map(weights={"hypernim": 1})
