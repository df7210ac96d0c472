import shutil

import pytest

pytestmark = pytest.mark.usefixtures("toy")


def cells(outcome):
    assert (outcome.status, outcome.err) == (0, "")
    return [line.split("\t")[:3] for line in outcome.out.splitlines()[1:]]


def test_each_word_is_answered_as_it_was_typed(connote_command):
    assert connote_command("score", "qaa", "FINE", "bads", "no\tsuch", "FINE").out == (
        "word\tpolarity\tscore\tconfidence\tbasis\tlanguage\n"
        "FINE\tpositive\t0.5\t\tgraph\tqaa\n"
        "bads\tnegative\t-1\t\tlemma\tqaa\n"
        "no such\tunknown\t\t\t\tqaa\n"
        "FINE\tpositive\t0.5\t\tgraph\tqaa\n"
    )


def test_builds_options_may_stand_among_the_words(connote_command):
    outcome = connote_command(
        "score", "qaa", "fine", "--set", "scorer.steps=1", "nice", "--details"
    )
    assert cells(outcome) == [["fine", "positive", "0.5"], ["nice", "unknown", ""]]
    assert "\tdistance\t" in outcome.out


@pytest.mark.parametrize("name", ["toy.tsv", "toy"])
def test_a_saved_lexicon_answers_as_its_recipe_does(connote_command, name):
    connote_command("build", "qaa", "-o", name)
    words = "Poor", "desks", "zzz"
    assert cells(connote_command("score", name, *words)) == cells(
        connote_command("score", "qaa", *words)
    )


@pytest.mark.parametrize("name", ["copy.toml", "copy.txt", "copy"])
def test_a_recipe_may_have_any_name(connote_command, name):
    shutil.copy("recipe.toml", name)
    assert cells(connote_command("score", name, "poor")) == [["poor", "negative", "-1"]]


def test_a_saved_lexicon_takes_corrections_and_no_other_change(connote_command, write):
    connote_command("build", "qaa", "-o", "toy.tsv")
    mine = write("mine.tsv", "fine\tnegative\n")
    outcome = connote_command("score", "toy.tsv", "fines", "--corrections", mine)
    assert cells(outcome) == [["fines", "negative", "-1"]]
    status, _, err = connote_command("score", "toy.tsv", "fine", "--seeds", mine)
    assert (status, "built already" in err) == (2, True)


def test_a_saved_lexicon_has_no_seeds_to_list(connote_command):
    connote_command("build", "qaa", "-o", "toy.tsv")
    status, _, err = connote_command("seeds", "toy.tsv")
    assert (status, "toy.tsv is no recipe" in err) == (2, True)
