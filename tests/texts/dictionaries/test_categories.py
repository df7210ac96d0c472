import csv
import io
import math
import pickle

import pandas as pd
import pytest

import connote

DIC = """%
1\tposemo
2\tnegemo
3\thedge
4\tself
5\tfiller
%
i\t4
we\t4
sun*\t1
sunday\t5
gloom*\t2
sort of\t3
sort\t5
let* down\t2
self-pit*\t2
pretty\t<good>3/1
fancy\t(4)1/5
(they) adore*\t1
"""


@pytest.fixture
def lexicon(save):
    return connote.load(save("moods.dic", DIC), "en")


def shares(lexicon, text):
    return {name: column[0] for name, column in lexicon.read([text]).columns.items() if column[0]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Sunny, but GLOOMY inside.", {"word_count": 4, "posemo": 25, "negemo": 25}),
        ("Sunday", {"word_count": 1, "filler": 100}),
        ("It was sort of late", {"word_count": 5, "hedge": 40}),
        ("Sort. Of", {"word_count": 2, "filler": 50}),
        ("She lets down everyone", {"word_count": 4, "negemo": 50}),
        ("pretty good", {"word_count": 2, "hedge": 50}),
        ("pretty house", {"word_count": 2, "posemo": 50}),
        ("We fancy", {"word_count": 2, "self": 50, "posemo": 50}),
        ("a fancy", {"word_count": 2, "filler": 50}),
        ("They adored and she adored", {"word_count": 5, "posemo": 20}),
        ("not sunny", {"word_count": 2, "posemo": 50}),
    ],
)
def test_a_category_is_a_percentage_of_the_words(lexicon, text, expected):
    assert shares(lexicon, text) == expected


@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("It is sunny.", "positive"),
        ("It is not sunny.", "negative"),
        ("It is Sunday.", "neutral"),
        ("She lets down everyone.", "negative"),
        ("He is self-pitying.", "negative"),
        ("They adored it.", "positive"),
        ("It is wonderful.", "neutral"),
    ],
)
def test_polar_categories_give_a_score_by_the_rules(lexicon, text, polarity):
    assert lexicon.apply(text).polarity == polarity


def test_outside_liwc_each_category_counts_by_itself_and_a_word_once(save):
    path = save("d.yml", "positive: [sun*, sunny]\nweather: [sunny spell, sunnier]\n")
    lexicon = connote.load(path, "en")
    assert shares(lexicon, "a sunny spell today") == {
        "word_count": 4,
        "positive": 25,
        "weather": 50,
    }
    assert lexicon.apply("a sunny spell, and sunnier").positive == 2


def test_a_stem_is_found_where_no_spaces_stand(save):
    lexicon = connote.load(save("d.yml", "negative: [伤心*]\n"), "zh")
    assert shares(lexicon, "很伤心") == {"word_count": 2, "negative": 50}
    assert lexicon.apply("很伤心").polarity == "negative"


def test_without_polar_categories_there_is_no_score(save):
    lexicon = connote.load(save("d.yml", "care: [nurs*]\n"), "en")
    assert lexicon.apply("The nurse was not there :(")[:2] == (None, "unknown")
    assert shares(lexicon, "the nurse") == {"word_count": 2, "care": 50}


def test_frames_and_sentences_have_the_columns(lexicon):
    frame = lexicon.frame(pd.Series(["Sunny day. Gloomy.", None]))
    assert frame["posemo"][0] == pytest.approx(100 / 3, abs=0.001)
    assert math.isnan(frame["posemo"][1])
    rows = lexicon.split(["Sunny day. Gloomy."], "sentence")
    assert [(row.posemo, row.negemo) for row in rows] == [(50, 0), (0, 100)]


def test_it_is_the_same_saved_or_pickled(lexicon, tmp_path):
    text = "We fancy sort of sunny days"
    lexicon.save(tmp_path / "saved.tsv")
    for again in (connote.load(tmp_path / "saved.tsv"), pickle.loads(pickle.dumps(lexicon))):
        assert shares(again, text) == shares(lexicon, text)
        assert again.apply(text) == lexicon.apply(text)


def test_loose_matching_takes_lemmas_and_accents_and_guesses_nothing(save):
    path = save("d.yml", "positive: [fördern, frohlich, lachen]\n")
    exact, loose = connote.load(path, "de"), connote.load(path, "de", loose=True)
    for text in ("fröhlich", "förderte", "lachte"):
        assert shares(exact, text) == {"word_count": 1}
        assert shares(loose, text) == {"word_count": 1, "positive": 100}
        assert loose.apply(text).polarity == "positive"
    for text in ("fordern", "unfröhlich"):
        assert shares(loose, text) == {"word_count": 1}
        assert not loose.apply(text).score


def test_a_category_keeps_its_name_and_our_counts_give_way(save, connote_command):
    good, bad = save("positive.txt", "sunny\n"), save("negative.txt", "gloomy\n")
    texts = save("texts.csv", "text\nsunny sunny and gloomy\n")
    status, out, _ = connote_command("apply", good, texts, "--lexicon", bad, "--language", "en")
    (row,) = csv.DictReader(io.StringIO(out))
    assert (status, row["positive"], row["negative"]) == (0, "50.0", "25.0")
    assert (row["connote_positive"], row["connote_negative"]) == ("2", "1")


@pytest.mark.parametrize(
    ("entry", "options", "note"),
    [
        ("cheer", [], "with --loose it has 1"),
        ("cheer", ["--loose"], None),
        ("heiter", [], "another language, or for another subject. Its first entries are heiter"),
    ],
)
def test_a_dictionary_that_hardly_occurs_is_noted(save, connote_command, entry, options, note):
    words = save("list.csv", f"word,polarity\n{entry},positive\n")
    texts = save("texts.csv", "text\nThe crowd cheered loudly.\n")
    err = connote_command("apply", words, texts, "--language", "en", *options).err
    assert note in err if note else "distinct words" not in err
