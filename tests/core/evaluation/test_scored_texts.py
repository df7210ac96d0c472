import io

import pytest
from pytest import approx

from connote.evaluation import evaluate_texts

ROWS = [
    '"so good,\nreally",positive,0.8,positive',
    "fine,Pos,0.1,neutral",
    "not labelled,,0.9,positive",
    "oh great,negative,0.5,positive",
    "zzz,negative,,unknown",
    "awful,-1,-0.7,negative",
    "a table,neutral,0.02,neutral",
]


@pytest.mark.parametrize(
    ("header", "gold"),
    [
        ("text,label,score,polarity", "label"),
        ("text,polarity,score,connote_polarity", "polarity"),
        ("text,score,connote_score,polarity", "score"),
        ("text,sample,score,polarity", "sample"),  # also a seeder's name
    ],
)
def test_labelled_rows_on_paper(write, report_of, header, gold):
    report = report_of("evaluate", write("scored.csv", header, *ROWS), "--gold", gold)
    row = report["rows"]["scored.csv"]
    assert (row["evaluated"], row["accuracy"], row["coverage"]) == approx((6, 3 / 6, 5 / 6))
    assert row["auc"] == approx(5 / 6)
    assert row["auc_interval"][0] < row["auc"]
    assert [error["word"] for error in row["worst_errors"]] == ["4: oh great"]
    assert report["notes"] == ["scored.csv: 6 of 7 rows have a label."]


def test_from_standard_input(write, report_of, monkeypatch):
    text = "\n".join(["text,label,score,polarity", *ROWS])
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert report_of("evaluate", "-", "--gold", "label")["rows"]["-"]["evaluated"] == 6


def test_stars_and_a_second_file(write):
    header = "text,stars,score,polarity"
    write("before.csv", header, "a,5,-0.5,negative", "b,3,0,neutral", "c,1,,unknown")
    write("after.csv", header, "a,5,0.5,positive", "b,3,0,neutral", "c,1,-1,negative")
    after = evaluate_texts(["before.csv", "after.csv"], "stars", scale=(1, 5))["after.csv"]
    assert (after.measures.accuracy, after.measures.spearman) == approx((1, 1))
    assert (after.comparison.pairs, after.comparison.difference) == (2, 0.5)


@pytest.mark.parametrize("suffix", ["csv", "tsv", "jsonl", "xlsx"])
def test_what_apply_writes(write, connote_command, report_of, suffix):
    header = "word\tpolarity\tscore\tconfidence\tbasis"
    write("words.tsv", header, "good\tpositive\t0.9\t\tseed", "bad\tnegative\t-0.9\t\tseed")
    write("texts.csv", "text,Polarity", "good,positive", "bad,negative", "zzz,negative", "good,")
    assert connote_command("apply", "words.tsv", "texts.csv", "-o", f"out.{suffix}").status == 0
    [row] = report_of("evaluate", f"out.{suffix}", "--gold", "Polarity")["rows"].values()
    assert (row["evaluated"], row["accuracy"], row["auc"]) == approx((3, 2 / 3, 1))


@pytest.mark.parametrize(
    ("rows", "gold", "message"),
    [
        (["a,positive,1,positive"], "lable", "Did you mean 'label'"),
        (["a,positive,1,positive"], "polarity", "connote's own column"),
        (["a,,1,positive"], "label", "no row has a label"),
        (["a,,1,positive", "b,postive,1,positive"], "label", "row 2: 'postive' is not a label"),
        (["a,5,1,positive"], "label", "--scale"),
        (["a,1,1,positive", "b,0,-1,negative"], "label", "0 could be negative or neutral"),
        (["a,positive,high,positive"], "label", "Score the file again"),
    ],
)
def test_mistakes_are_named(write, error_of, rows, gold, message):
    path = write("scored.csv", "text,label,score,polarity", *rows)
    assert message in error_of("evaluate", path, "--gold", gold)


def test_a_file_that_was_never_scored(write, error_of):
    path = write("texts.csv", "text,label", "a,positive")
    assert "connote apply" in error_of("evaluate", path, "--gold", "label")


@pytest.mark.parametrize(("name", "options"), [("score", []), ("tone", ["--score-column", "tone"])])
def test_another_tools_scores_are_judged_by_their_sign(write, report_of, name, options):
    write("theirs.csv", f"polarity,text,{name}", "pos,a,3", "neg,b,-0.2", "neu,c,0", "neg,d,1")
    report = report_of("evaluate", "theirs.csv", "--gold", "polarity", *options)
    assert report["rows"]["theirs.csv"]["accuracy"] == 3 / 4


@pytest.mark.parametrize(
    ("cut", "is_ranked", "is_advised"), [(25, True, True), (50, True, False), (25, False, False)]
)
def test_a_good_ranking_with_wrong_cuts_points_to_adapt(save, cut, is_ranked, is_advised):
    sides = "negative", "positive"
    rows = [
        f"{sides[it >= 50 if is_ranked else it % 2]},{it / 100},{sides[it >= cut]}"
        for it in range(100)
    ]
    report = evaluate_texts([save("s.csv", "\n".join(["mine,score,polarity", *rows]))], "mine")
    assert any("connote adapt" in it for it in report.notes) == is_advised


def test_the_worst_errors_quote_the_column_that_was_scored(write, report_of):
    header = "kop,translation,label,score,polarity,words"
    rows = "mooi weer,lovely weather once more,neg,0.5,positive,mooi +0.5", "ja,yes,neu,0,neutral,"
    report = report_of("evaluate", write("s.csv", header, *rows), "--gold", "label")
    assert [error["word"] for error in report["rows"]["s.csv"]["worst_errors"]] == ["1: mooi weer"]
