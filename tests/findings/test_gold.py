import numpy as np
import pytest

from connote_findings import shares
from connote_findings.report import report

P, N = "positive", "negative"


def positive(figures):
    return figures["corrected_shares"]["positive"]


def test_agreement_and_correction_as_on_paper(scored, figures):
    # Of 80 called positive, 20 were checked and 15 were so. Of 20 called negative, 1 of 10 wasn't.
    label = [P] * 15 + [N] * 5 + [""] * 60 + [P] + [N] * 9 + ["NA"] * 10
    found = figures(scored(score=[0.5] * 80 + [-0.5] * 20, label=label), "--gold", "label")
    assert positive(found["all"])["share"] == pytest.approx(0.8 * 15 / 20 + 0.2 * 1 / 10)
    agreement = found["agreement"]
    assert (agreement["labelled"], agreement["accuracy"]) == (30, 0.8)
    assert agreement["kappa"] == pytest.approx((0.8 - 460 / 900) / (1 - 460 / 900))
    assert agreement["confusion"][N] == {P: 5, "neutral": 0, N: 9, "unknown": 0}
    assert "Tenenbein" in found["methods"]


def test_ratings_need_their_scale_and_few_labels_correct_nothing(scored, figures, connote_command):
    path = scored(score=[0.5, -0.5, 0.5], stars=[5, 1, 2])
    status, _, err = connote_command("report", path, "--gold", "stars")
    assert (status, "--scale" in err) == (2, True)
    found = figures(path, "--gold", "stars", "--scale", "1..5")
    assert found["agreement"]["accuracy"] == pytest.approx(2 / 3)
    assert "corrected_shares" not in found["all"]


def test_as_many_labels_from_a_small_group_as_from_a_large_are_weighted(scored, monkeypatch):
    monkeypatch.setattr(shares, "_DRAWS", 500)
    random, truth, found = np.random.default_rng(0), 0.9 * 0.8 + 0.1 * 0.1, []
    is_large, is_labelled = np.arange(600) < 540, abs(np.arange(600) - 539.5) < 50
    for _ in range(60):
        is_positive = random.random(600) < np.where(is_large, 0.8, 0.1)
        score = np.where(is_positive ^ (random.random(600) < 0.3), 0.5, -0.5)
        label = np.where(is_labelled, np.where(is_positive, P, N), "")
        figures = report(scored(g=is_large, score=score, label=label), by="g", gold="label").figures
        found.append(positive(figures["all"]))
    assert np.mean([it["share"] for it in found]) == pytest.approx(truth, abs=0.02)
    assert np.mean([it["interval"][0] < truth < it["interval"][1] for it in found]) > 0.88
    assert "weighted to the groups" in figures["methods"]


def test_labels_on_the_first_rows_correct_only_their_period(scored, figures, connote_command):
    month, label = ["2024-01"] * 50 + ["2024-02"] * 50, [P, N] * 20 + [""] * 60
    arguments = scored(score=[0.5, -0.5] * 50, m=month, label=label), "--time=m", "--gold=label"
    found = figures(*arguments)
    corrected = ["corrected_shares" in it for it in (found["all"], *found["periods"])]
    assert corrected == [False, True, False]
    assert "miss whole periods" in connote_command("report", *arguments, "--html=-").out


def test_agreement_is_weighted_to_the_groups_sizes(scored, figures):
    # 45 of 50 are right in a group of 900, and 10 of 50 in one of 100.
    label = [P] * 45 + [N] * 5 + [""] * 850 + [P] * 10 + [N] * 40 + [""] * 50
    path = scored(g="a" * 900 + "b" * 100, score=[0.5] * 1000, label=label)
    found = figures(path, "--by=g", "--gold=label")
    assert found["agreement"]["accuracy"] == pytest.approx(0.9 * 0.9 + 0.1 * 0.2)
    assert "83.0%" in found["methods"]
    assert "kappa" in found["methods"]


def test_as_many_labels_for_a_rare_polarity_as_for_a_common_one_are_weighted(scored, figures):
    label = [P] * 45 + [N] * 5 + [""] * 850 + [N] * 10 + [P] * 40 + [""] * 50
    found = figures(scored(score=[0.5] * 900 + [-0.5] * 100, label=label), "--gold=label")
    assert found["agreement"]["accuracy"] == pytest.approx(0.9 * 0.9 + 0.1 * 0.2)
    assert positive(found["all"])["share"] == pytest.approx(0.9 * 0.9 + 0.1 * 0.8)
