import numpy as np
import pytest

from connote.calibration import Curve, allowing_for_strays, amplified, labels


def test_labels_are_polar_from_a_quarter():
    found = labels(np.array([0.25, 0.24, -0.24, -0.25, np.nan]))
    assert found.tolist() == ["positive", "neutral", "neutral", "negative", "unknown"]


def test_amplifying_keeps_the_ends_and_composes():
    scores = np.array([-1, -0.3, 0, 0.001, 1])
    assert amplified(scores, 3)[[0, 2, 3, 4]] == pytest.approx([-1, 0, 0.003, 1], abs=1e-6)
    assert amplified(amplified(scores, 2), 1.5) == pytest.approx(amplified(scores, 3))


def test_the_three_labels_share_the_whole_chance():
    curve, classes = Curve(0.3, 0.1), np.array(["positive", "neutral", "negative"])
    chances = curve.confidence(np.full(3, 0.3), classes)
    assert chances == pytest.approx([0.5, 0.5 - 1 / (1 + np.e**6), 1 / (1 + np.e**6)])


def test_one_stray_sense_gives_no_high_confidence():
    one_sense, many = allowing_for_strays(np.full(2, 0.98), np.array([0.6, 20]))
    assert one_sense < 0.86 < 0.95 < many
