from collections import Counter

import attrs
import pytest

from connote import ConnoteError, NetworkBuilder, Seed, language_of
from connote_lexicons.mappers.dictionary import Dictionary
from connote_lexicons.sources.triples import Papel
from connote_seeders.sample import Sample

PORTUGUESE = language_of("pt")
POOL = [Seed(f"{sign}:{n}", sign, "pt") for sign in (1, -1, 0) for n in range(20)]


@attrs.frozen
class Listed:
    name = "listed"
    listed: list

    def seeds(self, graph, language):
        return self.listed


def draw(pool, words=None, **options):
    builder = NetworkBuilder("test", "pt")
    for word in words or [seed.word for seed in POOL]:
        builder.relate_words(builder.word(word), "synonym", builder.word("hub"))
    graph = Dictionary().map(builder.build())
    return list(Sample(pool and Listed(pool), **options).seeds(graph, PORTUGUESE))


def test_it_draws_four_of_each_class():
    drawn = draw(POOL)
    assert Counter(seed.value for seed in set(drawn)) == {1: 4, -1: 4, 0: 4}
    assert set(drawn) < set(POOL)


def test_a_draw_depends_on_the_seed_and_not_on_the_pools_order():
    assert draw(POOL, seed=3) == draw(POOL[::-1], seed=3) != draw(POOL, seed=4)


def test_a_larger_draw_contains_the_smaller():
    assert set(draw(POOL, per_class=3)) < set(draw(POOL, per_class=9))


def test_every_word_is_drawn_about_as_often():
    counts = Counter(it for seed in range(200) for it in draw(POOL, per_class=10, seed=seed))
    assert all(70 < counts[seed] < 130 for seed in POOL)  # four standard deviations


def test_words_outside_the_graph_or_of_two_classes_are_not_drawn():
    pool = [*POOL, Seed("1:0", -1, "pt", pos="n")]
    for seed in range(10):
        drawn = draw(pool, ["1:0", "1:1", "-1:5"], per_class=1, seed=seed)
        assert [it.word for it in drawn] == ["1:1", "-1:5"]


def test_a_class_that_is_too_small_is_named():
    with pytest.raises(ConnoteError, match="'listed' has 2 neutral words in the graph"):
        draw(POOL[:42])


def test_the_default_pool_says_that_it_is_model_labelled():
    drawn = draw(None, ["bom", "mau", "mesa"], per_class=1)
    assert [(it.word, it.value) for it in drawn] == [("bom", 1), ("mau", -1), ("mesa", 0)]
    assert {it.note for it in drawn} == {"model-labelled"}


@pytest.mark.real_data
def test_papel_has_enough_of_the_default_pool_for_the_experiment():
    graph = Dictionary().map(Papel().read(PORTUGUESE))
    assert len({it.word for it in Sample(per_class=64).seeds(graph, PORTUGUESE)}) == 192
