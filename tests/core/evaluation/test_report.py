import csv
import html
import re
from pathlib import Path

import pytest

AWKWARD = ["null", "NA", "=1+1", "[red]", "<b>", 'a"b', "l'été", ":smile:"]


@pytest.fixture
def awkward(write):
    """A lexicon that has every awkward word wrong."""
    write("gold.tsv", "word\tpolarity", "bad\tnegative", *(f"{it}\tpositive" for it in AWKWARD))
    write("[bold]<i>.tsv", "word\tpolarity", *(f"{it}\tnegative" for it in AWKWARD))
    return "evaluate", "[bold]<i>.tsv", "--gold", "gold.tsv"


def rows_of(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_words_stay_text_in_every_report(awkward, connote_command):
    out = connote_command(*awkward, "--html", "page.html", "--save", "saved").out
    page = Path("page.html").read_text("utf-8")
    for word in [*AWKWARD, "[bold]<i>.tsv"]:
        assert f"\n{word} " in out
        assert word in map(html.unescape, re.findall(">([^<>]*)</td>", page))
    assert "<b>" not in page
    assert "<i>" not in page
    [saved] = Path("saved").iterdir()
    assert "'=1+1" in [row["word"] for row in rows_of(saved)]


def test_a_word_cant_command_the_terminal(write, connote_command):
    write("gold.tsv", "a\x1b[2Jb\tpositive")
    write("theirs.tsv", "a\x1b[2Jb\tnegative")
    assert r"a\x1b[2Jb" in connote_command("evaluate", "theirs.tsv", "--gold", "gold.tsv").out


def test_the_report_fits_80_columns_with_every_figure(experiment, connote_command, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    path = experiment(
        "protocol = 'fixed'\n[[variants]]\nname = 'a-very-long-name-indeed-for-one-variant'",
        "published = 42.3\n[[variants]]\nname = 'drawn'\npublished = 66.03\npublished_sd = 5.89",
        "protocol = { name = 'draws', paths = ['seeds.tsv'] }",
    )
    out = connote_command("experiment", path, "--details").out
    *lines, signature = out.splitlines()
    assert signature.startswith("connote:")
    assert all(len(line) <= 80 and line == line.rstrip() for line in lines)
    for figure in ("84.6", "57.8 to 95.7", "91.67 ± 0.00", "66.03 ± 5.89", "58.33"):
        assert figure in out
    ours, published = next(it for it in lines if "█" in it), next(it for it in lines if "░" in it)
    assert ours.count("█") == pytest.approx(2 * published.count("░"), abs=1.5)


def test_a_saved_fold_can_be_run_again(experiment, write, connote_command):
    path = experiment("protocol = { name = 'k-fold', folds = 2 }\n[[variants]]\nname = '../up'")
    assert connote_command("experiment", path, "--save", "splits").status == 0
    predictions = rows_of("splits/..%2Fup.predictions.csv")
    assert len({row["word"] for row in predictions}) == len(predictions) == 13
    fold = {row["word"]: row["polarity"] for row in predictions if row["run"] == "2"}
    recipe = [line for line in Path(path).read_text().splitlines()[:6] if "seeds" not in line]
    seeds = "splits/..%2Fup.seeds-02.csv"
    out = connote_command("score", write("again.toml", *recipe), *fold, "--seeds", seeds).out
    assert dict(line.split("\t")[:2] for line in out.splitlines()[1:]) == fold
