import numpy as np
import pytest

from connote import Basis, Entry, Language, Polarity, Rows, Scores


@pytest.fixture
def rows():
    scores = Scores.by_sign(np.array([2 / 3, np.nan, -1.234e-7, -0.0]), votes=np.arange(4.0))
    return Rows.of(["a", "b", "c", "d"], scores, Basis.GRAPH)


def test_scores_are_rounded_and_a_tiny_one_keeps_its_sign(rows):
    columns = rows.as_text(Language(code="en", name="English"))
    assert columns["score"] == ["0.6667", "", "-1.2e-07", "0"]
    assert [entry.score for entry in rows] == [0.6667, None, -1.2e-07, 0]


def test_an_unknown_word_has_no_score_and_no_basis(rows):
    assert rows.entry(1) == Entry("b", Polarity.UNKNOWN, None, None, None)
    assert rows.unanswered.tolist() == [1]


def test_answering_gives_a_copy_that_keeps_the_other_details(rows):
    answer = Scores.by_sign(np.array([-0.5]), length=np.array([7]))
    answered = rows.answer(np.array([1]), answer, Basis.LEMMA, ["be"])
    entry = answered.entry(1)
    assert entry == Entry("b", Polarity.NEGATIVE, -0.5, None, Basis.LEMMA)
    assert (entry.via, entry.details) == ("be", {"votes": 1, "length": 7})
    assert answered.entry(0).details == {"votes": 0, "length": None}
    assert rows.entry(1).polarity == "unknown"


def test_rows_are_taken_by_place_or_by_flag(rows):
    assert list(rows.take(np.array([2, 0]))) == [rows.entry(2), rows.entry(0)]
    assert rows.take(rows.scores.score > 0).words == ["a"]


def test_rows_are_extended_with_unknown_words(rows):
    assert list(rows.extended(["e"])) == [*rows, Entry("e", Polarity.UNKNOWN, None, None, None)]
