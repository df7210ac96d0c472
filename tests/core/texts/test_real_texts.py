import csv
from functools import cache

import pytest
from sklearn.metrics import roc_auc_score
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

import connote

pytestmark = pytest.mark.real_data

build = cache(connote.build)


@pytest.mark.parametrize(
    ("language", "negative", "others"),
    [
        ("tr", ["güzel değil", "hiç sevmedim", "guzel degil"], ["İyi", "fena değil", "HARIKA"]),
        ("es", ["nunca es bueno"], ["no está mal"]),
        ("pt", ["não gostei", "nao gostei"], ["nada mal"]),
        ("en", ["I don’t like it"], ["not bad at all"]),
    ],
)
def test_negation(language, negative, others):
    lexicon = build(language)
    assert {it.polarity for it in lexicon.apply(negative)} == {"negative"}
    assert all(it.score > 0 for it in lexicon.apply(others))


def auc(path, score):
    with path.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["polarity"] != "neutral"]
    scores = score([row["text"] for row in rows])
    return roc_auc_score([row["polarity"] == "positive" for row in rows], scores)


def by_connote(language):
    return lambda texts: [it.score or 0 for it in build(language).apply(texts)]


@pytest.mark.parametrize(
    ("name", "floor"),
    [
        ("en-tweets", 0.89),
        ("es-tweets", 0.885),
        ("it-tweets", 0.84),
        ("pt-tweets", 0.87),
        ("tr-movies", 0.91),
    ],
)
def test_the_auc_is_within_a_point_of_the_documented_one(real_file, name, floor):
    assert auc(real_file(f"texts/{name}.csv"), by_connote(name[:2])) >= floor


def test_english_beats_vader(real_file):
    path, vader = real_file("texts/en-tweets.csv"), SentimentIntensityAnalyzer().polarity_scores
    theirs = auc(path, lambda texts: [vader(text)["compound"] for text in texts])
    assert auc(path, by_connote("en")) > theirs
