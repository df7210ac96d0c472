from pathlib import Path

import pytest

from connote import language_of
from connote_seeders.annotators import Annotators

PORTUGUESE = language_of("pt")


@pytest.fixture
def lists(tmp_path):
    def save(texts, **options):
        for name, text in texts.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text, "utf-8")
        return Annotators(tuple(tmp_path / name for name in texts), **options)

    return save


def labels(seeds):
    return {seed.word: seed.polarity for seed in seeds}


def test_two_lists_stay_apart_and_their_gold_drops_disputes(lists):
    annotators = lists({"first.csv": "paz,+\nmar,+\ndor,-\n", "second.csv": "mar,0\npaz,+\n"})
    annotations = annotators.annotations(None, PORTUGUESE)
    assert {name: labels(seeds) for name, seeds in annotations.items()} == {
        "first": {"paz": "positive", "mar": "positive", "dor": "negative"},
        "second": {"paz": "positive", "mar": "neutral"},
    }
    assert labels(annotators.seeds(None, PORTUGUESE)) == {"paz": "positive", "dor": "negative"}


def test_a_majority_decides_and_its_ratings_are_averaged(lists):
    texts = {"a.csv": "mar,9\nrio,9\n", "b.csv": "mar,7\nrio,5\n", "c.csv": "mar,1\nrio,1\n"}
    [seed] = lists(texts, scale=(1, 9)).seeds(None, PORTUGUESE)
    assert (seed.word, seed.value, seed.note) == ("mar", 0.75, "2 of 3 lists")


def test_files_of_one_name_are_told_apart(lists):
    annotators = lists({"a/words.csv": "paz,+\n", "b/words.csv": "paz,-\n"})
    assert list(annotators.annotations(None, PORTUGUESE)) == ["words-1", "words-2"]


@pytest.mark.parametrize("names", [["a.csv"], ["a.csv", "a.csv"]])
def test_one_list_is_too_few(names):
    with pytest.raises(ValueError, match="two or more files"):
        Annotators(tuple(map(Path, names)))
