"""vader, afinn and quanteda, each loaded by the reader that it is for."""

import nltk
import pytest
import yaml
from afinn import Afinn
from nltk.sentiment.vader import SentimentIntensityAnalyzer as NltkVader
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer as Vader

from connote import ConnoteError, Language

SCORES = {"splendid": 0.8, "grim": -0.55, "meh": -0.06, "table": 0.01, "zzz": None, "no good": -1}


class Turkish(Language):
    def fold(self, word):
        return word.replace("I", "ı").replace("İ", "i").lower()


@pytest.fixture(params=["vaderSentiment", "nltk"])
def vader(request, saved, monkeypatch):
    def load(scores, **options):
        path = saved(scores, "lexicon.txt", format="vader", **options)
        if request.param == "vaderSentiment":
            return Vader(str(path))
        monkeypatch.setattr(nltk.data, "path", [str(path.parent)])
        nltk.data.clear_cache()
        return NltkVader(path.name)

    return load


def afinn_of(path):
    afinn = Afinn()
    afinn.setup_from_file(str(path))
    return afinn


def test_vader_gets_the_single_polar_words_on_its_scale(vader):
    analyzer = vader(SCORES)
    assert analyzer.lexicon == {"splendid": 3.2, "grim": -2.2, "meh": -0.24}
    compound = analyzer.polarity_scores("A Grim table")["compound"]
    assert compound == pytest.approx(-2.2 / (2.2**2 + 15) ** 0.5, abs=1e-4)


def test_vader_keeps_awkward_words(vader, awkward):
    assert vader(awkward).lexicon == {word.lower(): 4 * score for word, score in awkward.items()}


def test_the_lower_case_word_decides_even_if_it_is_neutral(vader):
    scores = {"Turkey": 0.5, "turkey": 0, "Nice": -0.5, "nice": 0.5, "Hitler": -1}
    assert vader(scores).lexicon == {"nice": 2, "hitler": -4}


def test_turkish_capitals_are_found_by_a_reader_that_lower_cases_as_english(vader):
    scores = {"iyi": 0.5, "ılık": 0.25, "ıs": 0.5, "is": 0}
    analyzer = vader(scores, language=Turkish(code="tr", name="Turkish"))
    found = [analyzer.lexicon.get(word.lower()) for word in ("iyi", "İyi", "Ilık", "is")]
    assert found == [2, 2, 1, None]


def test_afinn_gets_phrases_and_whole_numbers_that_keep_their_sign(saved):
    afinn = afinn_of(saved(SCORES | {"so\u2028so": 0.2}, "lexicon.afinn"))
    assert afinn.scores_with_pattern("Splendid table, grim, meh, no good, so so") == [
        4,
        -3,
        -1,
        -5,
        1,
    ]


def test_afinn_keeps_awkward_words(saved, awkward):
    read = Afinn.read_word_file(str(saved(awkward, "lexicon.afinn")))
    assert read == {word.lower(): 3 if score > 0 else -3 for word, score in awkward.items()}


def test_quanteda_has_every_word_as_text(saved, awkward):
    scores = SCORES | awkward | {"a\x85\u2028b": 1}
    assert yaml.safe_load(saved(scores, "lexicon.yml").read_bytes()) == {
        "positive": [word for word, score in scores.items() if (score or 0) > 0.05],
        "negative": [word for word, score in scores.items() if (score or 0) < 0],
    }


def test_quanteda_has_a_list_for_a_class_without_words(saved):
    text = saved({"on": 1}, "lexicon.yaml").read_bytes()
    assert yaml.safe_load(text) == {"positive": ["on"], "negative": []}


@pytest.mark.parametrize(
    ("scores", "name", "cause"),
    [
        ({"table": 0}, "x.vader", "No word is positive or negative"),
        ({"table": 0}, "x.afinn", "No word is positive or negative"),
        ({"no good": -1}, "x.vader", "all phrases"),
    ],
)
def test_a_file_that_would_be_empty_is_refused(saved, tmp_path, scores, name, cause):
    with pytest.raises(ConnoteError, match=cause):
        saved(scores, name)
    assert not (tmp_path / name).exists()
