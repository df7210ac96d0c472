"""Both walks, against dense calculations that share no code with them."""

from contextlib import nullcontext
from itertools import pairwise

import numpy as np
import pytest

from connote import ConnoteError, Edges, Graph, NetworkBuilder, Nodes, Seeds, progress, read_recipe
from connote_scorers.walks import round_trips
from connote_scorers.walks.commute_time import CommuteTime
from connote_scorers.walks.hitting_time import HittingTime

both = pytest.mark.parametrize("scorer", [HittingTime, CommuteTime])
on_random_graphs = pytest.mark.parametrize(
    ("draw", "directed"), [(draw, draw % 3 == 2) for draw in range(9)]
)


def graph_of(size, edges, directed=False):
    builder = NetworkBuilder("toy", "en")
    words = np.array([builder.word(f"w{node}") for node in range(size)])
    first, second, weight = np.array(edges, float).reshape(-1, 3).T
    edges = Edges.of("link", first, second, weight)
    return Graph(builder.build(), Nodes.of_words(words), edges, directed)


def random_case(draw, directed):
    """Three components and three isolated nodes, with parallel edges, loops and negative edges.

    The first component has seeds of all classes, the second a positive one, the third none.
    """
    rng = np.random.default_rng(draw)
    edges = [
        (*rng.integers(low, high, 2), rng.choice([-1, 0.25, 0.5, 1, 1, 3, 8]))
        for low, high in pairwise([0, 12, 18, 22])
        for _ in range(3 * (high - low))
    ]
    weights = np.zeros((25, 25))
    for first, second, weight in edges:
        weights[first, second] += weight
        weights[second, first] += 0 if directed else weight
    weights = weights.clip(0)
    totals = weights.sum(axis=1, keepdims=True)
    chances = np.where(totals > 0, weights / totals.clip(1e-9), np.eye(25))
    seeds = Seeds.at([0, 1, 2, 3, 4, 12, 24], [1, 0.3, -1, -0.6, 0, 1, -1])
    classes = {"time_to_positive": [0, 1, 12], "time_to_negative": [2, 3, 24]}
    return graph_of(25, edges, directed), seeds, chances, classes


def hitting_times(chances, targets, steps):
    """The sum over t < T of the chance that no target has been met in t steps."""
    free = np.diag(~np.isin(np.arange(len(chances)), targets)) * 1.0
    return sum(np.linalg.matrix_power(free @ chances, t) @ free.sum(1) for t in range(steps))


def commute_times(chances, targets, steps):
    """Each node's mean and variance, from the chain over (node, has met a target)."""
    size = len(chances)
    is_target = np.isin(np.arange(size), targets)
    chain = np.block([[chances * ~is_target, chances * is_target], [0 * chances, chances]])
    moments = np.zeros((2, size))
    for home in np.flatnonzero(~is_target):
        going = np.eye(2 * size)[home]
        for t in range(steps):
            moments[:, home] += going.sum() * np.array([1, 2 * t + 1])
            going = going @ chain
            going[size + home] = 0
    return moments[0], (moments[1] - moments[0] ** 2).clip(0)


@on_random_graphs
@pytest.mark.parametrize("steps", [1, 4, 15])
def test_hitting_time_equals_a_dense_calculation(draw, directed, steps):
    graph, seeds, chances, classes = random_case(draw, directed)
    scores = HittingTime(steps=steps).score(graph, seeds)
    expected = {name: hitting_times(chances, nodes, steps) for name, nodes in classes.items()}
    for name, times in expected.items():
        assert scores.details[name] == pytest.approx(times, abs=1e-9)
    positive, negative = expected.values()
    known = np.minimum(positive, negative) < steps - 1e-11
    assert np.array_equal(scores.polarity != "unknown", known)
    score = (negative - positive) / (negative + positive)
    assert scores.score[known] == pytest.approx(score[known], abs=1e-9)


@on_random_graphs
@pytest.mark.parametrize("steps", [3, 6, 15])
def test_commute_time_is_within_sampling_error_of_the_exact_value(draw, directed, steps):
    graph, seeds, chances, classes = random_case(draw, directed)
    walks = 10_000
    scores = CommuteTime(walks=walks, steps=steps, seed=draw).score(graph, seeds)
    for name, targets in classes.items():
        mean, variance = commute_times(chances, targets, steps)
        # The second term is for trips so rare that their count is far from normal.
        allowed = 4.5 * np.sqrt(variance / walks) + 2 * steps / walks * (variance > 1e-9) + 1e-9
        assert (np.abs(scores.details[name] - mean) <= allowed).all()


def test_commute_time_varies_as_much_as_independent_walks_would():
    graph, seeds, chances, classes = random_case(0, False)
    mean, variance = commute_times(chances, classes["time_to_positive"], 15)
    samples = [CommuteTime(seed=seed).score(graph, seeds) for seed in range(100)]
    errors = np.array([it.details["time_to_positive"] for it in samples]) - mean
    varies = variance > 0.5
    assert (errors[:, varies] ** 2 / (variance[varies] / 1000)).mean() == pytest.approx(1, abs=0.15)


def test_times_worked_on_paper():
    # From 0, a step goes to the positive leaf 1 with chance 3/4, and the next comes back.
    graph, seeds = graph_of(3, [(0, 1, 3), (0, 2, 1)]), Seeds.at([1, 2], [1, -1])
    hitting = HittingTime(steps=3).score(graph, seeds).details
    assert hitting["time_to_positive"][0] == 0.75 * 1 + 0.25 * 3
    commute = CommuteTime(steps=3, walks=100_000).score(graph, seeds).details
    assert commute["time_to_positive"][0] == pytest.approx(0.75 * 2 + 0.25 * 3, abs=0.01)
    assert commute["time_to_negative"][0] == pytest.approx(0.25 * 2 + 0.75 * 3, abs=0.01)


@both
def test_a_score_does_not_depend_on_which_others_are_asked(scorer):
    graph, seeds, *_ = random_case(1, False)
    whole, asked = scorer().score(graph, seeds), np.array([9, 23, 5, 0, 9])
    np.testing.assert_array_equal(scorer().score(graph, seeds, asked).score, whole.score[asked])
    assert len(scorer().score(graph, seeds, asked[:0])) == 0


def test_threads_and_the_size_of_their_tasks_change_nothing(monkeypatch):
    graph, seeds, *_ = random_case(1, False)
    monkeypatch.setattr(round_trips, "THREADS", 1)
    alone = CommuteTime().score(graph, seeds)
    monkeypatch.setattr(round_trips, "THREADS", 5)
    monkeypatch.setattr(round_trips, "_STEPS_PER_TASK", 1)
    np.testing.assert_array_equal(CommuteTime().score(graph, seeds).score, alone.score)


@both
@pytest.mark.parametrize("ties", ["unknown", "positive"])
def test_a_word_that_meets_no_seed(scorer, ties):
    graph, seeds = graph_of(4, [(0, 1, 1), (1, 2, -1)]), Seeds.at([0, 1], [1, -1])
    assert scorer(ties=ties).score(graph, seeds).polarity.tolist()[1:] == ["negative", ties, ties]


@pytest.mark.parametrize(("ties", "label"), [("unknown", "ambiguous"), ("positive", "positive")])
def test_a_word_midway_ties(ties, label):
    weights = [0.1, 0.7, 0.3]
    edges = [(0, leaf, weight) for leaf, weight in enumerate(weights + weights[::-1], 1)]
    seeds = Seeds.at(range(1, 7), [1, 1, 1, -1, -1, -1])
    scores = HittingTime(ties=ties).score(graph_of(7, edges), seeds)
    assert (scores.polarity[0], scores.score[0]) == (label, 0)


@both
@pytest.mark.parametrize("directed", [False, True])
def test_an_explanation_adds_up_to_the_score_along_possible_steps(scorer, directed):
    graph, seeds, chances, classes = random_case(4, directed)
    scores = scorer().score(graph, seeds)
    for node in range(len(graph)):
        account = scorer().explain(graph, seeds, node)
        total = sum(account.contributions.values())
        assert total == pytest.approx(np.nan_to_num(scores.score[node]), abs=1e-9)
        for name, times in scores.details.items():
            assert f"{times[node]:.2f}" in account.summary, name
        for seed, share in account.contributions.items():
            path = account.paths[seed]
            alike = classes["time_to_positive" if share > 0 else "time_to_negative"]
            assert [step for step in path if step in alike] == [seed]
            assert (path[0], path[-1]) == (node, seed)
            assert all(chances[step] > 0 for step in pairwise(path))


@both
def test_a_seed_behind_another_of_its_class_earns_nothing(scorer):
    graph = graph_of(4, [(0, 1, 1), (1, 2, 1), (0, 3, 1)])
    account = scorer().explain(graph, Seeds.at([1, 2, 3], [1, 1, -1]), 0)
    assert set(account.contributions) == {1, 3}


@both
def test_progress_reaches_its_total(scorer):
    totals, amounts = [], []

    def display(description, total):
        totals.append(total)
        return nullcontext(amounts.append)

    with progress.shown_by(display):
        scorer().score(*random_case(0, False)[:2])
    assert totals == [sum(amounts)]


@pytest.mark.parametrize(
    ("name", "option", "value"),
    [
        ("hitting-time", "steps", 0),
        ("hitting-time", "steps", 1001),
        ("commute-time", "steps", 1001),
        ("commute-time", "walks", 0),
        ("commute-time", "walks", 10**6 + 1),
        ("commute-time", "seed", -1),
    ],
)
def test_options_past_their_limits_are_refused(name, option, value):
    with pytest.raises(ConnoteError, match=f"'{option}' must be"):
        read_recipe("en", scorer=name, settings={f"scorer.{option}": value})


def test_hours_of_walking_are_refused():
    star = graph_of(600, [(0, leaf, 1) for leaf in range(1, 600)])
    with pytest.raises(ConnoteError, match="Lower `walks` or `steps`"):
        CommuteTime(walks=10**6, steps=1000).score(star, Seeds.at([1, 2], [1, -1]))
