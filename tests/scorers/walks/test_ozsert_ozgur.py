"""The built-in experiment, against Figure 1 of the paper."""

import pytest

from connote.evaluation import read_experiment

FIGURE_1 = {
    "en-mono": (0.911, 0.897),
    "en-multi": (0.928, 0.923),
    "tr-mono": (0.845, 0.866),
    "tr-multi": (0.955, 0.950),
}
PUBLISHED = {
    f"{graph}-{time}": accuracy
    for graph, pair in FIGURE_1.items()
    for time, accuracy in zip(("hitting", "commute"), pair, strict=True)
}
STRICT = [f"{name}-strict" for name in PUBLISHED if "multi" in name]


@pytest.fixture(scope="module")
def report():
    return read_experiment("ozsert-ozgur").run()


def test_it_has_the_papers_rows_and_the_strict_ones():
    variants = read_experiment("ozsert-ozgur").variants
    assert {it.name: it.published for it in variants} == PUBLISHED | dict.fromkeys(STRICT)


@pytest.mark.real_data
@pytest.mark.parametrize("name", PUBLISHED)
def test_a_row_is_within_two_points_of_the_paper(report, name):
    assert report[name].measures.accuracy == pytest.approx(PUBLISHED[name], abs=0.02)


@pytest.mark.real_data
@pytest.mark.parametrize("name", STRICT)
def test_only_the_papers_protocol_lets_a_test_label_reach_the_seeds(report, name):
    language = name[:2]
    for strict, leaky in zip(
        report[name].runs, report[name.removesuffix("-strict")].runs, strict=True
    ):
        tested = set(strict.predictions.word)
        assert tested == set(leaky.predictions.word)
        assert {seed.language for seed in strict.seeds} == {language}
        assert tested.isdisjoint(seed.word for seed in strict.seeds)
        assert {seed.language for seed in leaky.seeds} == {"en", "tr"}


@pytest.mark.real_data
def test_kenet_works_in_balkanets_place():
    settings = {"balkanet.name": "kenet", "wndb.name": "kenet-english", "protocol.folds": 3}
    experiment = read_experiment("ozsert-ozgur", only=["tr-mono-hitting"], settings=settings)
    (row,) = experiment.run().rows
    assert len(row.predictions) > 5000
    assert row.measures.accuracy > 0.8
