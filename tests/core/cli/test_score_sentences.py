"""`connote score` on what is no single word."""

import pytest

import connote


def test_several_words_get_their_score_as_a_text(toy, connote_command):
    _, out, _ = connote_command("score", "qaa", "an awful desk", "fine", "zzz yyy")
    rows = [line.split("\t") for line in out.splitlines()[1:]]
    assert [(row[1], row[4]) for row in rows] == [
        ("negative", "text"),
        ("positive", "graph"),
        ("unknown", ""),
    ]
    assert float(rows[0][2]) == connote.build("qaa").apply("an awful desk").score


@pytest.mark.real_data
@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "never pleased with their food"), ("zh", "我不喜欢这家饭店的服务")],
)
def test_a_sentence_is_not_guessed_from_its_spelling(connote_command, language, text):
    lexicon = connote.build(language)
    assert lexicon.lookup(text).polarity == "unknown"
    score = connote_command("score", language, text).out.splitlines()[1].split("\t")[2]
    assert float(score) == lexicon.apply(text).score < 0
