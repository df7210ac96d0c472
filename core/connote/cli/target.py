"""The target and the options that every command which builds a lexicon shares."""

import re
from argparse import Action, ArgumentParser, Namespace
from pathlib import Path

from connote import ConnoteError, Lexicon, Pipeline, Recipe, data, load, read_recipe
from connote.building.corrections import corrected, read_corrections
from connote.building.recipe import is_recipe_file, parse_setting
from connote.building.saving import check_outputs, inputs_of

_HEAD_BYTES = 1 << 16


class _Once(Action):
    """argparse would keep the last file, and drop the others in silence."""

    def __call__(
        self, parser: ArgumentParser, given: Namespace, value: object, option: str | None = None
    ) -> None:
        if getattr(given, self.dest) is not None:
            parser.error(f"{option} takes one file, so put the rows of both in one")
        setattr(given, self.dest, value)


def add_target(parser: ArgumentParser, *, saved: bool = False) -> None:
    """Add TARGET and the options that change its recipe. `saved` admits a lexicon file too."""
    files = ", a recipe file or a saved lexicon" if saved else " or a recipe file"
    parser.add_argument("target", metavar="TARGET", help=f"a language (tr, Turkish){files}")
    add = parser.add_argument_group("changes to the recipe").add_argument
    add("--seeds", metavar="FILE", action=_Once, help="use these seeds, or this seeder, instead")
    add(
        "--corrections",
        metavar="FILE",
        action=_Once,
        help="your own labels: they hold, and pull their neighbours",
    )
    add(
        "--lexicon", metavar="FILE", action="append", default=[], help="add a wordnet or dictionary"
    )
    add("--scorer", metavar="NAME", help="use another scorer")
    add("--set", metavar="KEY=VALUE", action="append", default=[], help="as scorer.damping=0.9")


def pipeline_of(arguments: Namespace) -> Pipeline:
    """The pipeline of the target, with the changes asked for."""
    if _is_lexicon_file(arguments.target):
        raise ConnoteError(
            f"{arguments.target} is no recipe, and this command needs one, or a language. "
            "A saved lexicon serves `score` and `apply`; a dictionary goes after --lexicon."
        )
    recipe = read_recipe(
        arguments.target,
        lexicons=arguments.lexicon,
        seeds=arguments.seeds,
        scorer=arguments.scorer,
        corrections=arguments.corrections,
        settings=dict(map(parse_setting, arguments.set)),
    )
    return Pipeline(recipe)


def saved_lexicon(arguments: Namespace) -> Lexicon | None:
    """The target, if it is a lexicon file, with any corrections written over it."""
    path = Path(arguments.target)
    if not _is_lexicon_file(arguments.target):
        return None
    if arguments.seeds or arguments.lexicon or arguments.scorer or arguments.set:
        raise ConnoteError(f"{path} is built already: of build's options it takes --corrections.")
    lexicon = load(path)
    if arguments.corrections:
        corrections = read_corrections(Path(arguments.corrections), lexicon.language)
        lexicon = corrected(lexicon, corrections)
    return lexicon


def check_output(arguments: Namespace, recipe: Recipe | None = None) -> None:
    """Refuse an output that would replace the target, or a file that it is built from."""
    named = (arguments.target, arguments.corrections)
    inputs = [Path(it) for it in named if it and Path(it).is_file()]
    if recipe:
        inputs += inputs_of(recipe, recipe.language)
    check_outputs([arguments.output], inputs)


def _is_lexicon_file(target: str) -> bool:
    """Does a target name a file that is no recipe? A pipe can't be looked into, and is a recipe."""
    path = Path(target)
    if path.suffix.lower() == ".toml" or not (path.is_file() and is_recipe_file(target)):
        return False
    with data.open_binary(path) as file:
        return not re.search(rb"language *=", file.read(_HEAD_BYTES))
