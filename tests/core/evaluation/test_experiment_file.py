from pathlib import Path

import attrs
import numpy as np
import pytest
from pytest import approx

from connote import Scores, hookimpl
from connote.evaluation import experiments, read_experiment

FIXED = "protocol = 'fixed'"
WHOLE = "[[variants]]\nname = 'whole'"
NEAR = "[[variants]]\nname = 'near'\nscorer = { name = 'ternary', max_iteration = 1 }"
OPTIONAL = (
    "[[variants]]\nname = 'mine'\nlanguage = 'pt'\nlexicons = ['wikcionario']\noptional = true"
)


@attrs.frozen
class Gloomy:
    name = "gloomy"

    def score(self, graph, seeds, nodes=None):
        return Scores.by_sign(np.full(len(graph), -1.0)).take(nodes)


@attrs.frozen
class Broken:
    name = "broken"

    def score(self, graph, seeds, nodes=None):
        raise RuntimeError("no luck")


class Stranger:
    @hookimpl
    def connote_scorers(self):
        return [Gloomy, Broken]

    @hookimpl
    def connote_experiments(self):
        return [Path("trial.toml").absolute()]


def test_a_variant_swaps_a_part_and_is_tested_against_the_first(experiment, report_of):
    rows = report_of("experiment", experiment(FIXED, WHOLE, NEAR, "published = 30.5"))["rows"]
    assert [row["accuracy"] for row in rows.values()] == approx([11 / 13, 4 / 13])
    assert (rows["near"]["published"], rows["whole"]["comparison"]) == (0.305, None)
    test = rows["near"]["comparison"]
    assert (test["against"], test["difference"], test["p"]) == (
        "whole",
        approx(-7 / 13),
        approx(2 / 2**7),
    )


def test_a_variant_on_anothers_words_brings_it_along(experiment, report_of):
    path = experiment(FIXED, NEAR, WHOLE, "words_of = 'near'", OPTIONAL)
    report = report_of("experiment", path, "--only", "wh*")
    assert (list(report["rows"]), report["skipped"]) == (["near", "whole"], {})
    assert (report["rows"]["whole"]["evaluated"], report["rows"]["whole"]["accuracy"]) == (4, 1)


def test_every_scorer_includes_a_strangers(experiment, install, report_of):
    install(Stranger())
    experiment(FIXED, "[[variants]]\nname = 'all'\nscorer = '*'")
    report = report_of("experiment", "trial", "--only", "all-[bgt]*")
    assert report["rows"]["all-gloomy"]["accuracy"] == approx(8 / 13)
    assert report["rows"]["all-ternary"]["accuracy"] == approx(11 / 13)
    assert "no luck" in report["skipped"]["all-broken"]


def test_an_optional_variant_waits_for_its_path(experiment, write, report_of, error_of):
    path = experiment(FIXED, WHOLE, OPTIONAL)
    assert "`path`" in report_of("experiment", path)["skipped"]["mine"]
    assert "`path`" in error_of("experiment", path, "--only", "mine")
    write("mine.txt", "p0 SINONIMO_N_DE p1", "n0 SINONIMO_N_DE n1")
    for key in ("wikcionario.path", "lexicons.wikcionario.path"):
        rows = report_of("experiment", path, "--set", f"{key}=mine.txt")["rows"]
        assert [row["evaluated"] for row in rows.values()] == [13, 4]
    assert "mien.txt" in error_of("experiment", path, "--set", "wikcionario.path=mien.txt")
    assert "Did you mean 'path'" in error_of("experiment", path, "--set", "wikcionario.pth=x")


def test_settings_reach_the_recipe_and_the_protocol(experiment):
    settings = {"protocol.without_seeds": True, "scorer.max_iteration": 2}
    report = read_experiment(experiment(FIXED, WHOLE, NEAR), settings=settings).run()
    assert [row.measures.accuracy for row in report.rows] == approx([4 / 11] * 2)


def test_annotators_are_compared_and_judged_by_in_turn(experiment, write, report_of, error_of):
    write("first.tsv", "p1\t1", "p2\t1", "n1\t-1", "n2\t-1", "n3\t-1")
    write("second.tsv", "p1\t1", "p2\t-1", "n1\t-1", "n2\t-1")
    gold = "gold = { name = 'annotators', paths = ['first.tsv', 'second.tsv'] }"
    variants = [f"[[variants]]\nname = '{n}'\nannotator = {n}\n{gold}" for n in (1, 2, 3)]
    rows = report_of("experiment", experiment(FIXED, *variants[:2]))["rows"]
    assert [row["accuracy"] for row in rows.values()] == [1, 3 / 4]
    # They agree on 3 of 4 shared words, and would on (2·1 + 2·3) / 16 by chance.
    agreed = {"first": "first", "second": "second", "words": 4, "agreement": 0.75, "kappa": 0.5}
    assert rows["1"]["agreements"] == [agreed]
    assert "2 annotators" in error_of("experiment", experiment(FIXED, variants[2]))


def test_the_signature_follows_the_data_the_file_and_the_seed(experiment, write):
    def signature(**settings):
        return read_experiment("trial.toml", settings=settings).run().signature

    experiment("protocol = { name = 'k-fold', folds = 2 }")
    seen = [signature(), signature(**{"protocol.seed": 7})]
    assert seen[0] == signature()
    assert "|seed:7|" in seen[1]
    experiment("protocol = { name = 'k-fold', folds = 2 }", NEAR)
    seen.append(signature())
    write("gold.tsv", "p1\t1", "p2\t1", "n1\t-1", "n2\t-1")
    assert len({*seen, signature()}) == 4


@pytest.mark.parametrize(
    ("lines", "options", "message"),
    [
        ([], [], "needs a `protocol`"),
        (["protocol = 'folds'"], [], "There are: k-fold, draws, fixed"),
        (["protocol = { name = 'k-fold', folds = 1 }"], [], "'folds' must be >= 2"),
        (["protocol = { name = 'k-fold', fold = 5 }"], [], "Did you mean 'folds'"),
        ([FIXED, "[[variant]]"], [], "Did you mean 'variants'"),
        ([FIXED, "variants = 3"], [], "should be a list"),
        ([FIXED, "[[variants]]"], [], "needs the option 'name'"),
        ([FIXED, WHOLE, WHOLE], [], "two variants named 'whole'"),
        ([FIXED, WHOLE, "against = 'other'"], [], "no variant 'other'"),
        ([FIXED, WHOLE, "words_of = 'near'", NEAR], [], "must run before it"),
        ([FIXED, WHOLE, "published = 911"], [], "percentage"),
        ([FIXED, WHOLE, "scorer = 'ternry'"], [], "variant 'whole': There is no scorer"),
        ([FIXED, WHOLE, "gold = 'paradigm'"], [], "labels no word of 'xx'"),
        ([FIXED], ["--only", "other"], "no variant 'other'"),
        ([FIXED], ["--set", "nothing.here=1"], "Can't set nothing.here"),
        ([FIXED], ["--set", "gold.path=seeds.tsv", "--set", "fixed.without_seeds=true"], "is left"),
        ([FIXED], ["--json", "trial.toml"], "is one of the inputs"),
        ([FIXED], ["--html", "missing/report.html"], "doesn't exist"),
    ],
)
def test_mistakes_are_named(experiment, error_of, lines, options, message):
    assert message in error_of("experiment", experiment(*lines), *options)


def test_listing_and_printing(connote_command, error_of, write):
    assert "Every installed scorer" in connote_command("experiment").out
    assert "Did you mean 'scorers'" in error_of("experiment", "scores")
    copy = write("copy.toml", connote_command("experiment", "scorers", "--print").out)
    assert read_experiment(copy).variants == read_experiment("scorers").variants


@pytest.mark.parametrize("name", list(experiments()))
def test_built_in_experiments_can_be_read(name):
    settings = {"corpus.path": __file__} if name == "finance" else {}
    assert len(read_experiment(name, settings=settings).variants) > 1


@pytest.mark.real_data
def test_the_experiment_scorers_on_english(report_of):
    report = report_of("experiment", "scorers", "--set", "k-fold.folds=2")
    rows, scorers = report["rows"], ("spread", "commute-time", "hitting-time", "ternary")
    assert {f"{way}-{it}" for way in ("ten-fold", "paradigm") for it in scorers} <= set(rows)
    for scorer in scorers:
        many, few = rows[f"ten-fold-{scorer}"], rows[f"paradigm-{scorer}"]
        assert many["sign"] > few["sign"]
        assert many["evaluated"] - few["evaluated"] == 14
    # A point under docs/scorers.md. From 14 seeds, commute-time answers too few words to judge.
    floors = {"spread": 0.83, "hitting-time": 0.78, "ternary": 0.665, "label-propagation": 0.805}
    floors |= {"sentprop": 0.8, "spin": 0.815}
    for scorer, floor in floors.items():
        assert rows[f"paradigm-{scorer}"]["accuracy"] > floor
    assert rows["paradigm-commute-time"]["accuracy_if_classified"] > 0.8
