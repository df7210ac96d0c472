import re

import pandas as pd
import pytest


def towards(lexicon, thing, text):
    """The polarity, and the words that counted in full, with their signs."""
    (row,) = lexicon.split([text], about=[thing])
    words = [word for word in row.words.split("; ") if "faint" not in word]
    return row.polarity, "; ".join(re.sub(r"[\d.]+$", "", word) for word in words)


@pytest.mark.parametrize(
    ("thing", "text", "polarity", "words"),
    [
        ("food", "The food was great but the service was bad.", "positive", "great +"),
        ("service", "The food was great but the service was bad.", "negative", "bad -"),
        ("food", "The food was good and the service was bad.", "positive", "good +"),
        ("waiter", "Great pizza, rude waiters, good prices", "negative", "rude -"),
        ("pizza", "The pizza and the pasta were great.", "positive", "great +"),
        ("food", "The food was not good.", "negative", "good (negated) -"),
        ("pizza", "I ordered the pizza. It was bad.", "negative", "bad -"),
        ("pizza", "I ordered the pizza. The waiter was rude.", "neutral", ""),
        ("window", "The food was great and we sat by the window.", "neutral", ""),
        ("pasta", "The pizza is better than the pasta.", "negative", "better (compared) -"),
        ("pizza", "The pizza is better than the pasta.", "positive", "better +"),
        ("best buy", "we sat by the best buy", "neutral", ""),
        ("great", "we sat by the great", "neutral", ""),
        ("Acme", "Acme rose", "positive", "rose (rise) +"),
        ("price", "Price rose", "neutral", ""),
        ("@ann", "@bob is great but @ann is rude", "negative", "rude -"),
        ("bob", "@bob is great but @ann is rude", "positive", "great +"),
        ("@ann", "@ann I ordered pizza. Rude waiter.", "negative", "rude -"),
        ("Pizza 2", "pizza 1 was good, pizza 2 was bad", "negative", "bad -"),
        ("serv*", "Rude servers", "negative", "rude -"),
    ],
)
def test_a_judgement_goes_to_what_it_is_about(lexicon, thing, text, polarity, words):
    assert towards(lexicon, thing, text) == (polarity, words)


def test_what_comes_before_but_counts_in_full_for_its_own_thing(lexicon):
    texts = ["The food was great", "The food was great but the service was bad"]
    alone, conceded = lexicon.split(texts, about="food")
    assert alone.score == conceded.score


def test_a_score_by_hand(lexicon):
    # *bad* weighs -(0.7 ** 1.7), and a word between leaves 4/5 of it. Six tokens dilute by 0.24.
    weight = 0.7**1.7 * 4 / 5
    (row,) = lexicon.split(["The food was bad"], about="food")
    assert row.score == pytest.approx(-weight / (weight + 0.24), abs=2e-4)


def test_harm_tells_more_against_who_does_it_than_against_who_suffers_it(lexicon):
    doer, sufferer = lexicon.split(["the waiter Ann killed Bob"], about="Ann,Bob")
    assert doer.score < sufferer.score


def test_a_topics_word_may_judge_and_a_judgement_counts_once(lexicon):
    topics = {"cost": ["pricey"], "food": ["pizza", "pasta", "pizz*"]}
    rows = lexicon.split(["Pricey!", "The pizza and the pasta were great"], about=topics)
    assert [(row.row, row.topic, row.positive, row.negative) for row in rows] == [
        (0, "cost", 0, 1),
        (1, "food", 1, 0),
    ]


def test_a_row_depends_on_no_other_text(lexicon):
    texts = ["rude", "@ann", "great food", "", "food", "bad @ann", "than", "food is good", "@ann"]
    together = [row[1:] for row in lexicon.split(texts, about="food,@ann")]
    alone = [row[1:] for text in texts for row in lexicon.split([text], about="food,@ann")]
    assert together == alone
    assert len(together) == 6


def test_a_frame_has_a_row_for_each_mention_with_the_texts_index(lexicon):
    texts = pd.Series(["good food, rude waiter", None, "bad pizza", "bad food"], list("abcd"))
    frame = lexicon.frame(texts, about=["food", "waiter"])
    assert list(zip(frame.index, frame.topic, frame.polarity, strict=True)) == [
        ("a", "food", "positive"),
        ("a", "waiter", "negative"),
        ("d", "food", "negative"),
    ]


@pytest.mark.parametrize("library", ["pandas", "polars", "pyarrow"])
def test_each_row_may_name_its_own_thing(lexicon, library):
    module = pytest.importorskip(library)
    column = getattr(module, "array" if library == "pyarrow" else "Series")
    things = column(["Food", "waiters", "pizza", None, "foo"])
    frame = lexicon.frame(column(["good food, rude waiter"] * 5), about_column=things)
    assert list(map(str, frame["polarity"])) == ["positive", "negative", *["unknown"] * 3]
