"""From TOML tables to attrs classes and back. A class's fields are its options.

Nothing is coerced: `steps = "20"` and `directed = "no"` are mistakes, and the message says where.
"""

import json
import os
import re
import sys
import types
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import attrs

from connote.errors import ConnoteError, PluginError, did_you_mean
from connote.framework.components import name_of
from connote.framework.registry import COMPONENT_KINDS, language_of, registry
from connote.model.language import Language

T = TypeVar("T")

_KINDS = {kind.contract: kind for kind in COMPONENT_KINDS}
_UNIONS, _LISTS, _TABLES = (Union, types.UnionType), (tuple, list, Sequence), (Mapping, dict)
_PLAIN: dict[Any, str] = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    Path: "a file's path",
    Language: "a language",
}


def structure(value: Any, kind: Any, where: str, folder: Path) -> Any:
    """A TOML value as the type `kind`. `where` names it in messages; paths start from `folder`."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in _UNIONS:
        return _either(value, kind, where, folder)
    if kind in _KINDS:
        return _component(value, kind, where, folder)
    if attrs.has(kind) and type(value) is kind:
        return value
    _expect(_fits(value, kind), value, expected(kind), where)
    if origin in _LISTS:
        kinds = arguments if _length(kind) else arguments[:1] * len(value)
        items = enumerate(zip(value, kinds, strict=True))
        structured = [structure(item, of, f"{where}.{i}", folder) for i, (item, of) in items]
        return structured if origin is list else tuple(structured)
    if origin in _TABLES:
        return {k: structure(v, arguments[1], f"{where}.{k}", folder) for k, v in value.items()}
    if kind is Language:
        return language_of(value)
    if kind is Path:
        return folder / os.path.expanduser(value)  # noqa: PTH111 (Path's raises at `~$list.xlsx`)
    if attrs.has(kind):
        return _record(value, kind, where, folder)
    return float(value) if kind is float else value


def expected(kind: Any) -> str:
    """What an option of a type takes, in words.

    >>> expected(int | None), expected(Literal["keep", "space"]), expected(tuple[float, float])
    ('a whole number', '"keep" or "space"', 'a list of 2')
    """
    origin = get_origin(kind)
    if origin in _UNIONS:
        return " or ".join(map(expected, _choices(kind)))
    if origin is Literal:
        return " or ".join(map(json.dumps, get_args(kind)))
    if origin in _LISTS:
        return f"a list of {length}" if (length := _length(kind)) else "a list"
    if kind in _KINDS:
        return f"a {_KINDS[kind].noun}"
    return _PLAIN.get(kind, "a table" if origin in _TABLES or attrs.has(kind) else "anything")


def types_of(record: type) -> dict[str, Any]:
    """The type of each field of a class."""
    try:
        return get_type_hints(record)
    except NameError as error:
        raise PluginError(
            f"The options of {record.__module__}.{record.__name__} can't be read: {error}. "
            "Their types must be imported at run time."
        ) from error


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
    return {"name": name_of(value)} if is_opaque(value) else value


def as_toml(value: Any) -> str:
    """A value as it stands on one line of a recipe.

    >>> as_toml({"name": "mine", "scale": [1, 9], "OPOSTO_*": True})
    '{ name = "mine", scale = [1, 9], "OPOSTO_*" = true }'
    """
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{toml_key(key)} = {as_toml(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_toml, value))}]"
    if isinstance(value, float):
        return str(value)  # TOML's `inf` is JSON's `Infinity`
    return json.dumps(value, ensure_ascii=False, default=str)


def toml_key(key: str) -> str:
    """A key, in quotes if TOML needs them."""
    return key if re.fullmatch(r"[\w-]+", key, re.ASCII) else as_toml(key)


def is_opaque(value: object) -> bool:
    """Is this a component of the user's own whose options can't be seen, as it isn't attrs?"""
    is_component = any(callable(getattr(value, kind.method, None)) for kind in COMPONENT_KINDS)
    return is_component and not attrs.has(type(value))


def default_of(field: "attrs.Attribute[Any]") -> Any:
    """An option's default. None if it is required, or follows from the other options."""
    if field.default is attrs.NOTHING or getattr(field.default, "takes_self", False):
        return None
    factory = getattr(field.default, "factory", None)
    return factory() if factory else field.default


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


def with_paths(value: Any, spell: Callable[[Path], str]) -> Any:
    """What `unstructure` gave, with each path as text."""
    if isinstance(value, dict):
        return {key: with_paths(item, spell) for key, item in value.items()}
    if isinstance(value, list):
        return [with_paths(item, spell) for item in value]
    return spell(value) if isinstance(value, Path) else value


def _fits(value: Any, kind: Any) -> bool:
    """Is a value of the right sort, whatever it holds?"""
    origin = get_origin(kind)
    if origin is Literal:
        return any(value == it and type(value) is type(it) for it in get_args(kind))
    if origin in _LISTS:
        return isinstance(value, list | tuple) and _length(kind) in (0, len(value))
    if kind is Path:
        return isinstance(value, str | Path) and value != "" and "\0" not in str(value)
    if kind is float:
        return (isinstance(value, float) or type(value) is int) and abs(value) <= sys.float_info.max
    if kind in _PLAIN:
        return type(value) is (str if kind is Language else kind)
    is_record = isinstance(value, Mapping) or type(value) is kind
    return is_record or not (origin in _TABLES or attrs.has(kind))


def _length(kind: Any) -> int:
    """The fixed length of a type of list, or 0."""
    return len(get_args(kind)) if get_origin(kind) is tuple and ... not in get_args(kind) else 0


def _choices(union: Any) -> list[Any]:
    return [choice for choice in get_args(union) if choice is not type(None)]


def _either(value: Any, union: Any, where: str, folder: Path) -> Any:
    if value is None and type(None) in get_args(union):
        return None
    fitting = [it for it in _choices(union) if it in _KINDS or _fits(value, it)]
    _expect(bool(fitting), value, expected(union), where)
    return structure(value, min(fitting, key=_KINDS.__contains__), where, folder)


def _component(value: Any, contract: type, where: str, folder: Path) -> Any:
    kind = _KINDS[contract]
    if not isinstance(value, type) and callable(getattr(value, kind.method, None)):
        return value
    table = {"name": value} if isinstance(value, str) else value
    named = isinstance(table, Mapping) and isinstance(table.get("name"), str)
    _expect(named, value, f"a table with the `name` of a {kind.noun}", where)
    options = {key: option for key, option in table.items() if key != "name"}
    owner = f"The {kind.noun} '{table['name']}'"
    return _record(options, registry().get(kind, table["name"]), where, folder, owner)


def _record(table: Any, kind: type, where: str, folder: Path, owner: str = "") -> Any:
    owner = owner or (f"`{where}`" if where else f"The {kind.__name__.lower()}")
    fields = {field.alias: field for field in attrs.fields(kind) if field.init}
    for key in table:
        if key not in fields:
            hint = did_you_mean(key, fields) or f" It has: {', '.join(fields) or 'none'}."
            raise ConnoteError(f"{owner} has no option '{key}'.{hint}")
    for key, field in fields.items():
        if field.default is attrs.NOTHING and key not in table:
            raise ConnoteError(f"{owner} needs the option '{key}'.")
    hints = types_of(kind)
    options = {
        key: structure(value, hints.get(fields[key].name), f"{where}.{key}".lstrip("."), folder)
        for key, value in table.items()
    }
    try:
        return kind(**options)
    except (ValueError, TypeError) as error:  # from a field's validator
        raise ConnoteError(f"{owner}: {next(iter(error.args), 'an option is wrong')}") from error


def _expect(holds: bool, value: object, wanted: str, where: str) -> None:
    if not holds:
        raise ConnoteError(f"`{where}` should be {wanted}, not {value!r:.60}.")
