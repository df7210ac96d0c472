import pytest

from connote.errors import ConnoteError
from connote.tables import read_columns


def test_required_columns_come_first_and_numbers_are_plain(save):
    path = save("lexicon.csv", "Mine\n\nNote;Score;Word\nsee, also;−0,5;1,5\n;;'=a\n")
    assert read_columns(path, ["word", "score"]) == (
        ["word", "score", "note"],
        [(4, ["1,5", "-0.5", "see, also"]), (5, ["=a", "", ""])],
    )


def test_a_missing_column(save):
    with pytest.raises(ConnoteError, match="should start 'word score'"):
        read_columns(save("lexicon.csv", "word,note\ngood,a\n"), ["word", "score"])
