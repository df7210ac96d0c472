import gzip

import pytest

from connote.errors import ConnoteError
from connote.tables import read_words


@pytest.mark.parametrize(
    "words",
    [
        ["word", "NA", "null", "nan", "true", "#hashtag", "NA"],
        ['"quoted"', '"open', "it's", "'=kept", "a;b"],
        ["well, well", "no, thanks", "yes, please"],
        ["word, the", "last", "first"],
        ["1,000", "2,000"],
        ["{}", "a\u2028b"],
    ],
)
def test_a_plain_list_comes_back_whole(save, words):
    assert read_words(save("list.txt", "\n".join(words))) == words


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("list.txt", "\ufeff café \r\n\r\nvery bad\r\n"),
        ("list.txt", "cafe\u0301\rvery bad"),
        ("list.txt", "café\t1\nvery bad\t-1\n"),
        ("list.txt", "café,1\nvery bad,-1\n"),
        ("list.txt", "count;word\n3;café\n4;very bad\n"),
        ("list.txt.gz", gzip.compress("café\nvery bad".encode())),
        ("list.csv", '"café"\n"very bad"\n'),
        ("list.csv", "café;;\nvery bad;;\n;;\n"),
        ("list.csv", ",word\n0,café\n1,very bad\n"),
        ("list.csv", "My words\n\nGloss,Word\ndrink,café\nawful,very bad\n"),
        ("list.tsv", "word\tpos\ncafé\tn\nvery bad\ta\n"),
        ("list.jsonl", '{"word": "café"}\n{"n": 1, "word": "very bad"}\n'),
    ],
)
def test_ways_of_saving(save, name, content):
    assert read_words(save(name, content)) == ["café", "very bad"]


def test_a_lone_header_is_dropped_aloud(save, caplog):
    assert read_words(save("list.csv", "word\ngood\nno, thanks\n")) == ["good", "no, thanks"]
    assert "line 1: taking 'word' for a header" in caplog.text


def test_a_row_without_a_word_is_skipped_aloud(save, caplog):
    assert read_words(save("list.csv", "word,count\ngood,2\n,2\n")) == ["good"]
    assert "no word on line 3" in caplog.text


def test_a_doubtful_column_is_asked_for(save):
    path = save("list.csv", "english,turkish\ngood,iyi\n")
    with pytest.raises(ConnoteError, match=r"which column holds the words.*english.*turkish"):
        read_words(path)
    assert read_words(path, column="Turkish") == ["iyi"]


def test_workbook_with_a_cover_sheet(save_workbook):
    path = save_workbook([["About", "this", "file"]], [], [["Word", "n"], [True, 1], [7, 2]])
    assert read_words(path) == ["true", "7"]
