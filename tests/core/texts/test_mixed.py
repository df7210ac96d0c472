import csv
import io
from pathlib import Path

import pytest

from connote import Language


@pytest.fixture
def run(toy, install, connote_command, lexicon_of):
    """`apply` with a target in which *good* is bad, beside the toy language, where it is good."""
    install(languages=[Language(code="qab", name="Tiny", usable=False)])
    lexicon_of({"good": -0.8}).save("contrary.tsv")

    def apply(languages, column="Lang"):
        Path("in.csv").write_text("text,lang\n" + "".join(f"good,{it}\n" for it in languages))
        return connote_command("apply", "contrary.tsv", "in.csv", "--language-column", column)

    return apply


def polarities(outcome):
    return [row["polarity"] for row in csv.DictReader(io.StringIO(outcome.out))]


def test_each_row_is_scored_in_its_own_language_and_stays_in_its_place(run):
    outcome = run(["qaa", "xx", " QAA ", "", "qaa-BR"] * 60)
    assert polarities(outcome) == ["positive", "negative", "positive", "negative", "positive"] * 60
    assert "180 positive, 120 negative" in outcome.err
    assert "100% of 300 tokens" in outcome.err


def test_the_target_serves_rows_that_name_no_language(run):
    assert polarities(run(["NA", "und", "zxx", "null", "qme", "nan"])) == ["negative"] * 6


@pytest.mark.parametrize("name", ["Elvish", "qab"])
def test_the_rows_of_a_language_without_a_lexicon_are_unknown_and_counted(run, name):
    outcome = run(["qaa", name, "", name])
    assert polarities(outcome) == ["positive", "unknown", "negative", "unknown"]
    assert f"2 left unknown: {name} ×2" in outcome.err


def test_a_missing_column_is_named(run):
    outcome = run(["qaa"], "tongue")
    assert outcome.status == 2
    assert "no column named 'tongue'" in outcome.err
