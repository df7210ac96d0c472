"""What the methods paragraph says of the lexicon."""

from pathlib import Path

import attrs
import pytest

import connote
from connote import Fit, Provenance
from connote.texts import apply_to_file
from connote_findings.report import report

WORDS = "word\tscore\ngood\t0.9\nbad\t-0.9\nokay\t{}\n"


def lexicon_with(okay=0.3, **origin):
    Path("list.tsv").write_text(WORDS.format(okay))
    lexicon = connote.load("list.tsv", language="en")
    return attrs.evolve(lexicon, provenance=Provenance(**origin))


@pytest.fixture(autouse=True)
def _scored_file(tmp_path, monkeypatch):
    """Only the last text has the word `okay`, and its score is not extreme."""
    monkeypatch.chdir(tmp_path)
    rows = [f"good {n},positive\nbad {n},negative\n" for n in range(15)]
    Path("texts.csv").write_text(f"text,label\n{''.join(rows)}okay,neutral\n")
    apply_to_file(lexicon_with(), "texts.csv", "scored.csv")


def test_seeds_rules_cuts_corrections_and_sources_are_stated():
    credit = {"name": "A wordnet", "licence": "CC0", "citation": "A book (2001).", "checksum": ""}
    lexicon = lexicon_with(model_labelled=True, seeds_used=1200, corrected=7, credits=[credit])
    figures = report("scored.csv", gold="label", lexicon=lexicon).figures
    for said in "1,200 model-labelled seeds", "corrected 7", "A wordnet", "negation", "kappa":
        assert said in figures["methods"]
    assert f"positive from {lexicon.texts.positive_from}" in figures["methods"]
    assert "A book (2001)." in figures["citations"]


def test_an_adapted_lexicon_is_judged_by_cross_validation_alone():
    fit = Fit(texts=31, labelled=31, words=2, after={"accuracy": 0.615, "kappa": 0.4})
    findings = report("scored.csv", gold="label", lexicon=lexicon_with(fits=(fit,)))
    methods = findings.figures["methods"]
    assert "adapted to 31 texts" in methods
    assert "an accuracy of 61.5% and a Cohen's kappa of 0.40" in methods
    assert "agreed in" not in methods
    assert findings.figures["agreement"]["accuracy"] == 0.615
    assert "corrected_shares" not in findings.figures["all"]
    assert "cross-validated agreement is 61.5%" in findings.to_html()


def test_a_lexicon_that_differs_in_one_mild_word_is_not_named(caplog):
    assert report("scored.csv", lexicon=lexicon_with(okay=0.6)).figures["lexicon"] is None
    assert "row 31" in caplog.text


def test_a_lexicon_with_other_cuts_is_not_named():
    lexicon = lexicon_with()
    other = attrs.evolve(lexicon, texts=attrs.evolve(lexicon.texts, positive_from=0.99))
    assert report("scored.csv", lexicon=other).figures["lexicon"] is None


def test_labels_that_an_adapted_lexicon_never_saw_are_used():
    lexicon = lexicon_with(fits=(Fit(texts=50, labelled=50, after={"accuracy": 0.615}),))
    figures = report("scored.csv", gold="label", lexicon=lexicon, unseen=True).figures
    assert "On 31 labelled texts" in figures["methods"]
    assert "corrected_shares" in figures["all"]
