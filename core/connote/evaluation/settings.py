"""Which variants a setting such as `commute-time.walks=500` changes, and where."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import attrs

from connote.building.recipe import Recipe, TomlTable, default_table
from connote.errors import ConnoteError
from connote.framework.registry import registry

PARTS = (*attrs.fields_dict(Recipe), "gold", "protocol")
"""What a variant can swap."""


def reach_of(key: str, tables: Mapping[str, TomlTable]) -> list[str]:
    """The names of the variants that a setting changes."""
    if names := [name for name, table in tables.items() if any(_paths(key, table))]:
        return names
    raise ConnoteError(
        f"Can't set {key}: it starts with no component of these variants, and no part "
        f"({', '.join(PARTS)})."
    )


def settings_for(table: TomlTable, settings: Mapping[str, Any]) -> dict[str, Any]:
    """The settings that concern a variant's table, by their full paths."""
    return {path: _anchored(k, v) for k, v in settings.items() for path in _paths(k, table)}


def with_defaults(table: TomlTable) -> TomlTable:
    """A variant's table, and what it inherits from its language."""
    return default_table(registry().find_language(str(table.get("language")))) | table


def _paths(key: str, table: TomlTable) -> Iterator[str]:
    steps = key.split(".")
    if len(steps) > 2 and steps[0] in ("lexicons", "refiners") and not steps[1].isdecimal():
        del steps[0]  # as `connote build` names an item of a list
    if steps[0] in PARTS:
        yield key
    elif len(steps) > 1:
        for part, value in with_defaults(table).items():
            yield from (".".join([place, *steps[1:]]) for place in _places(steps[0], value, part))


def _places(name: str, value: Any, path: str) -> Iterator[str]:
    """The paths of the components of this name, however deep."""
    if name == (value.get("name") if isinstance(value, Mapping) else value):
        yield path
    elif isinstance(value, Mapping | list):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from _places(name, item, f"{path}.{key}")


def _anchored(key: str, value: Any) -> Any:
    """Paths in a setting start from the current folder, and not from the experiment's."""
    if key.endswith(".paths") and isinstance(value, list | tuple):
        return [_anchored(".path", item) for item in value]
    is_path = key.endswith(".path") and isinstance(value, str | Path)
    return Path(value).expanduser().absolute() if is_path else value
