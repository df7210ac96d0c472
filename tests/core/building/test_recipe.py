from pathlib import Path

import pytest

from connote import ConnoteError, read_recipe
from connote.building.recipe import parse_setting

pytestmark = pytest.mark.usefixtures("toy")


def names(components):
    return [component.name for component in components]


@pytest.mark.parametrize("target", ["tr", "tur", "Turkish", "TURKISH", "tr-TR", "tr_CY"])
def test_a_language_goes_by_code_or_name(target):
    assert read_recipe(target).language.code == "tr"


def test_a_file_named_like_a_language_does_not_hide_it(write):
    write("qaa", 'language = "tr"')
    assert read_recipe("qaa").language.code == "qaa"
    assert read_recipe(Path("qaa").absolute()).language.code == "tr"


def test_what_a_recipe_leaves_out_is_inherited(write):
    assert read_recipe(write("mine.toml", 'language = "qaa"')) == read_recipe("qaa")


def test_a_list_replaces_the_default_whole_and_its_paths_start_from_the_file(write):
    text = 'language = "qaa"\n[[lexicons]]\nname = "triples"\npath = "own.txt"'
    (source,) = read_recipe(write("sub/mine.toml", text)).lexicons
    assert source.name == "triples"
    assert source.path.absolute() == Path("sub/own.txt").absolute()


def test_paths_given_as_changes_start_from_the_current_folder(write):
    target = write("sub/mine.toml", 'language = "qaa"')
    recipe = read_recipe(target, seeds="s.tsv", corrections="c.tsv", lexicons=["dictionary.txt"])
    paths = recipe.seeds.path, recipe.corrections, recipe.lexicons[-1].path
    assert {path.absolute().parent for path in paths} == {Path.cwd()}
    assert names(recipe.lexicons) == ["counted", "triples"]
    assert read_recipe(target, settings={"seeds.path": "s.tsv"}).seeds.path == paths[0]


def test_default_refiners_come_only_with_the_default_method(write):
    assert names(read_recipe("qaa", settings={"scorer.steps": 1}).refiners) == ["plural"]
    assert read_recipe("qaa", scorer="ternary").refiners == ()
    assert read_recipe("qaa", settings={"mapper": "word-pairs"}).refiners == ()
    stated = write("mine.toml", 'language = "qaa"\nscorer = "ternary"\nrefiners = ["plural"]')
    assert names(read_recipe(stated).refiners) == ["plural"]


def test_naming_the_recipes_own_scorer_keeps_its_options(write):
    target = write("mine.toml", 'language = "qaa"\nscorer = { name = "halving", steps = 7 }')
    assert read_recipe(target, scorer="halving").scorer.steps == 7
    assert read_recipe(target, settings={"scorer.name": "ternary"}).scorer.name == "ternary"


def test_seeds_may_name_a_seeder():
    assert read_recipe("qaa", seeds="paradigm").seeds.name == "paradigm"


@pytest.mark.parametrize("item", ["0", "plural"])
def test_an_item_of_a_list_is_set_by_place_or_name(item):
    recipe = read_recipe("qaa", settings={f"refiners.{item}.ending": "en"})
    assert recipe.refiners[0].ending == "en"


def test_a_setting_leaves_the_languages_default_alone():
    changed = read_recipe("qaa", settings={"seeds.scale": [1, 9], "mapper.weights.antonym": 0})
    assert (changed.seeds.scale, changed.mapper.weights) == ((1, 9), {"antonym": 0})
    assert read_recipe("qaa").seeds.scale is None


def test_a_language_that_no_plugin_knows_needs_a_lexicon(write):
    assert read_recipe("qzz", lexicons=["dictionary.txt"]).language.code == "qzz"
    with pytest.raises(ConnoteError, match="no language 'qzz'"):
        read_recipe(write("mine.toml", 'language = "qzz"'))


@pytest.mark.parametrize(
    ("text", "value"),
    [("a.b=2", 2), ("a.b = true", True), ("a.b=[1, 9]", [1, 9]), ("a.b=x=y", "x=y")],
)
def test_a_settings_value_is_toml_or_else_text(text, value):
    assert parse_setting(text) == ("a.b", value)


@pytest.mark.parametrize(
    "path",
    [
        "refiners.9.ending",
        "refiners.nope.ending",
        "refiners.0",
        "scorer.steps.deep.er",
        "language.name",
        "language.a.b",
        "scorer.",
        ".",
    ],
)
def test_a_setting_that_leads_nowhere_is_refused(path):
    with pytest.raises(ConnoteError):
        read_recipe("qaa", settings={path: 1})
