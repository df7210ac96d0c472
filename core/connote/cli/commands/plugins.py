"""`connote plugins`."""

import inspect
import shutil
import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from connote.cli.reference import assignments, options_of
from connote.cli.terminal import print_columns
from connote.errors import ConnoteError, did_you_mean
from connote.framework.components import Command, summary_of
from connote.framework.dimension import Dimension
from connote.framework.options import as_toml
from connote.framework.registry import KINDS, Kind, Offer, offers_of
from connote.model.language import Language

_WIDEST = 88


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", nargs="?", help="show this one, with its options")


def run(arguments: Namespace) -> None:
    name = arguments.name
    if name is None:
        print_columns([row for kind in KINDS for row in _listing(kind)][1:])
        print("\n`connote plugins NAME` shows a component's options.")
        return
    found = [(kind, offer) for kind in KINDS for offer in offers_of(kind).get(name, ())]
    if not found:
        names = [it for kind in KINDS if kind.method for it in offers_of(kind)]
        hint = did_you_mean(name, names)
        raise ConnoteError(f"No plugin has a '{name}'.{hint} `connote plugins` lists them all.")
    print("\n\n".join(part for kind, offer in found for part in _page(name, kind, offer)))


def _listing(kind: Kind) -> Iterator[tuple[str, str, str]]:
    offers = [(name, it) for name, all_ in sorted(offers_of(kind).items()) for it in all_]
    if offers:
        yield from [("", "", ""), (f"{kind.noun.title()}s", "", "")]
    if kind.contract is Language:
        others = [(name, offer) for name, offer in offers if _package(offer) != "connote"]
        built_in = sum(bool(offer.item.size) for _, offer in offers if _package(offer) == "connote")
        yield f"  ({built_in:,})", "connote", "`connote languages` lists them."
        offers = others
    for name, offer in offers:
        yield f"  {name}", _package(offer), _summary(offer.item)


def _package(offer: Offer) -> str:
    return offer.plugin.partition(" (")[0]


def _summary(item: Language | Dimension | Command | Path | type) -> str:
    if isinstance(item, Language):
        return item.name
    if isinstance(item, Dimension):
        return f"Rate words and texts from {item.lowest} to 1 with `--dimensions {item.name}`."
    if isinstance(item, Command):
        return item.summary
    if isinstance(item, Path):
        return f"Run it with `connote experiment {item.stem}`."
    return summary_of(item)


def _page(name: str, kind: Kind, offer: Offer) -> Iterator[str]:
    yield f"{name}: {kind.noun} in {_package(offer)}"
    if kind.contract is Language:
        yield f"{offer.item.name}. `connote init {name}` prints its recipe."
    elif not kind.method:
        yield _summary(offer.item)
    else:
        yield _flowed(inspect.getdoc(offer.item) or "It has no description.", "")
        yield from list(_options(offer.item)) or ["It has no options."]


def _options(component: type) -> Iterator[str]:
    for option in options_of(component):
        title = f"{option.name}: {option.takes}"
        lines = [_flowed(option.meaning, "      ")] if option.meaning else []
        if isinstance(option.default, dict) and len(option.default) > 1:
            lines += [f"      {line}" for line in assignments(option.name, option.default)]
        elif option.default is not None:
            title += f" (default {as_toml(option.default)})"
        yield "\n".join([f"  {title}{' (required)' if option.required else ''}", *lines])


def _flowed(text: str, indent: str) -> str:
    """A docstring's prose at the terminal's width. Formulas and lists keep their lines."""
    width = min(shutil.get_terminal_size().columns, _WIDEST)

    def flow(paragraph: str) -> str:
        if any(line.startswith((" ", "- ", "1. ", ">>>")) for line in paragraph.splitlines()):
            return textwrap.indent(paragraph, indent)
        return textwrap.fill(paragraph, width, initial_indent=indent, subsequent_indent=indent)

    return "\n\n".join(map(flow, text.split("\n\n")))
