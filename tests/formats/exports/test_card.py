from pathlib import Path

import attrs
import pytest

import connote
from connote_formats.exports.terms import terms_of


@pytest.fixture(autouse=True)
def _project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a|b.txt").write_text("iyi SYN hoş\nkötü SYN fena\n", "utf-8")
    Path("seeds.tsv").write_text("iyi\tpositive\nkötü\tnegative\n", "utf-8")
    Path("fixes.csv").write_text("word,correction\nfena,neutral\n", "utf-8")
    Path("mine.toml").write_text(
        'language = "tr"\nlexicons = [{ name = "triples", path = "a|b.txt" }]\n'
        'mapper = "dictionary"\nseeds = { name = "file", path = "seeds.tsv" }\n'
    )


def test_a_saved_lexicon_has_the_card_that_its_build_had(connote_command):
    options = "--corrections", "fixes.csv", "-o", "mine.tsv", "--card", "card.md"
    assert connote_command("build", "mine.toml", *options).status == 0
    card = Path("card.md").read_text("utf-8")
    for said in (
        "4 words",
        "People corrected 1 ",
        r"| a\|b.txt | not recorded |",
        "not been measured",
    ):
        assert said in card
    assert "model-labelled" not in card
    assert connote_command("card", "mine.tsv").out == card


def test_its_recipe_builds_the_lexicon_again():
    lexicon = connote.build("mine.toml", corrections="fixes.csv")
    lines = [line.strip() for line in connote.card(lexicon).splitlines() if " = " in line]
    Path("recipe.toml").write_text("\n".join(lines), "utf-8")
    assert list(connote.build("recipe.toml").rows) == list(lexicon.rows)


def test_it_tells_of_a_model_and_of_measured_accuracy():
    lexicon = connote.build("mine.toml")
    fit = connote.Fit(texts=90, labelled=80, before={"accuracy": 0.5}, after={"accuracy": 0.625})
    provenance = attrs.evolve(lexicon.provenance.with_fit(fit), model_labelled=True)
    card = connote.card(attrs.evolve(lexicon, provenance=provenance))
    assert "| accuracy | 50.0 | 62.5 |" in card
    assert "model-labelled" in card


def test_somebodys_file_is_not_replaced_and_nothing_is_written(connote_command):
    Path("README.md").write_text("mine")
    assert connote_command("build", "mine.toml", "-o", "x.tsv", "--card", "README.md").status == 2
    assert (Path("README.md").read_text(), Path("x.tsv").exists()) == ("mine", False)


def test_a_saved_lexicon_is_exported_by_word_only(connote_command):
    connote.build("mine.toml").save("mine.tsv")
    built, saved = (
        connote_command("build", it, "--format", "afinn") for it in ("mine.toml", "mine.tsv")
    )
    assert saved.out == built.out != ""
    for options in (["--by", "sense"], ["--manifest", "m.toml"]):
        status, _, err = connote_command("build", "mine.tsv", *options)
        assert (status, "not a saved lexicon" in err) == (2, True)


@pytest.mark.parametrize(
    ("licence", "starts"),
    [
        ("CC BY 4.0", []),
        ("GPL-3.0", ["Share"]),
        ("CC BY-NC-SA 3.0", ["Not", "Share"]),
        ("ask us", ["Further"]),
        ("", ["No"]),
    ],
)
def test_terms_follow_from_licences(licence, starts):
    terms = terms_of([{"name": "a", "licence": licence}, {"name": "b", "licence": "MIT"}])
    assert [condition.split()[0] for condition, _ in terms] == starts
