import io

import pytest

from connote import ConnoteError, Rows, language_of
from connote.building.lexicon_file import read_lexicon_file
from connote_formats.tables.tsv import Tsv

HEADER = "word\tpolarity\tscore\tconfidence\tbasis"


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "lexicon.tsv").write_bytes(text.encode(encoding))
        return read_lexicon_file(tmp_path / "lexicon.tsv")

    return read


def test_reading_and_writing_give_the_same_bytes(read):
    text = (
        f"{HEADER}\tvotes\tlanguage\n"
        '"güzel\tpositive\t0.5\t0.9\tgraph\t3\ttr\n'
        "#a\u2028b\tneutral\t-1.2e-07\t\trule\t\ttr\n"
        "nan\tunknown\t\t\t\t0\ttr\n"
    )
    rows, code, _ = read(text)
    Tsv().write(rows, language_of(code), written := io.StringIO())
    assert written.getvalue() == text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_survives_an_editor(read, encoding):
    lines = [f"{HEADER}\tnote", "pé\tnegative\t-1\t1\tcorrection\tmine", "", "zzz\tunknown"]
    rows, code, _ = read("\r\n".join([*lines, lines[1]]), encoding)
    assert [(it.word, it.score, it.details) for it in rows] == [("pé", -1, {}), ("zzz", None, {})]
    assert code == ""


@pytest.mark.parametrize(
    "text",
    [
        f"{HEADER}\rpe\u0301\tnegative\t-0.5\t\tseed",
        f"{HEADER}\npé\tnegative\t-0,5\t\tseed",
        'Mine\n\n"Polarity";"Word";"Score";"Confidence";"Basis"\n"negative";"pé";−0,5;;"seed"',
    ],
)
def test_a_file_survives_a_spreadsheet(read, text):
    assert [(it.word, it.score) for it in read(text)[0]] == [("pé", -0.5)]


def test_min_nan_is_a_language_and_not_a_number(read):
    rows, code, _ = read(f"{HEADER}\tlanguage\nhó\tpositive\t1\t\tseed\tnan\n")
    assert (code, rows.scores.details) == ("nan", {})


def test_a_header_alone_is_an_empty_lexicon(read):
    assert len(read(HEADER)[0]) == 0


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("b\tgreat\t1\t\tseed", "the polarity 'great'"),
        ("b\tpositive\t1", "needs a basis"),
        ("b\tpositive\t\t\tseed", "from -1 to 1"),
        ("b\tpositive\t2\t\tseed", "from -1 to 1"),
        ("b\tpositive\tnan\t\tseed", "from -1 to 1"),
        ("b\tunknown\t0\t\t", "has no score"),
        ("b\tpositive\t1\t90\tseed", "from 0 to 1"),
        ("a\tnegative\t-1\t\tseed", "'a' already has another row"),
    ],
)
def test_a_bad_row_is_named_by_its_line(read, row, message):
    with pytest.raises(ConnoteError, match=f"lexicon.tsv, line 3: .*{message}"):
        read(f"{HEADER}\na\tpositive\t1\t\tseed\n{row}\n")


def test_a_file_with_a_row_for_each_use_is_refused(read):
    with pytest.raises(ConnoteError, match="--by"):
        read(f"{HEADER}\tpos\n")


def test_a_word_that_would_split_its_row_is_not_written():
    with pytest.raises(ConnoteError, match=r"tab or line break in 'a\\nb'"):
        Tsv().write(Rows.unknown(["fine", "a\nb"]), language_of("en"), io.StringIO())
