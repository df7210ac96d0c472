"""Reading an experiment from TOML: a recipe, gold, a protocol, and variants that swap any part."""

import copy
import os
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import attrs

from connote import data
from connote.building.recipe import TomlTable, read_toml, recipe_from, set_option
from connote.data.contents import StrPath
from connote.errors import ConnoteError, did_you_mean
from connote.evaluation.experiment import Experiment
from connote.evaluation.protocols import PROTOCOLS, Protocol
from connote.evaluation.settings import JUDGING, PARTS, paths_of, with_defaults
from connote.evaluation.variant import Row, Variant
from connote.framework.components import SeedGenerator
from connote.framework.options import structure
from connote.framework.registry import EXPERIMENT, SCORER, registry

EVERY_SCORER = "*"
_Rows = list[tuple[Row, TomlTable]]


@attrs.frozen
class _Heading:
    title: str = ""
    description: str = ""
    variants: tuple[dict[str, Any], ...] = ()


def experiments() -> dict[str, Path]:
    """The files of the experiments that plugins bring, by name."""
    return {name: offers[0].item for name, offers in sorted(registry().offers(EXPERIMENT).items())}


def experiment_path(target: StrPath) -> Path:
    """The file of an experiment that is given by its name or its path."""
    name, path = os.fspath(target), Path(target)
    is_file = name not in experiments() and (path.suffix or path.is_file() or path.parent.name)
    return path if is_file else Path(registry().get(EXPERIMENT, name))


def read_experiment(
    target: StrPath, *, only: Sequence[str] = (), settings: Mapping[str, Any] | None = None
) -> Experiment:
    """The experiment of a name or in a file.

    `only` picks variants by patterns such as `en-*`. A key of `settings` starts with a part, as in
    `protocol.folds`, or with a component's name, as in `commute-time.walks`.
    """
    path, settings = experiment_path(target), settings or {}
    base, rest = _split(read_toml(path), _Heading, path)
    heading: _Heading = structure(rest, _Heading, "", path.parent)
    tables = heading.variants or [{"name": path.stem}]
    rows = _picked([row for it in tables for row in _rows(it, base, path)], only, path)
    reach = {key: [row.name for row, it in rows if any(paths_of(key, it))] for key in settings}
    if idle := [key for key in reach if not reach[key]]:
        raise ConnoteError(
            f"Can't set {idle[0]}: it starts with no component of these variants, and no part "
            f"({', '.join(PARTS)})."
        )
    variants, skipped = [], {}
    for row, table in rows:
        try:
            variants.append(_variant(row, table, settings, path.parent))
        except ConnoteError as error:
            if not row.optional:
                raise type(error)(f"{path}, variant '{row.name}': {error}") from error
            skipped[row.name] = str(error)
    origin = {"file": data.checksum(path)[-8:], "only": list(only), "set": settings}
    return Experiment(
        path.stem, variants, heading.title, heading.description, skipped, origin, reach
    )


def _split(table: TomlTable, own: type, path: Path) -> tuple[TomlTable, TomlTable]:
    """A table's parts, and the keys that are its own."""
    known = [*attrs.fields_dict(own), *PARTS]
    for key in table:
        if key not in known:
            hint = did_you_mean(key, known) or f" There are: {', '.join(known)}."
            raise ConnoteError(f"{path}: there is no key '{key}' here.{hint}")
    parts = {key: value for key, value in table.items() if key in PARTS}
    return parts, {key: value for key, value in table.items() if key not in PARTS}


def _rows(variant: TomlTable, base: TomlTable, path: Path) -> Iterator[tuple[Row, TomlTable]]:
    parts, rest = _split(variant, Row, path)
    row, table = structure(rest, Row, "variants", path.parent), base | parts
    if table.get("scorer") not in (EVERY_SCORER, {"name": EVERY_SCORER}):
        yield row, table
        return
    del table["scorer"]
    default = with_defaults(table)["scorer"]
    # The default leads, so that the others are tested against it. A stranger may need options.
    for name in sorted(registry().offers(SCORER), key=lambda name: (name != default, name)):
        own = attrs.evolve(row, name=f"{row.name}-{name}", optional=row.optional or name != default)
        yield own, table | {"scorer": name}


def _picked(rows: _Rows, only: Sequence[str], path: Path) -> _Rows:
    """The variants asked for, and those whose words they need."""
    names = [row.name for row, _ in rows]
    if twice := [name for name in names if names.count(name) > 1]:
        raise ConnoteError(f"{path} has two variants named '{twice[0]}'. Rename one.")
    named = [it for row, _ in rows for it in (row.against, row.words_of) if it and it not in names]
    if unknown := named + [it for it in only if not any(fnmatchcase(name, it) for name in names)]:
        raise ConnoteError(f"{path} has no variant '{unknown[0]}'. It has: {', '.join(names)}.")
    picked: set[str | None] = set()
    for row, _ in reversed(rows):
        if row.name in picked or any(fnmatchcase(row.name, it) for it in only or ["*"]):
            picked |= {row.name, row.words_of}
    return [(row, table) for row, table in rows if row.name in picked]


def _variant(row: Row, table: TomlTable, settings: Mapping[str, Any], folder: Path) -> Variant:
    recipe = copy.deepcopy(table)
    if missing := [part for part in JUDGING if part not in table]:
        raise ConnoteError(f"It needs a `{missing[0]}`, of its own or at the top of the file.")
    judging = {part: recipe.pop(part) for part in JUDGING}
    changes = {path: value for key, value in settings.items() for path in paths_of(key, table)}
    for path in [it for it in changes if it.partition(".")[0] in JUDGING]:
        set_option(judging, path, changes.pop(path))
    published, sd = map(_fraction, (row.published, row.published_sd))
    return Variant(
        **attrs.asdict(attrs.evolve(row, published=published, published_sd=sd)),
        recipe=recipe_from(recipe, folder, changes),
        gold=structure(judging["gold"], SeedGenerator, "gold", folder),
        protocol=_protocol(judging["protocol"], folder),
    )


def _protocol(value: Any, folder: Path) -> Protocol:
    options = dict(value) if isinstance(value, Mapping) else {"name": value}
    name = str(options.pop("name", ""))
    if name not in PROTOCOLS:
        raise ConnoteError(f"There is no protocol '{name}'. There are: {', '.join(PROTOCOLS)}.")
    protocol: Protocol = structure(options, PROTOCOLS[name], "protocol", folder)
    return protocol


def _fraction(percent: float | None) -> float | None:
    if percent is not None and not 0 <= percent <= 100:
        raise ConnoteError(f"A published figure is a percentage, and {percent:g} is none.")
    return None if percent is None else round(percent / 100, 10)
