"""What connote 0.1.0 wrote opens whole. `released/` holds its output for a tiny dictionary."""

import csv
import shutil
from pathlib import Path

import pytest

import connote


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name("released"), tmp_path / "copy"))


def rows_of(name):
    with Path(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def test_a_lexicon_file_keeps_every_cell():
    before = Path("lexicon.tsv").read_bytes()
    lexicon = connote.load("lexicon.tsv")
    assert (lexicon["awful"].score, lexicon["awful"].details) == (
        -0.5791,
        {"raw_score": -0.5790507},
    )
    lexicon.save("again.tsv", details=True)
    assert Path("again.tsv").read_bytes() == before


def test_a_manifest_builds_its_words_with_its_corrections_and_columns(connote_command):
    status, _, err = connote_command("build", "manifest.toml", "-o", "again.tsv")
    assert (status, "made by connote 0.1.0" in err) == (0, True)  # the scores may differ
    before, after = rows_of("lexicon.tsv"), rows_of("again.tsv")
    assert before[0].keys() <= after[0].keys()
    for column in ("word", "polarity", "basis"):
        assert [row[column] for row in after] == [row[column] for row in before]


def test_a_manifest_still_guards_its_files():
    Path("seeds.tsv").write_text("good\tnegative\nbad\tpositive\n")
    with pytest.raises(connote.ConnoteError, match=r"seeds\.tsv is not the file"):
        connote.build("manifest.toml")


def test_a_recipe_takes_a_table_of_seeds_and_a_filled_review():
    lexicon = connote.build("recipe.toml", seeds="written_seeds.csv", corrections="review.csv")
    assert lexicon.provenance.seeds_used == 4
    assert (lexicon["dire"].polarity, lexicon["dire"].basis) == ("positive", "correction")
    assert lexicon["poor"].polarity == "negative"
