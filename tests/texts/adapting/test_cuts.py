import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score, f1_score, roc_auc_score

from connote_texts.adapting.cuts import Cuts, cuts_that_keep, fit_cuts
from connote_texts.adapting.validation import Figures


@pytest.mark.parametrize(
    ("classes", "expected"),
    [((-1, 0, 1), (0.2, 0.4)), ((-1, 1), (0.3, 0.3)), ((0, 1), (-1, 0.4)), ((-1, 0), (0.2, 1))],
)
def test_cuts_fall_midway_between_equal_classes(classes, expected):
    signs = np.repeat(classes, 2000)
    scores = np.random.default_rng(0).normal(0.3 + 0.2 * signs, 0.06)
    assert fit_cuts(scores, signs) == pytest.approx(expected, abs=0.015)


@pytest.mark.parametrize(
    ("signs", "expected"),
    [
        ([-1, 0, 0, 0, 1], (-0.2001, 0.3001)),
        ([-1, -1, 0, 1, 1], (-0.02, 0.05)),
        ([-1, -1, -1, -1, 1], (-0.001, 0.3001)),
        ([0, 0, 0, 0, 0], (-0.6001, 0.7001)),
    ],
)
def test_cuts_move_just_enough_to_keep_the_shares_and_never_past_zero(signs, expected):
    scores = np.array([0.3, -0.6, 0, 0.7, -0.2])
    assert cuts_that_keep(np.array(signs), scores, Cuts(-0.02, 0.05)) == expected


def test_the_figures_are_scikit_learns():
    random = np.random.default_rng(0)
    signs = random.integers(-1, 2, 200)
    scores = random.normal(signs).round(1)
    said, polar = scores.round().clip(-1, 1), signs != 0
    auc, f1, _, kappa = Figures.of(scores, said, signs)
    assert auc == pytest.approx(roc_auc_score(signs[polar], scores[polar]))
    assert f1 == pytest.approx(f1_score(signs, said, average="macro"))
    assert kappa == pytest.approx(cohen_kappa_score(signs, said))
