"""Ways in which a user's file, or part of one, could be lost or misread in silence."""

from pathlib import Path

import pytest

import connote

HEADER = "word\tpolarity\tscore\tconfidence\tbasis\tlanguage\n"


@pytest.fixture(autouse=True)
def files(toy, connote_command):
    Path("texts.csv").write_text("text\ngood\n")
    Path("fixes.csv").write_text("word,correction\nfine,negative\n")
    connote_command("build", "recipe.toml", "-o", "saved.tsv")


@pytest.mark.parametrize(
    "command",
    [
        "apply saved.tsv texts.csv -o saved.tsv",
        "apply saved.tsv texts.csv --corrections fixes.csv -o fixes.csv",
        "apply recipe.toml texts.csv -o seeds.tsv",
        "seeds recipe.toml --corrections fixes.csv -o fixes.csv",
        "seeds recipe.toml -o seeds.tsv",
    ],
)
def test_an_output_never_replaces_an_input(connote_command, command):
    output = Path(command.split()[-1])
    before = output.read_bytes()
    status, _, err = connote_command(*command.split())
    assert (status, output.read_bytes()) == (2, before)
    assert "one of the inputs" in err


@pytest.mark.parametrize(
    "command",
    [
        "build recipe.toml -o a.tsv --output b.tsv",
        "apply saved.tsv texts.csv --header --no-header",
        "seeds recipe.toml --scorer=spread --scorer ternary",
    ],
)
def test_an_option_given_twice_is_refused(connote_command, command):
    status, out, err = connote_command(*command.split())
    assert (status, out, "given twice" in err) == (2, "", True)


def test_a_second_file_of_corrections_doesnt_drop_the_first(connote_command):
    Path("more.csv").write_text("word,correction\ngood,negative\n")
    both = "--corrections", "fixes.csv", "--corrections", "more.csv"
    rows = connote_command("score", "saved.tsv", "fine", "good", *both).out.splitlines()[1:]
    assert [row.split("\t")[1] for row in rows] == ["negative", "negative"]


def test_an_edited_label_counts_against_its_old_score(connote_command):
    Path("edited.tsv").write_text(f"{HEADER}good\tnegative\t0.8\t\tgraph\ten\n")
    _, out, err = connote_command("apply", "edited.tsv", "texts.csv")
    assert ",negative," in out
    assert "the label counts" in err


def test_invisible_characters_change_nothing(connote_command):
    assert connote.load("saved.tsv").apply("aw\xadful").polarity == "negative"
    Path("web.csv").write_text(
        "word,correction\n\u200bfi\xadne,negative\nso\xa0 so,negative\n", "utf-8"
    )
    out = connote_command("score", "saved.tsv", "fine", "so so", "--corrections", "web.csv").out
    assert out.count("correction") == 2


def test_repeated_words_and_a_doubtful_header_are_mentioned(connote_command):
    Path("words.txt").write_text("good\nbad\ngood\n")
    assert "1 repeated" in connote_command("build", "recipe.toml", "--words", "words.txt").err
    Path("bare.csv").write_text("so good\nawful\n")
    assert "Give --header or --no-header" in connote_command("apply", "saved.tsv", "bare.csv").err
