import itertools
import random

import attrs
import numpy as np
import pytest

import connote
from connote import ConnoteError, Edges, Graph, NetworkBuilder, Nodes, Seeds
from connote_scorers.ternary.propagation import Ternary

RECIPE = """
language = "en"
lexicons = [{ name = "triples", path = "lexicon.txt" }]
mapper = "dictionary"
seeds = { name = "file", path = "seeds.tsv" }
scorer = "ternary"
"""
COUNTERS = ("positive_votes", "negative_votes", "neutral_votes")
OPPOSITES = {"positive": "negative", "negative": "positive"}


def graph_of(*edges, directed=False):
    first, second, weight = map(np.array, zip(*edges, strict=True))
    builder = NetworkBuilder("test", "en")
    words = np.array([builder.word(f"w{n}") for n in range(max(*first, *second) + 1)])
    return Graph(
        builder.build(), Nodes.of_words(words), Edges.of("", first, second, weight), directed
    )


def rows(graph, seeds, **options):
    """Each node's polarity, its positive, negative and neutral votes, and its iteration."""
    scores = Ternary(**options).score(graph, Seeds.at(seeds, seeds.values()))
    details = [scores.details[name].tolist() for name in (*COUNTERS, "iteration")]
    return list(zip(scores.polarity.tolist(), *details, strict=True))


@pytest.fixture
def build(tmp_path):
    def build(triples, seeds, **options):
        (tmp_path / "recipe.toml").write_text(RECIPE)
        (tmp_path / "lexicon.txt").write_text("\n".join(triples))
        (tmp_path / "seeds.tsv").write_text("".join(f"{word}\t{it}\n" for word, it in seeds))
        settings = {f"scorer.{name}": value for name, value in options.items()}
        lexicon = connote.build(tmp_path / "recipe.toml", settings=settings)
        return {word: (it.polarity, it.score, dict(it.details)) for word, it in lexicon.items()}

    return build


def random_case(seed):
    """Triples and seeds, of which none conflicts with another."""
    chance = random.Random(seed)
    pairs = chance.sample(list(itertools.combinations(range(30), 2)), 55)
    triples = [f"w{a} {chance.choice(['SYN', 'SYN', 'ANT'])} w{b}" for a, b in pairs]
    words = chance.sample(sorted({f"w{n}" for pair in pairs for n in pair}), 6)
    return chance, triples, list(zip(words, ["positive", "negative", "neutral"] * 2, strict=True))


def test_each_class_crosses_a_synonym_and_an_antonym():
    graph = graph_of((0, 3, 1), (0, 4, -1), (1, 5, 1), (1, 6, -1), (2, 7, 1), (2, 8, -1))
    labels = [row[0] for row in rows(graph, {0: 0.3, 1: -1, 2: 0})[3:]]
    assert labels == ["positive", "negative", "negative", "positive", "neutral", "neutral"]


def test_an_ambiguous_word_passes_on_the_iteration_and_no_vote():
    graph = graph_of((0, 2, 1), (1, 2, 1), (2, 3, 1), (4, 5, 1))
    assert rows(graph, {0: 1, 1: -1})[2:5] == [
        ("ambiguous", 1, 1, 0, 1),
        ("unknown", 0, 0, 0, 2),
        ("unknown", 0, 0, 0, -1),
    ]


def test_score_and_strength_are_shares_of_the_votes():
    graph = graph_of((0, 4, 1), (1, 4, 1), (2, 4, 1), (3, 4, 1), (0, 5, 1), (3, 5, 1))
    scores = Ternary().score(graph, Seeds.at(range(4), [1, 1, -1, 0]), np.array([5, 4]))
    assert scores.polarity.tolist() == ["ambiguous", "positive"]
    assert scores.score.tolist() == [0.5, 0.25]
    assert scores.details["strength"] == pytest.approx([np.nan, 0.5], nan_ok=True)


def test_in_the_queue_the_earlier_line_votes_on_the_later():
    lines = [(0, 1, 1), (0, 2, -1), (1, 2, 1)]
    assert rows(graph_of(*lines), {0: 1})[1:] == [
        ("positive", 1, 0, 0, 1),
        ("ambiguous", 1, 1, 0, 1),
    ]
    assert rows(graph_of(*lines[::-1]), {0: 1})[1:] == [
        ("ambiguous", 1, 1, 0, 1),
        ("negative", 0, 1, 0, 1),
    ]
    assert rows(graph_of(*lines), {0: 1}, order="level")[2] == ("negative", 0, 1, 0, 1)


def test_only_in_the_queue_can_a_seed_lose_its_label():
    graph, seeds = graph_of((0, 2, 1), (1, 2, 1)), {0: 1, 1: 1, 2: -1}
    assert rows(graph, seeds)[2] == ("positive", 2, 1, 0, 0)
    assert rows(graph, seeds, order="level")[2] == ("negative", 0, 1, 0, 0)


def test_decay_weighs_a_vote_by_its_voters_iteration():
    graph = graph_of((0, 1, 1), (0, 2, -1), (1, 2, 1), (2, 3, 1), (3, 4, 1))
    assert rows(graph, {0: 1}, decay=0.5)[2:] == [
        ("negative", 0.5, 1, 0, 1),
        ("negative", 0, 0.5, 0, 2),
        ("negative", 0, 0.25, 0, 3),
    ]


def test_decay_never_wears_a_label_away():
    chain = graph_of(*((n, n + 1, 1) for n in range(500)))
    assert rows(chain, {0: 1}, decay=0.01)[-1][0] == "positive"


def test_ten_votes_of_a_tenth_tie_with_one():
    graph = graph_of(*[(0, 2, 0.1)] * 10, (1, 2, 1), (2, 3, 1))
    scores = Ternary().score(graph, Seeds.at([0, 1], [1, -1]))
    assert scores.polarity[2:].tolist() == ["ambiguous", "unknown"]
    assert scores.score[2] == 0


def test_a_heavy_seed_outvotes_light_ones():
    seeds = attrs.evolve(Seeds.at(range(3), [1, 1, -1]), weights=np.array([1, 1, 10.0]))
    scores = Ternary().score(graph_of((0, 3, 1), (1, 3, 1), (2, 3, 1)), seeds)
    assert scores.score[3] == pytest.approx(-8 / 12)


def test_votes_follow_a_directed_edge_one_way():
    graph = graph_of((0, 1, 1), (2, 0, 1), directed=True)
    assert [row[0] for row in rows(graph, {0: 1})] == ["positive", "positive", "unknown"]


@pytest.mark.parametrize("seed", range(5))
def test_a_cut_off_drops_the_far_words_and_changes_no_other(build, seed):
    _, triples, seeds = random_case(seed)
    whole, cut = build(triples, seeds), build(triples, seeds, max_iteration=1)
    near = {word for word, (_, _, details) in whole.items() if details["iteration"] in (0, 1)}
    assert {word: cut[word] for word in near} == {word: whole[word] for word in near}
    assert {cut[word][0] for word in whole.keys() - near} == {"unknown"}


@pytest.mark.parametrize("seed", range(15))
def test_by_levels_the_order_of_lines_and_seeds_changes_no_row(build, seed):
    chance, triples, seeds = random_case(seed)
    before = build(triples, seeds, order="level", decay=0.7)
    chance.shuffle(triples)
    chance.shuffle(seeds)
    assert build(triples, seeds, order="level", decay=0.7) == before


@pytest.mark.parametrize("order", ["queue", "level"])
@pytest.mark.parametrize("seed", range(10))
def test_swapping_the_seeds_mirrors_the_result(build, seed, order):
    _, triples, seeds = random_case(seed)
    swapped = build(triples, [(word, OPPOSITES.get(it, it)) for word, it in seeds], order=order)
    for word, (polarity, score, details) in build(triples, seeds, order=order).items():
        details |= {COUNTERS[0]: details[COUNTERS[1]], COUNTERS[1]: details[COUNTERS[0]]}
        assert swapped[word] == (OPPOSITES.get(polarity, polarity), score and -score, details)


@pytest.mark.parametrize(
    "option", [{"decay": 0}, {"decay": 1.5}, {"max_iteration": -1}, {"order": "stack"}]
)
def test_an_option_past_its_limit_is_named(build, option):
    with pytest.raises(ConnoteError, match=next(iter(option))):
        build(["a SYN b"], [("a", "positive"), ("b", "negative")], **option)


@pytest.mark.parametrize("mapper", ["dictionary", "word-pairs", "senses"])
def test_it_labels_a_wordnet_under_every_mapper(tmp_path, mapper):
    senses = [(1, "good"), (1, "fine"), (2, "fine"), (2, "neat"), (3, "bad"), (3, "poor")]
    (tmp_path / "lexicon.txt").write_text("".join(f"{n:08}-a\tlemma\t{it}\n" for n, it in senses))
    (tmp_path / "seeds.tsv").write_text("good\tpositive\nbad\tnegative\n")
    (tmp_path / "recipe.toml").write_text(RECIPE.replace('"triples"', '"omw"'))
    lexicon = connote.build(tmp_path / "recipe.toml", settings={"mapper.name": mapper})
    assert (lexicon["neat"].polarity, lexicon["poor"].polarity) == ("positive", "negative")


def test_an_account_follows_the_winning_votes_back_to_their_seeds():
    # Seeds 0 and 1 outvote seed 2 on node 4, which is an antonym of 5. Seed 3 is neutral.
    graph = graph_of((0, 4, 3), (1, 4, 1), (2, 4, 1), (4, 5, -3), (3, 6, 1), (6, 5, 1))
    account = Ternary().explain(graph, Seeds.at(range(4), [1, 1, -1, 0]), 5)
    assert account.contributions == pytest.approx({0: -9 / 16, 1: -3 / 16, 3: 0})
    assert account.paths == {0: [5, 4, 0], 1: [5, 4, 1], 3: [5, 6, 3]}
    assert account.summary == (
        "Reached at iteration 2. Its votes are 0 positive, 3 negative, 1 neutral: "
        "negative wins with 75%."
    )


@pytest.mark.parametrize(
    ("node", "words"), [(2, "a tie"), (3, "only through ambiguous"), (4, "No seed's votes reach")]
)
def test_an_account_says_why_a_word_has_no_label(node, words):
    graph = graph_of((0, 2, 1), (1, 2, 1), (2, 3, 1), (4, 5, 1))
    assert words in Ternary().explain(graph, Seeds.at([0, 1], [1, -1]), node).summary


@pytest.mark.parametrize("order", ["queue", "level"])
def test_contributions_add_up_to_the_score_along_real_edges(order):
    chance = random.Random(1)
    edges = [(*chance.sample(range(40), 2), chance.choice([1, 0.3, -1])) for _ in range(90)]
    graph, joined = graph_of(*edges), {frozenset(edge[:2]) for edge in edges}
    scorer, seeds = Ternary(order, decay=0.8), Seeds.at(range(9), [1, -1, 0] * 3)
    for node, score in enumerate(np.nan_to_num(scorer.score(graph, seeds).score)):
        account = scorer.explain(graph, seeds, node)
        assert sum(account.contributions.values()) == pytest.approx(score, abs=1e-6)
        for seed, path in account.paths.items():
            assert (path[0], path[-1]) == (node, seed)
            assert set(map(frozenset, itertools.pairwise(path))) <= joined
