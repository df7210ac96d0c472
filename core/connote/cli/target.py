"""The target and the options that every command which builds a lexicon shares."""

import logging
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any, TypeVar

import attrs

from connote import ConnoteError, Lexicon, Pipeline, Recipe, TextRules, load, read_recipe
from connote.building.corrections import corrected_later, read_corrections
from connote.building.dimensions import dimensions_of, name_or_path, rater
from connote.building.recipe import is_lexicon_file, parse_setting
from connote.building.saving import inputs_of
from connote.cli.table_options import (
    add_scale,
    add_table_options,
    refuse_unused_table_options,
    table_options,
)
from connote.framework.options import structure, unstructure
from connote.framework.registry import UNDETERMINED
from connote.tables import TableOptions

Target = TypeVar("Target", Recipe, Lexicon)

_log = logging.getLogger(__name__)


def add_target(parser: ArgumentParser, *, saved: bool = False, name: str = "target") -> None:
    """Add TARGET and the options that change its recipe. `saved` admits a lexicon file too."""
    files = ", a recipe file, a saved lexicon or a word list" if saved else " or a recipe file"
    parser.add_argument(name, metavar="TARGET", help=f"a language (tr, Turkish){files}")
    add = parser.add_argument_group("changes to the recipe").add_argument
    add("--seeds", metavar="FILE", help="use these seeds, or this seeder, instead")
    add(
        "--corrections",
        metavar="FILE",
        action="append",
        help="your own labels: they hold, and pull their neighbours; a later file overrules",
    )
    add(
        "--lexicon", metavar="FILE", action="append", default=[], help="add a wordnet or dictionary"
    )
    add("--scorer", metavar="NAME", help="use another scorer")
    add(
        "--dimensions",
        metavar="NAMES",
        type=lambda names: [name.strip() for name in names.split(",") if name.strip()],
        action="extend",
        default=[],
        help="rate more than polarity: arousal,dominance,emotions or a FILE of seeds",
    )
    add("--set", metavar="KEY=VALUE", action="append", default=[], help="as scorer.damping=0.9")
    if saved:
        help = "add a sentence encoder's opinion of each text; MODEL is a hub's name or a folder"
        add("--encoder", metavar="MODEL", nargs="?", const="", help=help)
        add = parser.add_argument_group("for a saved lexicon or a word list").add_argument
        add("--language", metavar="NAME", help="its language, if the file doesn't say")
        add_scale(parser, "--file-scale", "that of a list's ratings: 1..9")
        add("--loose", action="store_true", help="match a list by lemma, and without accents")
    add_table_options(parser)


def pipeline_of(arguments: Namespace) -> Pipeline:
    """The pipeline of the target, with the changes asked for."""
    if is_lexicon_file(arguments.target):
        raise ConnoteError(
            f"{arguments.target} is no recipe, and this command needs one, or a language. "
            "A dictionary goes after --lexicon."
        )
    if any(getattr(arguments, name, None) for name in ("language", "file_scale", "loose")):
        raise ConnoteError(
            "--loose, --language and --file-scale go with a saved lexicon or a word list."
        )
    refuse_unused_table_options(arguments)
    settings = {
        f"{table}.{option}": value
        for name, table in (("seeds", "seeds"), ("corrections", "corrections_table"))
        if getattr(arguments, name)
        for option, value in table_options(arguments, name).items()
    }
    recipe = read_recipe(
        arguments.target,
        lexicons=arguments.lexicon,
        seeds=arguments.seeds,
        scorer=arguments.scorer,
        corrections=arguments.corrections,
        dimensions=arguments.dimensions,
        settings=settings | dict(map(parse_setting, arguments.set)),
    )
    if arguments.lexicon and (options := table_options(arguments, "lexicon")):
        sources = (
            attrs.evolve(it, **options) if isinstance(it, TableOptions) else it
            for it in recipe.lexicons
        )
        recipe = attrs.evolve(recipe, lexicons=tuple(sources))
    return Pipeline(with_encoder(recipe, arguments))


def saved_lexicon(arguments: Namespace) -> Lexicon | None:
    """The target, if it is a lexicon file, with any corrections written over it."""
    path = Path(arguments.target)
    if not is_lexicon_file(arguments.target):
        return None
    if arguments.seeds or arguments.scorer or arguments.set:
        raise ConnoteError(f"{path} is built already: of build's options it takes --corrections.")
    options = table_options(arguments, "target")
    options |= {"scale": arguments.file_scale, "loose": arguments.loose}
    lexicon = load([path, *arguments.lexicon], arguments.language, **options)
    if lexicon.language.code == UNDETERMINED and not arguments.language:
        _log.warning(f"{path} doesn't state its language. For its grammar, give --language.")
    for file in map(Path, arguments.corrections or ()):
        lexicon = _corrected(lexicon, file, table_options(arguments, "corrections"))
    if arguments.dimensions:
        lexicon = _with_only(arguments.dimensions, lexicon, path)
    return with_encoder(lexicon, arguments)


def with_encoder(target: Target, arguments: Namespace) -> Target:
    """If --encoder was given, a copy whose rules for texts are `encoder`, with the same options."""
    if (model := getattr(arguments, "encoder", None)) is None:
        return target
    table = unstructure(target.texts, defaults=False) | {"name": "encoder"}
    if model and model != table.get("model"):
        table |= {"model": model, "revision": ""}
    return attrs.evolve(target, texts=structure(table, TextRules, "texts", Path()))


def _corrected(lexicon: Lexicon, path: Path, options: dict[str, Any]) -> Lexicon:
    if lexicon.dimensions:
        ratings = rater().corrections(path, lexicon.dimensions, lexicon.language, **options)
        lexicon, options = ratings.over(lexicon), ratings.label_options
    if options is None:
        return lexicon
    return corrected_later(lexicon, read_corrections(path, lexicon.language, **options))


def _with_only(asked: list[str], lexicon: Lexicon, path: Path) -> Lexicon:
    """A saved lexicon with some of its dimensions. It has no graph to spread others over."""
    saved = {one.name: one for one in lexicon.dimensions}
    names = []
    for item in asked:
        meant = (
            () if item in saved else dimensions_of([name_or_path(item, Path())], lexicon.language)
        )
        names += [one.name for one in meant] or [item]
    if lacking := [name for name in names if name not in saved]:
        raise ConnoteError(
            f"{path} has no ratings of {', '.join(lacking)}. Give its language as the target, or"
            " build it again with --dimensions."
        )
    return attrs.evolve(lexicon, dimensions=tuple(saved[name] for name in dict.fromkeys(names)))


def inputs(arguments: Namespace, recipe: Recipe | None = None) -> list[Path]:
    """The target and the files that it is built from, which no output may replace."""
    named = arguments.target, *(arguments.corrections or ()), *arguments.lexicon
    files = [Path(name) for name in named if name and Path(name).is_file()]
    return files + (inputs_of(recipe, recipe.language) if recipe else [])
