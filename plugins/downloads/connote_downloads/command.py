"""`connote data`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, get_args, get_origin

import attrs
from rich import filesize

from connote import NeedsResources, Pipeline, data, installed, language_of, read_recipe
from connote.commands import KINDS, print_columns, resources, types_of


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("target", metavar="TARGET", nargs="?", help="fetch all that this language or recipe needs")
    add("--clear", action="store_true", help="remove cached graphs and lexicons; downloads stay")


def run(arguments: Namespace) -> None:
    if arguments.clear:
        freed = filesize.decimal(data.cache_size())
        data.clear_cache()
        print(f"Removed {freed} of graphs and lexicons. Downloads stay.", file=sys.stderr)
    if arguments.target:
        _show(_fetched(arguments.target))
    elif not arguments.clear:
        _show(_known())
        print(f"\nThe cache is {data.cache_folder()}")
        print(f"It holds {filesize.decimal(data.cache_size())} of graphs and lexicons.")


def _fetched(target: str) -> list[data.Resource]:
    recipe = read_recipe(target)
    needed = resources(recipe, recipe.language)
    # Only reading the sources shows which interlingual maps they need.
    read = {credit["checksum"] for credit in Pipeline(recipe).provenance.credits}
    needed += [it for it in _known() if it.checksum in read and it not in needed]
    for resource in needed:
        data.fetch(resource)
    return needed


def _known() -> list[data.Resource]:
    kinds = [kind.contract for kind in KINDS if kind.method]
    components = [it for component in installed(*kinds) for it in _variants(component)]
    return sorted(resources(components, language_of("und")), key=lambda it: it.name.lower())


def _variants(component: type) -> Iterator[object]:
    """A component at its defaults, and at each of an option's few choices."""
    fields = [field for field in attrs.fields(component) if field.init]
    has_defaults = all(field.default is not attrs.NOTHING for field in fields)
    if has_defaults and issubclass(component, NeedsResources):
        yield component()
        types = types_of(component)
        for field in fields:
            if get_origin(kind := types.get(field.name)) is Literal:
                yield from (component(**{field.alias: choice}) for choice in get_args(kind))


def _show(listed: list[data.Resource]) -> None:
    if not listed:
        print("No published file is needed.")
        return
    rows = []
    for resource in listed:
        path = data.locate(resource)
        rows.append(("here" if path else "missing", f"{resource.name} ({resource.licence})"))
        rows.append(("", _place(path) if path else resource.filename))
    print_columns(rows)


def _place(path: Path) -> str:
    return f"{path}, {filesize.decimal(path.stat().st_size)}" if path.is_file() else str(path)
