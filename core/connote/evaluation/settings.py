"""Which variants a setting such as `commute-time.walks=500` changes, and where."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import attrs

from connote.errors import ConnoteError
from connote.recipe import Recipe, Table, default_table
from connote.registry import registry

PARTS = (*attrs.fields_dict(Recipe), "gold", "protocol")
"""What a variant can swap."""


def settings_for(tables: Sequence[Table], settings: Mapping[str, Any]) -> list[dict[str, Any]]:
    """For each variant's table, the settings that concern it, by their full paths."""
    found: list[dict[str, Any]] = [{} for _ in tables]
    for key, value in settings.items():
        paths = [list(_paths(key, table)) for table in tables]
        if not any(paths):
            raise ConnoteError(
                f"Can't set {key}: it starts with no component of these variants, and no part "
                f"({', '.join(PARTS)})."
            )
        for own, places in zip(found, paths, strict=True):
            own.update(dict.fromkeys(places, _anchored(key, value)))
    return found


def with_defaults(table: Table) -> Table:
    """A variant's table, and what it inherits from its language."""
    return default_table(registry().find_language(str(table.get("language")))) | table


def _paths(key: str, table: Table) -> Iterator[str]:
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
    """Paths start from the current folder. One that is mistyped mustn't pass for one not given."""
    option = key.rpartition(".")[2]
    if option == "paths" and isinstance(value, list | tuple):
        return [_anchored("path", item) for item in value]
    if option != "path" or not isinstance(value, str | Path):
        return value
    path = Path(value).expanduser().absolute()
    if not path.exists():
        raise ConnoteError(f"There is no file {value}.")
    return path
