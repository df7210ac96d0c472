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

    def apply(languages, *options):
        Path("in.csv").write_text("text,lang\n" + "".join(f"good,{it}\n" for it in languages))
        return connote_command(
            "apply", "contrary.tsv", "in.csv", "--language-column", "Lang", *options
        )

    return apply


def polarities(outcome):
    return [row["polarity"] for row in csv.DictReader(io.StringIO(outcome.out))]


def test_each_row_is_scored_in_its_own_language_and_stays_in_its_place(run):
    outcome = run(["qaa", "xx", " QAA ", "", "qaa-BR"] * 60)
    assert polarities(outcome) == ["positive", "negative", "positive", "negative", "positive"] * 60
    assert "180 positive, 120 negative" in outcome.err
    assert "100% of 300 tokens" in outcome.err


def test_the_target_serves_rows_that_name_no_language(run):
    assert polarities(run(["NA", "und", "zxx", "null", "qme"])) == ["negative"] * 5


@pytest.mark.parametrize("name", ["Elvish", "qab"])
def test_a_language_without_a_lexicon_stops_the_run_before_any_row(run, name):
    outcome = run(["qaa", name])
    assert (outcome.status, outcome.out) == (2, "")
    assert f"line 3: connote has no lexicon for '{name}'" in outcome.err


def test_with_force_such_rows_are_left_unscored(run):
    outcome = run(["qaa", "Elvish", ""], "--force")
    assert polarities(outcome) == ["positive", "unknown", "negative"]
    assert "'Elvish'" in outcome.err


def test_a_missing_column_is_named(run):
    outcome = run(["qaa"], "--language-column", "tongue")
    assert outcome.status == 2
    assert "no column named 'tongue'" in outcome.err
