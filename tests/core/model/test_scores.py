import numpy as np
import pytest

from connote import Scores

NAN = np.nan


def pooled(*members, weights=None):
    score, polarity, confidence = map(np.array, zip(*members, strict=True))
    one = Scores(score, polarity, confidence).pool(np.zeros(len(members), int), 1, weights)
    return pytest.approx((one.score[0], one.polarity[0], one.confidence[0]), nan_ok=True)


def test_a_sign_gives_a_polarity():
    scores = Scores.by_sign(np.array([0.1, -1, 0, NAN]))
    assert scores.polarity.tolist() == ["positive", "negative", "ambiguous", "unknown"]
    assert np.isnan(scores.confidence).all()


@pytest.mark.parametrize(
    ("members", "expected"),
    [
        ([(0.2, "positive", 0.6), (0.4, "positive", 0.8)], (0.3, "positive", 0.7)),
        ([(0.5, "positive", 0.9), (NAN, "unknown", NAN)], (0.5, "positive", 0.9)),
        ([(0.2, "positive", 0.6), (-0.6, "negative", 0.8)], (-0.2, "negative", 0.4)),
        ([(0.5, "positive", NAN), (-0.5, "negative", NAN)], (0, "ambiguous", NAN)),
        ([(0.1, "neutral", 0.6)] * 2 + [(0.7, "positive", 1)], (0.3, "neutral", 0.4)),
        ([(0.0, "negative", 0.5), (0.1, "negative", 0.5)], (0.05, "negative", 0.5)),
        ([(NAN, "unknown", NAN)] * 2, (NAN, "unknown", NAN)),
    ],
)
def test_a_word_pools_its_known_nodes(members, expected):
    assert pooled(*members) == expected


def test_weights_tip_the_pool():
    members = (0.5, "positive", 1), (-0.5, "negative", 1)
    assert pooled(*members, weights=np.array([3, 1])) == (0.25, "positive", 0.75)


def test_groups_of_one_are_put_in_order_with_their_details():
    scores = Scores.by_sign(np.array([0.1, 0.2, 0.3]), votes=np.array([1, 2, 3]))
    ordered = scores.pool(np.array([2, 0, 1]), 3)
    assert ordered.score.tolist() == [0.2, 0.3, 0.1]
    assert ordered.details["votes"].tolist() == [2, 3, 1]
