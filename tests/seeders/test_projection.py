import attrs
import pytest

from connote import SAME_CONCEPT, ConnoteError, NetworkBuilder, Polarity, Seed, language_of
from connote_lexicons.mappers.word_pairs import WordPairs
from connote_seeders.paradigm import Paradigm
from connote_seeders.projection import Projection

TURKISH = language_of("tr")
CONCEPTS = [
    ("a", "good fine", "iyi güzel"),
    ("n", "fine penalty", "ceza"),
    ("a", "bad", "kötü fena"),
    ("r", "awfully", "fena"),
]


@attrs.frozen
class Given:
    name = "given"
    given: tuple[Seed, ...]

    def seeds(self, graph, language):
        return self.given


@pytest.fixture(scope="module")
def graph():
    """Only Turkish words are nodes. The two wordnets meet in interlingual ids."""
    builder = NetworkBuilder("toy", "en")
    for number, (pos, *members) in enumerate(CONCEPTS):
        for language, words in zip(("en", "tr"), members, strict=True):
            concept = builder.concept(f"{language}:{number}", pos)
            builder.relate_concepts(concept, SAME_CONCEPT, builder.concept(f"ili:{number}"))
            for word in words.split():
                builder.sense(builder.word(word, language), concept)
    builder.sense(builder.word("bueno", "es"), builder.concept("en:0"))
    builder.relate_words(builder.word("hoş", "tr"), "translation", builder.word("nice"))
    return WordPairs((TURKISH,)).map(builder.build())


def values(graph, *given, **options):
    seeds = Projection(Given(given), **options).seeds(graph, TURKISH)
    return {(seed.word, seed.pos): seed.value for seed in seeds}


def test_labels_cross_concepts_and_translations_that_the_graph_lacks(graph):
    assert Projection(Paradigm()).seeds(graph, TURKISH) == [
        Seed("fena", -1, "tr", pos="a", note="negative: bad"),
        Seed("güzel", 1, "tr", pos="a", note="positive: good"),
        Seed("hoş", 1, "tr", note="positive: nice"),
        Seed("iyi", 1, "tr", pos="a", note="positive: good"),
        Seed("kötü", -1, "tr", pos="a", note="negative: bad"),
    ]


def test_a_seed_keeps_to_its_part_of_speech_in_any_case(graph):
    assert values(graph, Seed("FINE", -1, "en", pos="n")) == {("ceza", "n"): -1}


def test_a_word_reached_from_both_classes_is_only_a_candidate(graph):
    given = Seed("bad", -1, "en"), Seed("awfully", 1, "en"), Seed("fine", 1, "en")
    seeder = Projection(Given((*given, Seed("penalty", -1, "en"))))
    dropped = [it for it in seeder.candidates(graph, TURKISH) if it.polarity == "ambiguous"]
    assert [(it.word, it.note) for it in dropped] == [
        ("ceza", "both classes; positive: fine; negative: penalty"),
        ("fena", "both classes; negative: bad"),
        ("fena", "both classes; positive: awfully"),
    ]
    assert [it.word for it in seeder.seeds(graph, TURKISH)] == ["güzel", "iyi", "kötü"]


def test_a_concepts_own_seed_overrules_its_words(graph):
    seeds = Seed("fine", 0.5, "en"), Seed("fine", -0.75, "en", concept="en:1")
    assert values(graph, *seeds) == {("ceza", "n"): -0.75, ("güzel", "a"): 0.5, ("iyi", "a"): 0.5}


def test_graded_values_are_averaged_by_weight(graph):
    faint = Seed("fine", 0.1, "en", polarity=Polarity.NEUTRAL, pos="a", weight=3)
    seed = Projection(Given((Seed("good", 0.5, "en"), faint))).seeds(graph, TURKISH)[0]
    assert (seed.value, seed.polarity, seed.weight) == (pytest.approx(0.2), "neutral", 2)


def test_any_language_projects_into_any_other(graph):
    assert values(graph, Seed("iyi", 1, "tr"), into=language_of("es")) == {("bueno", "a"): 1}


def test_the_languages_own_seeds_stand_and_the_rest_stay_if_asked(graph):
    seeds = Seed("bad", -1, "en"), Seed("fena", 0.5, "tr")
    assert values(graph, *seeds) == {("fena", ""): 0.5, ("kötü", "a"): -1}
    assert values(graph, *seeds, keep=True) == values(graph, *seeds) | {("bad", ""): -1}


def test_a_language_with_no_link_is_an_error(graph):
    with pytest.raises(ConnoteError, match=r"No seed of 'paradigm'.* Italian"):
        Projection(Paradigm()).seeds(graph, language_of("it"))
