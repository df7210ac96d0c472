import itertools

import numpy as np
import pytest

from connote import Basis, Language, Lexicon, Rows, Scores
from connote_scorers.refiners.ngrams import ngrams
from connote_scorers.refiners.spelling import Spelling

ENDINGS = ["".join(it) for it in itertools.product(["ka", "mi", "no", "su", "te", "lo"], repeat=3)]
STEMS = {"bela": 0.8, "gror": -0.8, "tabu": 0}


def lexicon_of(endings):
    words = {stem + ending: score for stem, score in STEMS.items() for ending in endings}
    rows = Rows.of([*words], Scores.by_sign(np.array([*words.values()])), Basis.GRAPH)
    return Lexicon(rows, Language(code="xx", name="X"), [Spelling()])


@pytest.fixture(scope="module")
def lexicon():
    return lexicon_of(ENDINGS)


def test_ngrams_have_three_to_six_letters_or_one_to_three_characters():
    counts = np.bincount(ngrams(["abcd", "", "幸福"]).word)
    assert counts.tolist() == [4 + 3 + 2 + 1, 0, 2 + 3 + 2]


def test_a_new_word_takes_after_its_stem(lexicon):
    rows = lexicon.lookup_all(["belakami", "GRORkami", "tabukami"])
    assert rows.scores.polarity.tolist() == ["positive", "negative", "neutral"]
    assert set(rows.basis) == {"spelling"}


@pytest.mark.parametrize("string", ["xqzwk", "", "?!", "bela" + "qwerty" * 3])
def test_what_looks_like_no_word_is_unknown(lexicon, string):
    assert lexicon.lookup(string).polarity == "unknown"


def test_a_guess_doesnt_depend_on_the_other_words_asked(lexicon):
    assert lexicon.lookup("belakami") == lexicon.lookup_all(["grorlo", "belakami"]).entry(1)


def test_a_tiny_lexicon_guesses_nothing():
    assert lexicon_of(ENDINGS[:50]).lookup("belakami").polarity == "unknown"


def test_it_names_the_words_most_alike(lexicon):
    assert "like it are belakami" in Spelling().justify("belakami", lexicon)
