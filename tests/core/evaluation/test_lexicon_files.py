import pytest
from pytest import approx
from scipy.stats import spearmanr

from connote.evaluation import evaluate_lexicons

RATINGS = {"joy": 0.9, "calm": 0.5, "table": 0.1, "stone": -0.1, "tax": -0.5, "war": -0.9}
SCORES = {"joy": 1, "calm": 0.1, "table": 0.5, "stone": 0, "tax": -0.2, "war": -1}
GOLD = ("--gold", "gold.tsv")


@pytest.fixture(autouse=True)
def _files(write):
    write("gold.tsv", "word\tvalue", *(f"{word}\t{value}" for word, value in RATINGS.items()))
    write(
        "ours.tsv",
        "word\tpolarity\tscore\tconfidence\tbasis\tlanguage",
        "joy\tpositive\t0.8\t\tseed\ten",
        "calm\tneutral\t0.1\t\tgraph\ten",
        "table\tunknown\t\t\t\ten",
        "stone\tambiguous\t0\t\tgraph\ten",
        "tax\tpositive\t0.4\t\tgraph\ten",
        "War\tnegative\t-0.7\t\tcorrection\ten",
    )


def test_our_own_file_on_paper(report_of):
    row = report_of("evaluate", "ours.tsv", *GOLD)["rows"]["ours.tsv"]
    assert (row["accuracy"], row["coverage"], row["sign"]) == approx((2 / 6, 5 / 6, 3 / 4))
    assert row["macro_f1"] == approx((2 / 4 + 4 / 5 + 2 / 3) / 3)
    assert row["spearman"] == approx(spearmanr([0.8, 0.1, 0, 0, 0.4, -0.7], [*RATINGS.values()])[0])
    assert [error["word"] for error in row["worst_errors"]] == ["tax"]


@pytest.mark.parametrize(("middle", "reach"), [(0, 1), (0, 5), (5, 4), (0.5, 0.5), (50, 50)])
def test_scores_on_any_scale(write, middle, reach):
    write("theirs.txt", *(f"{word}\t{middle + reach * score}" for word, score in SCORES.items()))
    measures = evaluate_lexicons(["theirs.txt"], "gold.tsv")["theirs.txt"].measures
    assert (measures.sign, measures.accuracy) == approx((1, 3 / 6))
    assert measures.spearman == approx(spearmanr([*SCORES.values()], [*RATINGS.values()])[0])


def test_a_stated_scale_and_the_golds_columns(write, report_of):
    write("norms.csv", "Wort;Mittel;SD", "joy;2,5;1", "calm;1,5;1", "war;-3;1")
    write("theirs.csv", "joy,9", "calm,6", "war,4")
    gold = "--gold", "norms.csv", "--scale", "-3..3", "--label-column", "Mittel"
    guessed, stated = (
        report_of("evaluate", "theirs.csv", *gold, *it) for it in ([], ["--file-scale", "1..9"])
    )
    assert "4..9" in guessed["notes"][0]
    assert (
        "between 4 and 6 count as neutral"
        in report_of("evaluate", "theirs.csv", *GOLD, "--file-scale", "1..9")["notes"][0]
    )
    assert [it["rows"]["theirs.csv"]["accuracy"] for it in (guessed, stated)] == approx([2 / 3, 1])


def test_gold_that_disagrees_with_itself_is_left_out(write):
    write("senses.csv", "word,pos,polarity", "joy,n,pos", "calm,a,pos", "calm,n,neu", "war,n,neg")
    report = evaluate_lexicons(["ours.tsv"], "senses.csv")
    assert report["ours.tsv"].predictions.word.tolist() == ["joy", "war"]
    assert "disagree: 1 of" in report.notes[0]


def test_files_are_compared_on_the_words_that_both_answer(write, report_of):
    write("labels.csv", "calm,positive", "tax,negative", "table,neutral", "joy,positive")
    rows = report_of("evaluate", "ours.tsv", "labels.csv", *GOLD)["rows"]
    assert rows["labels.csv"]["coverage"] == approx(4 / 6)
    test = rows["labels.csv"]["comparison"]
    assert (test["pairs"], test["difference"], test["p"]) == approx((3, 2 / 3, 0.5))


def test_seeds_are_left_out_of_every_file(write, report_of):
    write("labels.csv", "joy,positive", "tax,negative")
    rows = report_of("evaluate", "labels.csv", "ours.tsv", *GOLD, "--without-seeds")["rows"]
    assert [row["evaluated"] for row in rows.values()] == [4, 4]
    rows = report_of("evaluate", "ours.tsv", *GOLD, "--without", "labels.csv")["rows"]
    assert (rows["ours.tsv"]["evaluated"], rows["ours.tsv"]["accuracy"]) == (4, 1 / 4)


def test_by_sign(report_of):
    row = report_of("evaluate", "ours.tsv", *GOLD, "--by-sign")["rows"]["ours.tsv"]
    assert (row["evaluated"], row["accuracy"]) == (4, 3 / 4)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.tsv", *GOLD], "missing.tsv"),
        (["empty.tsv", *GOLD], "no word with a label"),
        (["ours.tsv", "--gold", "empty.tsv"], "labels no word"),
        (["ours.tsv", "--gold", "golden.tsv"], "There is no file golden.tsv"),
        (["gold.tsv", "--gold", "paradigm"], "--language"),
        (["ours.tsv", "--gold", "paradigm", "--scale", "1..9"], "--scale doesn't go"),
        (["gold.tsv", *GOLD, "--without-seeds"], "--without."),
        (["gold.tsv", *GOLD, "--file-scale", "1..9"], "outside 1..9"),
        (["ours.tsv", *GOLD, "--scale", "1-9"], "such as 1..9"),
        (["ours.tsv", *GOLD, "--json", "gold.tsv"], "is one of the inputs"),
    ],
)
def test_mistakes_are_named(write, error_of, arguments, message):
    write("empty.tsv")
    assert message in error_of("evaluate", *arguments)


@pytest.mark.real_data
def test_a_seeder_as_gold(write, report_of):
    write("theirs.csv", "good,1", "bad,-1", "nice,-1")
    report = report_of("evaluate", "theirs.csv", "--gold", "paradigm", "--language", "English")
    assert report["rows"]["theirs.csv"]["accuracy"] == approx(2 / 14)
