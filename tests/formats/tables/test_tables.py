"""csv and jsonl."""

import csv
import json

import pytest

from connote.tables import read_labels


def test_csv_has_no_formula_and_its_numbers_stay_numbers(saved):
    path = saved({"=1+1": -0.5, "-ish": 1, "+1": 1, "@me": 1, "zzz": None}, "lexicon.csv")
    assert path.read_bytes().startswith(b"\xef\xbb\xbfword,polarity,score,confidence,basis")
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert [row["word"] for row in rows] == ["'=1+1", "'-ish", "'+1", "'@me", "zzz"]
    assert [row["score"] for row in rows] == ["-0.5", "1", "1", "1", ""]


def test_jsonl_has_numbers_and_nulls(saved):
    path = saved({"null": -0.5, "007": None}, "lexicon.jsonl", details=True)
    rest = {"confidence": None, "language": "en"}
    assert list(map(json.loads, path.read_bytes().splitlines())) == [
        {"word": "null", "polarity": "negative", "score": -0.5, "basis": "graph", "votes": 0}
        | rest,
        {"word": "007", "polarity": "unknown", "score": None, "basis": None, "votes": 1} | rest,
    ]


@pytest.mark.parametrize("name", ["lexicon.csv", "lexicon.jsonl", "lexicon.tsv"])
def test_words_read_back_intact(saved, awkward, name):
    assert {it.word: it.value for it in read_labels(saved(awkward, name))} == awkward
