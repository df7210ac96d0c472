import csv
from pathlib import Path

import pytest

import connote


def write(name, rows):
    with Path(name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("text", "label"), *rows])


@pytest.fixture
def rows(reviews, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = list(zip(*reviews(200, ["comfy"], ["mouldy", "paper thin"]), strict=True))
    write("reviews.csv", rows)
    return rows


@pytest.mark.parametrize("options", [[], ["--labels", "label"]])
def test_the_file_is_what_python_gives_in_any_order(
    connote_command, general, general_file, rows, options
):
    texts, labels = zip(*rows, strict=True)
    write("reversed.csv", rows[::-1])
    status, _, err = connote_command("adapt", general_file, "reversed.csv", *options, "-o", "a.tsv")
    assert status == 0
    raised, lowered = err.split("Lowered most")
    assert ("comfy" in raised, "mouldy" in lowered, "AUC" in err) == (True, True, bool(options))

    adapted = general.adapt(texts, labels if options else None)
    adapted.save("b.tsv")
    assert Path("a.tsv").read_bytes() == Path("b.tsv").read_bytes()
    assert connote.load("a.tsv").apply(texts) == adapted.apply(texts) != general.apply(texts)


def test_explain_gives_a_learnt_words_counts_and_sentences(connote_command, general_file, rows):
    command = "adapt", general_file, "reviews.csv", "--labels", "label", "-o", "a.tsv"
    assert [connote_command(*command).status for _ in range(2)] == [0, 0]
    count = len({text for text, _ in rows if "mouldy" in text})
    out = connote_command("explain", "a.tsv", "mouldy").out
    assert f"from {count} texts: 0 positive and {count} negative" in out
    assert "was mouldy" not in out + Path("a.tsv").read_text("utf-8")
    out = connote_command("explain", "a.tsv", "Mouldy", "--texts", "reviews.csv", "-n", "2").out
    assert (out.count("was mouldy."), out.count("The ")) == (2, 2)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("-o reviews.csv", "one of the inputs"),
        ("-o a.jsonl.gz", "No writer"),
        ("-o a.vader", "End its name in .tsv"),
        ("-o a.tsv --labels lable", "label"),
        ("-o a.tsv --labels text", "is not a label"),
        ("-o a.tsv --scale 1..5", "Name that column"),
    ],
)
def test_mistakes(connote_command, general_file, rows, options, cause):
    before = Path("reviews.csv").read_bytes()
    status, _, err = connote_command("adapt", general_file, "reviews.csv", *options.split())
    assert (status, cause in err) == (2, True), err
    assert [it.read_bytes() for it in Path().iterdir()] == [before]


def test_texts_in_another_language_are_refused(connote_command, tmp_path):
    comments = Path(__file__).parents[3] / "examples/tutorial/comments.csv"
    words, output = tmp_path / "words.csv", tmp_path / "a.tsv"
    words.write_text("word,polarity\ngood,positive\nbad,negative\n")
    command = "adapt", words, comments, "--language", "en", "--text", "comment", "-o", output
    status, _, err = connote_command(*command)
    assert (status, "look like Turkish" in err, output.exists()) == (2, True, False)
    assert connote_command(*command, "--force").status == 2


def test_the_file_keeps_its_figures_and_outlasts_a_run_that_learns_nothing(
    connote_command, general_file, rows
):
    write("few.csv", rows[:3])
    few = "adapt", general_file, "few.csv", "-o", "a.tsv"
    assert [connote_command(*few).status for _ in range(2)] == [0, 0]
    write("reviews.csv", [*rows, ("NA", "positive"), (f"RT @ana: {rows[0][0]}", "")])
    err = connote_command(
        "adapt", general_file, "reviews.csv", "--labels", "label", "-o", "a.tsv"
    ).err
    assert connote_command(*few).status == 2
    [fit] = connote.load("a.tsv").provenance.fits
    assert fit.texts == fit.labelled == len(set(rows))
    assert f"→ {fit.after['accuracy']:.1%}" in err
    assert connote_command(*few, "--force").status == 0
