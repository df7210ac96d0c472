import csv
import io
from statistics import mean

import pytest
from scipy import stats

from connote import NetworkBuilder
from connote_texts.topics.finding import find_topics

TEXTS = [
    *["The waiters were rude.", "A rude waiter, but great food.", "The server was good."] * 2,
    *["We ordered great food.", "The battery life is bad.", "The waiter is bad."] * 3,
    *["We sat by the window."] * 9,
    "The waiter sat.",
    None,
]


@pytest.fixture(scope="module")
def network():
    builder = NetworkBuilder("toy", "en")
    meanings = {"waiter": "waiter", "server": "waiter", "ordered": "order", "sat": "sit"}
    for word in [*meanings, "food", "window", "battery", "life"]:
        pos = "v" if word in ("ordered", "sat") else "n"
        builder.sense(builder.word(word), builder.concept(f"toy:{meanings.get(word, word)}", pos))
    return builder.build()


def test_the_nouns_that_are_judged_come_most_judged_first(lexicon, network):
    found = find_topics(lexicon, TEXTS, network=network)
    assert [topic[:5] for topic in found] == [
        ("waiter", ("server",), 10, 2, 7),
        ("food", (), 5, 5, 0),
        ("battery life", (), 3, 0, 3),
    ]
    waiter = found[0]
    assert (waiter.praised_as, waiter.blamed_as) == (("good",), ("rude", "bad"))
    assert waiter.praise_quote == "The server was good."
    assert waiter.complaint_quote == "The waiters were rude."


def test_the_mean_and_its_interval_are_those_of_the_rows(lexicon, network):
    (waiter,) = find_topics(lexicon, TEXTS, 1, network)
    scores = [row.score for row in lexicon.split(TEXTS, about={"waiter": ["server"]})]
    expected = mean(scores), *stats.ttest_1samp(scores, 0).confidence_interval()
    assert (waiter.mean, waiter.low, waiter.high) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("texts", [[], [""], ["@ann"], ["good"], ["the window"] * 3])
def test_texts_that_judge_nothing_have_no_topics(lexicon, texts):
    assert find_topics(lexicon, texts) == []


@pytest.fixture
def command(connote_command, save):
    """Run a command on a few reviews, with a list of words as the target."""
    words = save("words.csv", "word,score\ngreat,0.9\nrude,-0.8\nfood,0\nwaiter,0\n")
    rows = ["=1+1 great food \x1b[2J,food", "great food; rude waiter,waiter", "rude waiter,pasta"]
    texts = save("texts.csv", "\n".join(["text,thing", *rows]))
    return lambda name, *options: connote_command(name, words, texts, *options)


def table(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def test_the_file_of_topics_is_read_back_by_about(command, tmp_path):
    drawn = command("topics", "-o", tmp_path / "topics.csv")
    assert "waiter" in drawn.err
    assert "\x1b[2J" not in drawn.err
    found = table((tmp_path / "topics.csv").read_text("utf-8"))
    assert [(row["topic"], row["mentions"]) for row in found] == [("food", "2"), ("waiter", "2")]
    rows = table(command("apply", "--about", tmp_path / "topics.csv").out)
    assert list(rows[0])[:4] == ["text", "thing", "topic", "score"]
    assert [(row["topic"], row["polarity"]) for row in rows] == [
        *[("food", "positive")] * 2,
        *[("waiter", "negative")] * 2,
    ]


def test_about_column_keeps_every_row(command):
    rows = table(command("apply", "--about-column", "thing").out)
    assert [row["polarity"] for row in rows] == ["positive", "negative", "unknown"]
    assert rows[2]["score"] == ""


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("apply --about food --by sentence", "leave out --by"),
        ("apply --about food --about-column thing", "not both"),
        ("apply --about-column party", "no column named 'party'"),
        ("topics -n 0", "at least 1"),
        ("topics -o topics.xlsx", "topics.csv"),
    ],
)
def test_what_is_not_supported_is_refused(command, arguments, message):
    outcome = command(*arguments.split())
    assert outcome.status == 2
    assert message in outcome.err
