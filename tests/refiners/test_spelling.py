import itertools

import numpy as np
import pytest

from connote import Basis, Language, Lexicon, Rows, Scores, language_of
from connote_refiners.distilled import FOLDER, distilled_scores, weights_of
from connote_refiners.ngrams import ngrams, ngrams_in
from connote_refiners.spelling import Spelling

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


def test_a_name_in_a_text_is_not_guessed(lexicon):
    rows = lexicon.split(["tabukakaka belakami Belakami BELAKAMI"], by="word")
    assert [row.polarity for row in rows] == ["neutral", "positive", "unknown", "positive"]


def test_a_tiny_lexicon_guesses_nothing():
    assert lexicon_of(ENDINGS[:50]).lookup("belakami").polarity == "unknown"


def test_it_names_the_words_most_alike(lexicon):
    assert "like it are belakami" in Spelling().justify("belakami", lexicon)


def test_a_guesser_that_fails_on_known_words_keeps_quiet():
    words = [stem + ending for stem in STEMS for ending in ENDINGS]
    noise = Scores.by_sign(np.random.default_rng(0).uniform(-1, 1, len(words)))
    rows, language = Rows.of(words, noise, Basis.GRAPH), Language(code="xx", name="X")
    assert Lexicon(rows, language, [Spelling()]).lookup("belakami").polarity == "unknown"
    assert (
        Lexicon(rows, language, [Spelling(least_skill=-1)]).lookup("belakami").basis == "spelling"
    )


@pytest.mark.parametrize(
    ("code", "good", "bad"),
    [
        ("sv", "underbara", "fruktansvärda"),
        ("uk", "чудового", "жахливого"),
        ("ko", "행복", "고통"),
    ],
)
def test_the_distilled_weights_fit_todays_ngrams(code, good, bad):
    grams = ngrams_in([good, bad], language_of(code))
    high, low = distilled_scores(weights_of(code)[grams.column], grams, 2)
    assert high > 0.25 > -0.25 > low, "run scripts/distil.py"


def test_the_distilled_weights_are_small():
    assert 0 < sum(it.stat().st_size for it in FOLDER.iterdir()) < 10_000_000


def test_the_distilled_weights_answer_what_the_lexicon_cant_and_may_be_left_out(lexicon):
    def answer(refiner):
        return Lexicon(lexicon.rows, language_of("sv"), [refiner]).lookup("fruktansvärda").polarity

    assert (answer(Spelling()), answer(Spelling(distilled=False))) == ("negative", "unknown")
