import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connote.tables import protect, read_labels, read_words, unprotect


@settings(derandomize=True, database=None)
@given(st.text("'=+-@\t\r ("))
def test_protection_is_safe_and_reversible(cell):
    assert not protect(cell).lstrip().startswith(tuple("=+-@"))
    assert not protect(cell).startswith(tuple("\t\r"))
    assert unprotect(protect(cell)) == cell


@pytest.mark.parametrize(
    "text", ["+A1&B1", "-2+A1", "+SUM (1)", " =1", "@SUM(A1)", "@A1 B1", "@ada +cmd|'/C calc'!A0"]
)
def test_whatever_could_compute_is_protected(text):
    assert protect(text) == f"'{text}"


def test_a_protected_csv_comes_back_as_it_was(tmp_path):
    words = ["=1+1", "'=1+1", "'tis", "-", "@home", 'a"b', "a, b", "null", "word"]
    path = tmp_path / "lexicon.csv"
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([["word", "score"], *([protect(w), -0.5] for w in words)])
    assert read_words(path) == words
    assert [label.word for label in read_labels(path)] == words
