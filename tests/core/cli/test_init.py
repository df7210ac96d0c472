import re

import attrs
import pytest

from connote import Language, build, read_recipe


@pytest.fixture
def printed(toy, connote_command):
    def printed(*arguments):
        status, out, err = connote_command("init", *arguments)
        assert (status, err) == (0, "")
        return out

    return printed


@pytest.mark.parametrize("language", ["en", "Turkish", "pt-BR", "es", "qaa"])
def test_the_recipe_is_the_default_also_with_its_options_switched_on(printed, write, language):
    text, default = printed(language), read_recipe(language)
    assert read_recipe(write("mine.toml", text)) == default
    switched_on = read_recipe(write("mine.toml", re.sub(r"(?m)^#(?=\S)", "", text)))
    assert switched_on.corrections.name == "corrections.tsv"
    assert attrs.evolve(switched_on, corrections=None) == default


def test_it_builds_the_same_lexicon(printed, write):
    assert build(write("mine.toml", printed("qaa"))) == build("qaa")


def test_options_come_with_their_meaning_and_default(printed):
    assert '[scorer]\nname = "halving"\n# How far a seed reaches.\n#steps = 3\n' in printed("qaa")


def test_options_that_the_language_sets_are_stated(toy, printed, install, write):
    mapper = {"name": "dictionary", "weights": {"part of": 0.5}}
    install(languages=[Language(code="qab", name="B", recipe={"mapper": mapper})])
    assert read_recipe(write("mine.toml", printed("qab"))).mapper.weights == {"part of": 0.5}


def test_another_scorer_runs_without_the_default_refiners(printed, write):
    assert read_recipe(write("mine.toml", printed("qaa")), scorer="ternary").refiners == ()


def test_without_a_language_it_is_english_at_80_columns(printed):
    text = printed()
    assert '\nlanguage = "en"\n' in text
    assert max(map(len, text.splitlines())) <= 80
