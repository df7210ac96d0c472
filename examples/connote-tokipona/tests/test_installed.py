"""The plugin as a user meets it: installed, and through the `connote` command."""

import re
import subprocess
import sys

import pytest


@pytest.fixture
def connote(tmp_path, monkeypatch):
    monkeypatch.setenv("CONNOTE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("CONNOTE_STATE", str(tmp_path / "state"))
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        command = [sys.executable, "-m", "connote", *arguments]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def column(lexicon, number):
    rows = [line.split("\t") for line in lexicon.splitlines()[1:]]
    return {row[0]: row[number] for row in rows}


def test_plugins_lists_it(connote):
    listed = re.findall(r"^\s+(\S+)\s+connote-tokipona\s", connote("plugins"), re.MULTILINE)
    assert listed == ["nimi", "compounds", "glossed", "ripple", "tok"]


def test_languages_lists_it(connote):
    assert re.search(r"tok\s+Toki Pona", connote("languages"))


def test_build(connote):
    polarity = column(connote("build", "Toki Pona"), 1)
    assert len(polarity) == 40
    assert {polarity[word] for word in ("suwi", "jan pona", "utala ala")} == {"positive"}
    assert {polarity[word] for word in ("jaki", "telo moli", "pona ala")} == {"negative"}
    assert polarity["kiwen"] == "unknown"


def test_a_recipe_sets_its_options(connote, tmp_path):
    (tmp_path / "r.toml").write_text('language = "tok"\nscorer = { name = "ripple", decay = 0.5 }')
    assert column(connote("build", "r.toml"), 2)["olin"] == "0.5"


def test_a_built_in_scorer_runs_on_its_graph(connote):
    polarity = column(connote("build", "tok", "--scorer", "ternary"), 1)
    assert (polarity["jan pona"], polarity["pona ala"]) == ("positive", "negative")


def test_the_lexicon_option_recognises_its_format(connote, tmp_path):
    (tmp_path / "more.txt").write_text("# nimi\nsoweli suwi = pet\n")
    assert column(connote("build", "tok", "--lexicon", "more.txt"), 1)["soweli suwi"] == "positive"
