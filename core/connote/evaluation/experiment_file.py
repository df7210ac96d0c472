"""Reading an experiment from TOML: a recipe, gold, a protocol, and variants that swap any part."""

from __future__ import annotations

import copy
import os
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import attrs

from connote import data
from connote.building.recipe import TomlTable, read_toml, recipe_from, set_option
from connote.data.reading import StrPath
from connote.errors import ConnoteError, did_you_mean
from connote.evaluation.experiment import Experiment
from connote.evaluation.protocols import PROTOCOLS, Protocol
from connote.evaluation.settings import PARTS, reach_of, settings_for, with_defaults
from connote.evaluation.variant import Row, Variant
from connote.framework.components import SeedGenerator
from connote.framework.options import structure
from connote.framework.registry import EXPERIMENT, SCORER, registry

EVERY_SCORER = "*"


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
    path = Path(target)
    if os.fspath(target) in experiments() or not (
        path.suffix or path.is_file() or path.parent.name
    ):
        path = registry().get(EXPERIMENT, os.fspath(target))
    return path


def read_experiment(
    target: StrPath, *, only: Sequence[str] = (), settings: Mapping[str, Any] | None = None
) -> Experiment:
    """The experiment of a name or in a file.

    `only` picks variants by patterns such as `en-*`. A key of `settings` starts with a part, as in
    `protocol.folds`, or with a component's name, as in `commute-time.walks`.
    """
    path = experiment_path(target)
    base, rest = _split(read_toml(path), _Heading, path)
    heading: _Heading = structure(rest, _Heading, "", path.parent)
    rows = [
        row for it in heading.variants or [{"name": path.stem}] for row in _rows(it, base, path)
    ]
    _check_names([row for row, _ in rows], only, path)
    picked = _picked([row for row, _ in rows], only or ["*"])
    rows = [(row, table) for row, table in rows if row.name in picked]
    reach = {key: reach_of(key, {row.name: it for row, it in rows}) for key in settings or {}}
    variants, skipped = [], {}
    for row, table in rows:
        try:
            variants.append(_variant(row, table, settings_for(table, settings or {}), path.parent))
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


def _check_names(rows: Sequence[Row], only: Sequence[str], path: Path) -> None:
    names = [row.name for row in rows]
    for name in names:
        if names.count(name) > 1:
            raise ConnoteError(f"{path} has two variants named '{name}'. Rename one.")
    unknown = [it for row in rows for it in (row.against, row.words_of) if it and it not in names]
    unknown += [it for it in only if not any(fnmatchcase(name, it) for name in names)]
    if unknown:
        raise ConnoteError(f"{path} has no variant '{unknown[0]}'. It has: {', '.join(names)}.")


def _picked(rows: Sequence[Row], patterns: Sequence[str]) -> set[str | None]:
    """The names of the variants asked for, and of those whose words they need."""
    picked: set[str | None] = set()
    for row in reversed(rows):
        if row.name in picked or any(fnmatchcase(row.name, it) for it in patterns):
            picked |= {row.name, row.words_of}
    return picked


def _variant(row: Row, table: TomlTable, settings: Mapping[str, Any], folder: Path) -> Variant:
    recipe = copy.deepcopy(table)
    judging = {part: recipe.pop(part, None) for part in ("gold", "protocol")}
    for part, value in judging.items():
        if value is None:
            raise ConnoteError(f"It needs a `{part}`, of its own or at the top of the file.")
    of_recipe = {k: v for k, v in settings.items() if k.partition(".")[0] not in judging}
    for key in (key for key in settings if key not in of_recipe):
        set_option(judging, key, settings[key])
    row = attrs.evolve(
        row, published=_fraction(row.published), published_sd=_fraction(row.published_sd)
    )
    return Variant(
        **attrs.asdict(row),
        recipe=recipe_from(recipe, folder, of_recipe),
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
