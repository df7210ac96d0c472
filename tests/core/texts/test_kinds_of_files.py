"""Missing texts, surveys, several columns, nested JSON and folders."""

import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest

from connote.tables import open_table, read_words
from connote.texts import read_texts

IMPORT_IDS = '"{""ImportId"":""_recordId""}","{""ImportId"":""QID1_TEXT""}"\n'
SURVEYS = {
    "qualtrics": ("ResponseId,Q1\nResponse ID,What was bad?\n" + IMPORT_IDS, 2),
    "fewer columns": ("Q0,Q1\nWho are you?,What was bad?\n" + IMPORT_IDS, 2),
    "as in a workbook": ("ResponseId,Q1\nResponse ID,What was bad?\n", 1),
    "in Spanish": ("ResponseId,Q1\nID de respuesta,¿Algo bad?\n", 1),
    "surveymonkey": ("Respondent ID,Q1\n,Open-Ended Response\n", 1),
    "no survey": ("ResponseId,Q1\n", 0),
}


@pytest.fixture
def run(connote_command, saved, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: connote_command("apply", saved, *arguments)


def polarities(outcome):
    return [row["polarity"] for row in csv.DictReader(io.StringIO(outcome.out))]


def test_a_missing_text_is_unknown_and_keeps_its_cell(run):
    marks = ["NA", " NaN", "None", "null", "#N/A", "[deleted]", "[removed]"]
    Path("known.tsv").write_text("word\tscore\nna\t0.5\nnone\t-1\ndeleted\t-1\nnull\t-1\n")
    Path("in.csv").write_text("id,text\n" + "".join(f"1,{it}\n" for it in [*marks, "none"]))
    assert list(read_texts("in.csv")) == [""] * len(marks) + ["none"]
    outcome = run("in.csv", "--corrections", "known.tsv")
    assert polarities(outcome) == ["unknown"] * len(marks) + ["negative"]
    assert "1,[deleted],,unknown" in outcome.out


def test_in_a_word_list_they_are_words(save):
    assert read_words(save("words.txt", "None\nNA\nnull\n")) == ["None", "NA", "null"]


@pytest.mark.parametrize("kind", SURVEYS)
@pytest.mark.parametrize("ending", ["csv", "xlsx", "jsonl", "parquet"])
def test_extra_header_rows_pass_through_uncounted(run, kind, ending):
    header, extra = SURVEYS[kind]
    Path("in.csv").write_text(header + "R_1,good\nR_2,good\n", "utf-8")
    assert "Texts 2 positive Covered" in " ".join(
        run("in.csv", "--text", "Q1", "-o", f"once.{ending}").err.split()
    )
    assert run(f"once.{ending}", "--text", "Q1", "-o", f"twice.{ending}").status == 0
    with open_table(f"twice.{ending}", column="Q1") as table:
        assert [(row[0], row[9]) for row in table] == [("R_1", "positive"), ("R_2", "positive")]
        assert [any(cells[2:]) for _, cells in table.extra_header] == [False] * extra


def test_a_surveys_first_row_is_plainly_its_header(run):
    Path("in.csv").write_text("Respondent ID,How was it?\n,Open-Ended Response\n7,good\n")
    assert polarities(run("in.csv", "--text", "2")) == ["", "positive"]


def test_a_respondent_without_an_id_is_no_header(run):
    Path("in.csv").write_text("Respondent ID,Start Date,text\n,2024-01-02,good\n7,2024-01-03,bad\n")
    assert polarities(run("in.csv")) == ["positive", "negative"]


def test_several_columns_are_sentences_of_one_text(lexicon, save):
    path = save("in.csv", "title,body\nnever,good film\nNA,bad\n,\nbad,\n")
    texts = list(read_texts(path, column=["title", "2"]))
    assert [text.split("\n\n") for text in texts] == [
        ["never", "good film"],
        ["bad"],
        [""],
        ["bad"],
    ]
    assert lexicon.apply(texts[0]).polarity == "positive"  # the negation ends with the title


def test_text_may_be_given_twice(run):
    Path("in.csv").write_text("title,body\ngood,plot\nplot,bad\n")
    assert polarities(run("in.csv", "--text=title", "--text=body")) == ["positive", "negative"]


def test_a_text_inside_an_object(run):
    records = [{"id": 1}, {"post": {"likes": 2, "body": {"en": ["good"]}, "title": "bad"}}]
    Path("in.jsonl").write_text("\n".join(map(json.dumps, records)))
    scored = map(json.loads, run("in.jsonl", "--text", "post.body.en.0").out.splitlines())
    assert [row["polarity"] for row in scored] == ["unknown", "positive"]
    for column, hint in ("post", "--text post.title"), ("post.titel", "no row has 'post.titel'"):
        status, _, err = run("in.jsonl", "--text", column)
        assert (status, hint in err) == (2, True)


@pytest.mark.parametrize("items", [[{"id": 1, "text": "good"}, {"text": "bad"}], ["good", "bad"]])
@pytest.mark.parametrize(("indent", "encoding"), [(None, "utf-8"), (2, "utf-8-sig"), (2, "utf-16")])
def test_a_json_array(run, items, indent, encoding):
    Path("in.json").write_text(json.dumps(items, indent=indent), encoding)
    scored = map(json.loads, run("in.json").out.splitlines())
    assert [row["polarity"] for row in scored] == ["positive", "negative"]


def test_an_array_that_is_cut_short_is_named(run):
    Path("in.json").write_text('[{"text": "good"},')
    assert "not valid JSON" in run("in.json").err


def test_a_folder_has_a_row_for_each_file(run):
    Path("talks/2024").mkdir(parents=True)
    assert "no .txt file" in run("talks").err
    files = {
        "b.txt": "good\nfilm\n",
        "2024/a.TXT": "bad",
        "c.txt": "",
        ".hidden": "x",
        "d.pdf": "x",
    }
    for name, text in files.items():
        Path("talks", name).write_bytes(text.encode("utf-16" if "a" in name else "utf-8"))
    assert "d.pdf" in run("talks", "-o", "out.xlsx").err
    rows = [(row[0], row[1], row[3]) for row in openpyxl.load_workbook("out.xlsx").active.values]
    assert rows == [
        ("file", "text", "polarity"),
        ("2024/a.TXT", "bad", "negative"),
        ("b.txt", "good\nfilm", "positive"),
        ("c.txt", None, "unknown"),
    ]
