"""The built-in experiments `baselines` and `finance`."""

import json

import attrs
import pytest

from connote import data
from connote.evaluation import read_experiment

BASELINES = {"label-propagation", "sentprop", "spin", "so-pmi"}


def test_rows_that_start_alike_differ_only_in_their_scorer():
    variants = read_experiment("baselines").variants
    for start in "ten-fold", "paradigm", "pairs":
        first, *others = (it for it in variants if it.name.startswith(start))
        assert first.recipe.scorer.name == "spread"
        assert not first.recipe.refiners
        assert {it.recipe.scorer.name for it in others} >= BASELINES
        for other in others:
            assert attrs.evolve(other.recipe, scorer=first.recipe.scorer) == first.recipe
            assert (other.gold, other.protocol) == (first.gold, first.protocol)


def test_finance_runs_on_the_corpus_that_is_named(connote_command, tmp_path, monkeypatch):
    lists = "Word,Negative,Positive\nSTRONG,0,2009\nWEAK,2009,0\nLOSS,2009,0\nSALES,0,0\n"
    (tmp_path / "LM.csv").write_text(lists)
    monkeypatch.setattr(data, "fetch", lambda _: tmp_path)
    texts = "record profit strong growth\nheavy loss weak demand\n"
    (corpus := tmp_path / "calls.txt").write_text(texts * 5)
    outcome = connote_command(
        *("experiment", "finance", "--json", "-", "--only", "corpus-[ls]*"),
        *("--set", f"corpus.path={corpus}"),
    )
    rows = {it["name"]: it for it in json.loads(outcome.out)["rows"]}
    for name in BASELINES:
        row = rows[f"corpus-{name}"]
        assert (row["evaluated"], row["accuracy"]) == (2, 1)
        assert row["comparison"]["against"] == "corpus-spread"


@pytest.mark.real_data
def test_sentprop_orders_the_words_of_finance(real_file):
    settings = {"corpus.path": real_file("corpora/en-earnings-calls.txt.gz")}
    [row] = read_experiment("finance", only=["corpus-sentprop"], settings=settings).run().rows
    assert row.measures.evaluated > 800
    assert row.measures.auc >= 0.85
