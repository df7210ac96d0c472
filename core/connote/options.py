"""From TOML tables to attrs classes and back. A class's fields are its options.

Nothing is coerced: `steps = "20"` and `directed = "no"` are mistakes, and the message says where.
"""

import math
import types
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import attrs

from connote.errors import ConnoteError, did_you_mean
from connote.language import Language
from connote.registry import COMPONENT_KINDS, language_of, registry

T = TypeVar("T")

_KINDS = {kind.contract: kind for kind in COMPONENT_KINDS}
_EXPECTED = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}


def structure(value: Any, kind: Any, where: str, folder: Path) -> Any:
    """A TOML value as the type `kind`. `where` names it in messages; paths start from `folder`."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, types.UnionType):
        *others, last = (choice for choice in arguments if choice is not type(None))
        for choice in others:
            try:
                return structure(value, choice, where, folder)
            except ConnoteError:
                continue
        return None if value is None else structure(value, last, where, folder)
    if kind in _KINDS:
        return _component(value, kind, where, folder)
    if kind is Language:
        return language_of(structure(value, str, where, folder))
    if origin is Literal:
        _expect(value in arguments, value, " or ".join(map(repr, arguments)), where)
        return value
    if origin in (tuple, list):
        _expect(isinstance(value, list | tuple), value, "a list", where)
        kinds = (
            arguments if origin is tuple and ... not in arguments else arguments[:1] * len(value)
        )
        _expect(len(value) == len(kinds), value, f"a list of {len(kinds)}", where)
        items = enumerate(zip(value, kinds, strict=True))
        return origin(structure(item, of, f"{where}.{i}", folder) for i, (item, of) in items)
    if origin in (Mapping, dict):
        _expect(isinstance(value, Mapping), value, "a table", where)
        return {k: structure(v, arguments[1], f"{where}.{k}", folder) for k, v in value.items()}
    if kind is Path:
        _expect(isinstance(value, str | Path), value, "a file's path", where)
        return folder / Path(value).expanduser()
    if attrs.has(kind):
        return _record(value, kind, where, folder)
    if kind is float and type(value) in (int, float):
        _expect(math.isfinite(value), value, "a finite number", where)
        return float(value)
    _expect(kind not in _EXPECTED or type(value) is kind, value, _EXPECTED.get(kind, ""), where)
    return value


def unstructure(value: Any, *, defaults: bool = True) -> Any:
    """What `structure` was given, spelled out; paths stay `Path`s, and None is left out."""
    if isinstance(value, Language):
        return value.code
    if attrs.has(type(value)):
        name = getattr(type(value), "name", None)
        table = {"name": name} if isinstance(name, str) else {}
        for field in attrs.fields(type(value)):
            option = getattr(value, field.name)
            if field.init and option is not None and (defaults or option != default_of(field)):
                table[field.alias] = unstructure(option, defaults=defaults)
        return table
    if isinstance(value, Mapping):
        return {key: unstructure(item, defaults=defaults) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [unstructure(item, defaults=defaults) for item in value]
    return value


def default_of(field: "attrs.Attribute[Any]") -> Any:
    """An option's default, or `attrs.NOTHING` if it is required."""
    factory = getattr(field.default, "factory", None)
    takes_self = getattr(field.default, "takes_self", False)
    return field.default if factory is None or takes_self else factory()


def walk(value: object, kind: type[T]) -> Iterator[T]:
    """Every `kind` among a component and its options, however deep: its paths, say."""
    if isinstance(value, kind):
        yield value
    if attrs.has(type(value)) and not isinstance(value, Language):
        value = attrs.astuple(value, recurse=False)  # type: ignore[arg-type]
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from walk(item, kind)


def _component(value: Any, contract: type, where: str, folder: Path) -> Any:
    kind = _KINDS[contract]
    if attrs.has(type(value)) and hasattr(value, kind.method):
        return value
    table = {"name": value} if isinstance(value, str) else value
    named = isinstance(table, Mapping) and isinstance(table.get("name"), str)
    _expect(named, value, f"a table with the `name` of a {kind.noun}", where)
    options = {key: option for key, option in table.items() if key != "name"}
    owner = f"The {kind.noun} '{table['name']}'"
    return _record(options, registry().get(kind, table["name"]), where, folder, owner)


def _record(table: Any, kind: type, where: str, folder: Path, owner: str = "") -> Any:
    _expect(isinstance(table, Mapping), table, "a table", where)
    owner = owner or (f"`{where}`" if where else f"The {kind.__name__.lower()}")
    fields = {field.alias: field for field in attrs.fields(kind) if field.init}
    for key in table:
        if key not in fields:
            hint = did_you_mean(key, fields) or f" It has: {', '.join(fields) or 'none'}."
            raise ConnoteError(f"{owner} has no option '{key}'.{hint}")
    for key, field in fields.items():
        if field.default is attrs.NOTHING and key not in table:
            raise ConnoteError(f"{owner} needs the option '{key}'.")
    hints = get_type_hints(kind)
    options = {
        key: structure(value, hints.get(fields[key].name), f"{where}.{key}".lstrip("."), folder)
        for key, value in table.items()
    }
    try:
        return kind(**options)
    except (ValueError, TypeError) as error:  # from a field's validator
        raise ConnoteError(f"{owner}: {error.args[0]}") from error


def _expect(holds: bool, value: object, expected: str, where: str) -> None:
    if not holds:
        raise ConnoteError(f"`{where}` should be {expected}, not {value!r:.60}.")
