import numpy as np
import pytest
from sklearn.metrics import f1_score, roc_auc_score

from connote_texts.adapting.cuts import fit_cuts
from connote_texts.adapting.validation import Figures


@pytest.mark.parametrize(
    ("classes", "expected"),
    [((-1, 0, 1), (0.2, 0.4)), ((-1, 1), (0.3, 0.3)), ((0, 1), (-1, 0.4)), ((-1, 0), (0.2, 1))],
)
def test_cuts_fall_midway_between_equal_classes(classes, expected):
    signs = np.repeat(classes, 2000)
    scores = np.random.default_rng(0).normal(0.3 + 0.2 * signs, 0.06)
    assert fit_cuts(scores, signs) == pytest.approx(expected, abs=0.015)


def test_the_figures_are_scikit_learns():
    random = np.random.default_rng(0)
    signs = random.integers(-1, 2, 200)
    scores = random.normal(signs).round(1)
    said, polar = scores.round().clip(-1, 1), signs != 0
    auc, f1, _ = Figures.of(scores, said, signs)
    assert auc == pytest.approx(roc_auc_score(signs[polar], scores[polar]))
    assert f1 == pytest.approx(f1_score(signs, said, average="macro"))
