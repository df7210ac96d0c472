import csv
import io

import pytest

import connote
from connote.texts import by_language

WORDS = {
    "en": {"good": 0.8, "gift": 0.6, "horrible": -0.9, "soup": 0, "waiter": 0, "war": -0.7},
    "de": {"gut": 0.8, "gift": -0.8, "suppe": 0, "kellner": 0},
    "es": {"bueno": 0.8, "horrible": -0.5, "sopa": 0},
}
ENGLISH, GERMAN = "The soup was good", "Die Suppe war gut"
FRENCH = "Nous avons trouvé cette soupe horrible"


@pytest.fixture
def lexicons(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    made = {}
    for code, words in WORDS.items():
        path = tmp_path / f"{code}-list.tsv"
        path.write_text("word\tscore\n" + "".join(f"{w}\t{s}\n" for w, s in words.items()))
        made[code] = connote.load(path, code)
        made[code].save(f"{code}.tsv")
    (tmp_path / "in.txt").write_text(f"{GERMAN}\n{ENGLISH}\n{FRENCH}\n", "utf-8")
    return made


def test_a_foreign_text_is_unknown_and_leaves_its_neighbours_alone(lexicons):
    english, texts = lexicons["en"], ["Horrible war", GERMAN, ENGLISH, FRENCH, "", "A good gift"]
    scores = english.apply(texts)
    assert scores[1] == scores[3] == (None, "unknown", 0, 0, 0, "")
    assert [scores[at].polarity for at in (0, 2, 5)] == ["negative", "positive", "positive"]
    assert scores == [english.apply(text) for text in texts]


def test_a_sentence_is_unknown_if_it_or_its_text_is_foreign(lexicons):
    texts = [f"{FRENCH}. Horrible!", f"{ENGLISH}, and they were kind to us. {GERMAN}."]
    rows = lexicons["en"].split(texts, "sentence")
    assert [row.polarity for row in rows] == ["unknown", "unknown", "positive", "unknown"]
    assert rows[1].sentence == "Horrible!"


def test_each_text_goes_to_the_lexicon_that_knows_it_best_or_else_the_first(lexicons):
    unit = by_language([lexicons["de"], lexicons["es"]])
    rows = lexicons["en"].split([GERMAN, "bueno", ENGLISH, "gift", "", FRENCH], unit)
    assert [(row.row, row.language, row.polarity) for row in rows] == [
        (0, "de", "positive"),
        (1, "es", "positive"),
        (2, "en", "positive"),
        (3, "en", "positive"),
        (4, "en", "unknown"),
        (5, "fr", "unknown"),
    ]


def test_sentences_keep_their_order_among_languages(lexicons):
    unit = by_language([lexicons["de"]], "sentence")
    rows = lexicons["en"].split([f"{GERMAN}. Gift!", ENGLISH, GERMAN], unit)
    assert [(row.row, row.language) for row in rows] == [(0, "de"), (0, "de"), (1, "en"), (2, "de")]
    assert rows[1].polarity == "negative"


def test_the_summary_counts_foreign_rows_and_names_the_remedy(lexicons, connote_command):
    summary = " ".join(connote_command("apply", "en.tsv", "in.txt").err.split())
    assert "2 left unknown: German ×1, French ×1" in summary
    assert "connote apply en,de,fr TEXTS" in summary


def test_several_targets_share_a_file_even_if_the_first_has_no_row(
    lexicons, connote_command, tmp_path
):
    (tmp_path / "in.txt").write_text("".join(f"{GERMAN} {n}\n" for n in range(60)))
    assert connote_command("apply", "en.tsv", "in.txt").status == 2
    assert connote_command("apply", "en.tsv,de.tsv", "in.txt", "-o", "out.csv").status == 0
    rows = csv.DictReader(io.StringIO((tmp_path / "out.csv").read_text("utf-8-sig")))
    assert [(row["language"], row["polarity"]) for row in rows] == [("de", "positive")] * 60
