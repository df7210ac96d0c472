"""Which options of a variant a setting such as `commute-time.walks=500` changes."""

from collections.abc import Iterator, Mapping
from typing import Any

import attrs

from connote.building.recipe import Recipe, TomlTable, default_table
from connote.framework.registry import registry

JUDGING = ("gold", "protocol")
PARTS = (*attrs.fields_dict(Recipe), *JUDGING)
"""What a variant can swap."""


def with_defaults(table: TomlTable) -> TomlTable:
    """A variant's table, and what it inherits from its language."""
    return default_table(registry().find_language(str(table.get("language")))) | table


def paths_of(key: str, table: TomlTable) -> Iterator[str]:
    """The full paths, in a variant's table, of the options that a setting's key names."""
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
