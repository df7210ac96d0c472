"""`connote init`."""

import textwrap
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from connote.building.recipe import Recipe, recipe_from
from connote.cli.reference import assignments, options_of
from connote.framework.components import (
    LexiconSource,
    Refiner,
    RelationMapper,
    Scorer,
    SeedGenerator,
    TextRules,
    summary_of,
)
from connote.framework.options import as_toml, unstructure
from connote.framework.registry import installed

_WIDTH = 80


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "language", metavar="LANGUAGE", nargs="?", default="en", help="by default, English"
    )


def run(arguments: Namespace) -> None:
    print("\n\n".join(_paragraphs(recipe_from({"language": arguments.language}, Path()))))


def _paragraphs(recipe: Recipe) -> list[str]:
    # Stated refiners would stay when the reader tries another scorer, and blur its method.
    refiners = [_table("[[refiners]]", refiner, off="#") for refiner in recipe.refiners]
    return [
        _comment(
            f"The default recipe for {recipe.language.name}. Save it, edit it, and run "
            "`connote build FILE`. A table or list here replaces the default whole; one that you "
            "delete is inherited. Paths start from this file. A line with no space after its # is "
            "ready to switch on, and `connote plugins NAME` describes every option."
        ),
        f"language = {as_toml(recipe.language.code)}",
        _comment("Your own labels: they hold, and they pull their neighbours.")
        + '\n#corrections = "corrections.tsv"',
        _heading("Lexicons: the wordnets and dictionaries to join.", LexiconSource),
        *(_table("[[lexicons]]", source) for source in recipe.lexicons),
        _heading("The mapper turns their relations into a graph.", RelationMapper),
        _table("[mapper]", recipe.mapper),
        _heading(
            'Seeds are the known labels. For your own: name = "file", and a path.',
            SeedGenerator,
        ),
        _table("[seeds]", recipe.seeds),
        _heading("The scorer spreads them over the graph.", Scorer),
        _table("[scorer]", recipe.scorer),
        _heading(
            "Refiners answer words that the graph lacks, or overrule it. The default mapper and "
            "scorer bring those below; state them to change them, or to use them with others.",
            Refiner,
        ),
        *refiners,
        _heading("The rules by which `apply` scores texts.", TextRules),
        _table("[texts]", recipe.texts),
    ]


def _heading(text: str, contract: type) -> str:
    names = ", ".join(sorted(it.name for it in installed(contract)))
    return f"# {'-' * (_WIDTH - 2)}\n{_comment(text)}\n{_comment(f'Installed: {names}.')}"


def _table(header: str, component: Any, off: str = "") -> str:
    """A component with the options that its language sets, and the other defaults switched off."""
    stated = unstructure(component, defaults=False)
    lines = [_comment(summary_of(type(component))), off + header]
    lines.append(f"{off}name = {as_toml(component.name)}")
    for option in options_of(type(component)):
        if (value := stated.get(option.name, option.default)) is not None:
            mark = off if option.name in stated else "#"
            lines.append(_comment(option.meaning.partition("\n\n")[0]))
            lines += [mark + line for line in assignments(option.name, value)]
    return "\n".join(filter(None, lines))


def _comment(text: str) -> str:
    return textwrap.fill(
        text, _WIDTH, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False
    )
