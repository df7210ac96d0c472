import numpy as np
import pytest

from connote import Basis, Lexicon, Rows, Scores, language_of
from connote_seeders.borrowed import Borrowed


def lexicon_of(code):
    rows = Rows.of(["gift"], Scores.by_sign(np.array([-0.8])), Basis.GRAPH)
    return Lexicon(rows, language_of(code), [Borrowed()])


@pytest.mark.parametrize(
    ("code", "word", "polarity"),
    [
        ("sw", "Terrible", "negative"),
        ("sw", "murderers", "negative"),
        ("sw", "table", "neutral"),
        ("nij", "bagus", "positive"),
        ("kk", "ужасный", "negative"),
    ],
)
def test_a_word_may_be_english_or_a_relatives(code, word, polarity):
    entry = lexicon_of(code).lookup(word)
    assert (entry.polarity, entry.basis) == (polarity, "borrowed")


@pytest.mark.parametrize("word", ["bagus", "ok", "xqzwk", ""])
def test_a_strangers_word_or_a_short_one_stays_unknown(word):
    assert lexicon_of("sw").lookup(word).polarity == "unknown"


def test_the_languages_own_word_comes_first():
    assert lexicon_of("de").lookup("gift").polarity == "negative"


def test_who_people_are_carries_no_polarity_over():
    assert lexicon_of("sw").lookup("gay").score == 0


def test_it_names_the_lender():
    assert "Indonesian 'bagus'" in Borrowed().justify("bagus", lexicon_of("nij"))
