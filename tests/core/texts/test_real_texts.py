import csv
from functools import cache
from statistics import fmean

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


def test_four_languages_reach_a_mean_auc_of_82(real_file):
    names = "es-tweets", "it-tweets", "pt-tweets", "tr-movies"
    assert fmean(auc(real_file(f"texts/{it}.csv"), by_connote(it[:2])) for it in names) >= 0.82


def test_english_beats_vader(real_file):
    path, vader = real_file("texts/en-tweets.csv"), SentimentIntensityAnalyzer().polarity_scores
    theirs = auc(path, lambda texts: [vader(text)["compound"] for text in texts])
    assert auc(path, by_connote("en")) > theirs
