"""Sentences and words are found again in the text as it was typed."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connote import language_of


def typed(lexicon, text, by):
    return [text[row.start : row.end] for row in lexicon.split([text], by)]


@pytest.mark.parametrize(
    "sentences",
    [
        ["It is good.", "It is bad!", "Is it?"],
        ["Dr. Roger came at 3.30 p.m. and J. Dog at 4.15pm.", "It is good."],
        ["It is at 3 p.m.", "The plot is bad."],
        ['"It is good."', "(It is bad.)"],
        ["1. Good film.", "Bad plot. https://example.org"],
        ["İİİ is 😀 good &amp; <b>bad</b>.", "caf&eacute; is donâ€™t."],
    ],
)
def test_sentences(lexicon, sentences):
    assert typed(lexicon, " ".join(sentences), "sentence") == sentences


def test_a_block_or_a_line_ends_a_sentence_unless_it_was_only_wrapped(lexicon):
    text = "<p>good film</p><p>bad plot</p>Long\nday\nHot dog"
    assert typed(lexicon, text, "sentence") == ["good film", "bad plot", "Long\nday", "Hot dog"]


def test_a_text_without_a_word_keeps_its_row(lexicon):
    rows = lexicon.split(["good. bad", None, "42"], "sentence")
    assert [(row.row, row.sentence, row.polarity) for row in rows] == [
        (0, "good.", "positive"),
        (0, "bad", "negative"),
        (1, "", "unknown"),
        (2, "42", "unknown"),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("(Good), kicked the bucket 👍🏽!", ["Good", "kicked the bucket", "👍🏽"]),
        ("<i>caf&eacute;</i>&nbsp;𝐛𝐚𝐝,go\u200bod", ["caf&eacute;", "𝐛𝐚𝐝", "go\u200bod"]),
        ("İİİ-good #SoGood l'horror b*d", ["İİİ", "good", "So", "Good", "l'", "horror", "b*d"]),
        ("cafe\u0301,nooo cafÃ© 2/10", ["cafe\u0301", "nooo", "cafÃ©"]),
    ],
)
def test_words(lexicon, text, words):
    assert typed(lexicon, text, "word") == words


def test_words_of_a_language_without_spaces(lexicon_of):
    chinese = lexicon_of({"快乐": 0.8, "电影": 0}, language=language_of("zh"))
    assert typed(chinese, "看DVD電影，很快樂 @快乐", "word") == ["看", "DVD", "電影", "很", "快樂"]


PIECES = (
    "good not kick the bucket . ? Dr. <br> <b> &amp; &lt;3 İ ß 😀 \u200b e\u0301 Ã© \\n 1/5 ★ \n 樂"
)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*PIECES.split(" "), " ", " ", " "]) | st.text(max_size=3)))
def test_spans_lie_in_order_inside_the_text(lexicon, pieces):
    text = "a " + "".join(pieces)
    for by in "sentence", "word":
        spans = [(row.start, row.end) for row in lexicon.split([text], by)]
        assert all(0 <= start <= end <= len(text) for start, end in spans)
        assert all(first[0] <= second[0] for first, second in pairwise(spans))
