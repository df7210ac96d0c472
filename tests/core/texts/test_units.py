"""Rows for sentences and words, together with other options."""

import csv
import io
from pathlib import Path

import pytest


@pytest.fixture
def apply(connote_command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(target, texts, *options):
        Path("in.csv").write_text(texts, "utf-8")
        status, out, err = connote_command("apply", target, "in.csv", *options)
        assert status == 0, err
        return list(csv.DictReader(io.StringIO(out)))

    return run


@pytest.mark.parametrize(
    ("by", "parts"),
    [
        ("sentence", ["title:Good film", "body:A bad plot.", "body:Love", "body:Bad"]),
        ("word", ["title:Good", "title:film", "body:A", "body:bad", "body:plot", "body:Love"]),
    ],
)
def test_offsets_are_in_the_cell_that_a_part_is_from(apply, saved, by, parts):
    texts = "title,body\nGood film, A bad plot. Love\nNA,Bad\nNA,NA\n"
    rows = apply(saved, texts, "--text=title", "--text=body", f"--by={by}")
    rows = [row for row in rows if row[by]]
    assert [f"{row['column']}:{row[by]}" for row in rows][: len(parts)] == parts
    for row in rows:
        assert row[row["column"]][int(row["start"]) : int(row["end"])] == row[by]


def test_joined_columns_need_no_rows(apply, saved):
    assert apply(saved, "title,body\n", "--text=title", "--text=body", "--by=word") == []


def test_a_column_that_is_named_twice_counts_once(apply, saved):
    [row] = apply(saved, "text\nGood film\n", "--text=text", "--text=text")
    assert row["tokens"] == "2"


def test_words_get_their_categories_and_keep_their_offsets(apply):
    Path("own.dic").write_text("%\n1\tdrink\n2\tend\n%\ntea\t1\nlast\t2\n")
    rows = apply("own.dic", "text\nThe last tea\n", "--language=en", "--by=word")
    assert [(row["word"], float(row["drink"]), float(row["end"])) for row in rows] == [
        ("The", 0, 0),
        ("last", 0, 100),
        ("tea", 100, 0),
    ]
    assert [row["connote_end"] for row in rows] == ["3", "8", "12"]


def test_an_encoder_is_refused_for_words(connote_command, saved):
    outcome = connote_command("apply", saved, "in.csv", "--by=word", "--encoder")
    assert outcome.status == 2
    assert "no single words" in outcome.err
