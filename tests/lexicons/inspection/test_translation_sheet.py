import csv
from pathlib import Path

import pytest

import connote
from connote_lexicons.sources.grammar_words import grammar_in

ENGLISH = """\
00000001-a\tlemma\tgood
00000001-a\tdef\thaving desirable or positive qualities (in a thing); fine
00000002-n\tlemma\tgood
00000002-n\tdef\tan article for sale
00000003-a\tlemma\tbad
00000003-a\tdef\thaving undesirable or negative qualities
"""
RECIPE = """\
language = "qaa"
lexicons = [{ name = "omw", path = "english.tab", language = "en" }]
seeds = { name = "file", path = "english.csv" }
"""


@pytest.fixture(autouse=True)
def _english(project):
    Path("english.tab").write_text(ENGLISH)
    Path("english.csv").write_text("word,score,language\ngood,0.8,en\nbad,-0.8,en\n")
    Path("new.toml").write_text(RECIPE)


@pytest.fixture
def filled(connote_command):
    def fill(answers, heading="translation"):
        assert connote_command("review", "new.toml", "--translate", "-o", "blank.csv").status == 0
        with Path("blank.csv").open(encoding="utf-8-sig", newline="") as file:
            header, *rows = csv.reader(file)
        assert header == ["english", "meaning", "translation"]
        with Path("sheet.csv").open("w", encoding="utf-8", newline="") as file:
            answered = ([*row[:2], answers.get(row[0], "")] for row in rows)
            csv.writer(file).writerows([[*header[:2], heading], *answered])
        return "sheet.csv"

    return fill


def test_grammar_comes_first_and_each_word_has_the_sense_that_is_meant():
    asked = {row.english: row.meaning for row in connote.to_translate("new.toml")}
    assert next(iter(asked)) == "not"
    assert asked["good"] == "adjective: having desirable or positive qualities"


@pytest.mark.parametrize("heading", ["translation", "Klingon"])
def test_a_half_filled_sheet_gives_words_and_grammar_that_survive_saving(filled, heading):
    answers = {"good": "zor, zorra", "bad": "mek", "not": "Nu", "not (after the word)": "ka"}
    sheet = filled(answers | {"very": "tul"}, heading)
    connote.build("new.toml", lexicons=[sheet]).save("saved.tsv")
    texts = ["zorra", "nu zor", "zor ka", "tul zor", "mek" + " xy" * 20, "xy xy"]
    scored = connote.load("saved.tsv").apply(texts)
    expected = ["positive", "negative", "negative", "positive", "negative", "unknown"]
    assert [text.polarity for text in scored] == expected
    assert scored[3].score > scored[0].score


def test_only_what_is_missing_is_asked(filled):
    recipe = connote.read_recipe("new.toml", lexicons=[filled({"good": "zor", "not": "nu"})])
    asked = {row.english for row in connote.to_translate(connote.Pipeline(recipe))}
    assert asked >= {"bad", "but"}
    assert asked.isdisjoint({"good", "not", "not (after the word)"})


def test_an_empty_sheet_is_named_as_such(filled, connote_command):
    status, _, err = connote_command("build", "new.toml", "--lexicon", filled({}))
    assert (status, "nothing in its column `translation`" in err) == (2, True)


def test_the_word_that_denials_share_is_a_negator():
    pairs = [("never", "nu pal"), ("can't", "nu sem"), ("not bad", "mi nu mek"), ("I", "mi")]
    pairs += [("I don't", "mi nu"), ("I can't", "mi nu sem"), ("bad", "mek")]
    assert grammar_in(pairs, connote.language_of("qaa"))["negators"] == ["nu", "nu pal"]
    backwards = [(english, " ".join(own.split()[::-1])) for english, own in pairs]
    assert grammar_in(backwards, connote.language_of("qaa"))["trailing_negators"] == ["nu"]


@pytest.mark.real_data
def test_a_language_from_nothing_gets_500_distinct_words():
    sheet = connote.to_translate("qaa")
    assert len({row.english for row in sheet}) == 500
    assert {"not", "very", "but", "good", "bad", "kind"} <= {row.english for row in sheet}
    assert all(row.meaning for row in sheet)
