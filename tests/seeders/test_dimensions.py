import csv
import io
import json
import pickle
from pathlib import Path

import numpy as np
import pytest

import connote
from connote import ConnoteError, Dimension

DICTIONARY = """\
good SYNONYM fine
bad SYNONYM awful
hot SYNONYM warm
warm SYNONYM mild
mild SYNONYM cold
hot ANTONYM chilly
afraid SYNONYM frit
table SYNONYM desk
"""
RECIPE = """\
language = "en"
lexicons = [{ name = "triples", path = "dictionary.txt" }]
mapper = "dictionary"
seeds = { name = "file", path = "seeds.tsv" }
scorer = "spread"
refiners = ["lemma"]
"""


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch, save):
    monkeypatch.chdir(tmp_path)
    save("dictionary.txt", DICTIONARY)
    save(
        "seeds.tsv",
        "good\tpositive\nbad\tnegative\nafraid\tnegative\ntable\tneutral\nhot\tneutral\n",
    )
    save("recipe.toml", RECIPE)
    save("heat.csv", "word,heat\nhot,1\ncold,-1\n")


def heat(*words, target="recipe.toml", dimensions=("heat.csv",), **options):
    lexicon = connote.build(target, dimensions=dimensions, **options)
    return [lexicon.lookup(word).details["heat"] for word in words]


def rows_of(output):
    return list(csv.DictReader(io.StringIO(output), delimiter="\t"))


def test_ratings_fall_along_a_path_between_two_seeds():
    hot, warm, mild, cold, desk = heat("hot", "warm", "mild", "cold", "desk")
    assert hot > warm > 0
    assert (mild, cold) == pytest.approx((-warm, -hot), abs=0.002)
    assert desk is None


@pytest.mark.parametrize(("antonym", "sign"), [("keep", 1), ("invert", -1), ("silence", None)])
def test_an_antonym_does_what_the_dimension_says(antonym, sign):
    dimension = Dimension(name="heat", seeds=Path("heat.csv"), antonym=antonym)
    (chilly,) = heat("chilly", dimensions=[dimension])
    assert (chilly and np.sign(chilly)) == sign


def test_any_scorer_spreads_a_dimension():
    warm, mild = heat("warm", "mild", scorer="label-propagation")
    assert warm > 0 > mild


def test_a_form_has_the_rating_of_its_lemma():
    assert heat("warmer") == heat("warm")


@pytest.mark.parametrize(
    "table",
    [
        "hot\t1\ncold\t-1\n",
        "Term;Score\nhot;3\ncold;-3\n",
        "id,English,Heat\n1,hot,1\n2,cold,-1\n3,desk,\n",
    ],
)
def test_a_table_typed_otherwise_gives_the_same(save, table):
    assert heat("warm", dimensions=[save("heat.typed.csv", table)]) == heat("warm")


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("word,heat\nhot,1\nwarm,1\n", "same rating"),
        ("word,heat\nhot,1\nwarm,0\ncold,low\n", "line 4: 'low'"),
        ("word,heat\nxx,1\nyy,0\n", "too few of the seeds"),
        ("word,tokens\nhot,1\ncold,0\n", "can't be named 'tokens'"),
        ("word,heat\nhot,high\n", "no column of ratings"),
    ],
)
def test_a_faulty_table_is_refused(save, table, message):
    with pytest.raises(ConnoteError, match=message):
        heat("hot", dimensions=[save("faulty.csv", table)])


def test_a_misspelt_name_gets_a_hint():
    with pytest.raises(ConnoteError, match="arousal"):
        heat("hot", dimensions=["arousl"])


def test_a_recipe_and_a_package_bring_dimensions(save, install):
    expected = heat("warm")
    save("with.toml", RECIPE + 'dimensions = ["heat.csv"]\n')
    assert heat("warm", target="with.toml", dimensions=()) == expected
    install(dimensions=[Dimension(name="heat", seeds=Path("heat.csv").absolute())])
    assert heat("warm", dimensions=["heat"]) == expected


def test_a_saved_lexicon_answers_as_the_built_one():
    built = connote.build("recipe.toml", dimensions=["heat.csv", "fear"])
    built.save("saved.tsv")
    Path("heat.csv").unlink()
    texts = ["It is warmer, and I am afraid."]
    for copy in (connote.load("saved.tsv"), pickle.loads(pickle.dumps(built))):
        assert copy.split(texts, "text") == built.split(texts, "text")
        assert copy.lookup("warmer").details["heat"] == built["warm"].details["heat"]


def test_dimensions_change_no_polarity(connote_command):
    rated = connote_command("build", "recipe.toml", "--dimensions", "heat.csv")
    plain = connote_command("build", "recipe.toml")
    assert "Most heat" in rated.err
    assert "heat" not in plain.out + plain.err
    assert [row["score"] for row in rows_of(rated.out)] == [
        row["score"] for row in rows_of(plain.out)
    ]


def test_a_saved_lexicon_has_only_its_own_dimensions(connote_command):
    connote_command("build", "recipe.toml", "--dimensions", "heat.csv", "-o", "saved.tsv")
    assert "heat" in connote_command("score", "saved.tsv", "hot", "--dimensions", "heat").out
    assert (
        "no ratings of joy"
        in connote_command("score", "saved.tsv", "hot", "--dimensions", "joy").err
    )


@pytest.mark.parametrize(
    "table", ["word,heat\ndesks,-0.5\n", "word,polarity,heat\ndesks,,-0.5\nmild,positive,\n"]
)
@pytest.mark.parametrize("target", ["recipe.toml", "saved.tsv"])
def test_a_corrected_rating_holds_and_is_no_polarity(connote_command, save, table, target):
    connote_command("build", "recipe.toml", "--dimensions", "heat.csv", "-o", "saved.tsv")
    options = "--dimensions", "heat.csv", "--corrections", save("mine.csv", table)
    (row,) = rows_of(connote_command("score", target, "desks", *options).out)
    assert (row["heat"], row["polarity"]) == ("-0.5", "neutral")


def test_explain_names_the_nearer_seed_first(connote_command):
    shown = connote_command("explain", "recipe.toml", "mild", "--dimensions", "heat.csv").out
    assert shown.index("cold, rated -1.00") < shown.index("hot, rated 1.00")


def test_evaluate_correlates_ratings_with_gold(connote_command, save):
    gold = {"hot": 9, "warm": 8, "mild": 5, "cold": 1}
    save("gold.csv", "word,heat\n" + "".join(f"{word},{rating}\n" for word, rating in gold.items()))
    connote_command("build", "recipe.toml", "--dimensions", "heat.csv", "-o", "saved.tsv")
    options = "--gold", "gold.csv", "--dimensions", "heat", "--json", "-"
    (row,) = json.loads(connote_command("evaluate", "saved.tsv", *options).out)["rows"]
    assert row["pearson"] == pytest.approx(np.corrcoef([*gold.values()], heat(*gold))[0, 1])


def test_evaluate_ranks_texts_against_a_column(connote_command, save):
    save("texts.csv", "text,heat\nhot,1\nwarm,0\nmild,1\ncold,0\n")
    connote_command(
        "apply", "recipe.toml", "texts.csv", "--dimensions", "heat.csv", "-o", "out.csv"
    )
    options = "--gold", "heat", "--dimensions", "heat", "--json", "-"
    (row,) = json.loads(connote_command("evaluate", "out.csv", *options).out)["rows"]
    assert row["auc"] == 3 / 4


def test_a_text_has_the_mean_of_its_words_but_for_names_and_denied_ones():
    texts = ["hot, or warm", "it is warm and not cold", "a warm day with Mr Cold", "a desk"]
    rows = connote.build("recipe.toml", dimensions=["heat.csv"]).split(texts, "text")
    hot, warm = heat("hot", "warm")
    assert [row.heat for row in rows] == [pytest.approx((hot + warm) / 2), warm, warm, None]


def test_a_text_shows_the_emotions_that_it_voices():
    expected = {
        "I am afraid": "fear",
        "I am frit": "fear",
        "I am not afraid": "",
        "it is a table 😭": "sadness",
        "I can't believe it": "surprise",
        "I can believe it": "",
        "we met Joy at the desk": "",
        "the table is bad": "",
    }
    lexicon = connote.build("recipe.toml", dimensions=["emotions"])
    assert [row.emotions for row in lexicon.split(expected, "text")] == [*expected.values()]


def test_a_correction_silences_a_listed_voice(save):
    corrections = save("mine.csv", "word,fear\nafraid,0\n")
    lexicon = connote.build("recipe.toml", dimensions=["emotions"], corrections=corrections)
    assert lexicon.split(["I am afraid"], "text")[0].emotions == ""


def test_apply_adds_a_column_for_each_emotion_to_plain_texts(connote_command, save):
    texts = save("texts.tsv", "id\ttext\n1\ta table\n2\t\n")
    options = "--dimensions", "emotions"
    plain, empty = rows_of(connote_command("apply", "recipe.toml", texts, *options).out)
    assert [*plain][-7:] == ["anger", "disgust", "fear", "joy", "sadness", "surprise", "emotions"]
    assert float(plain["fear"]) < 0.05
    assert empty["fear"] == empty["emotions"] == plain["emotions"] == ""
