"""What a component's class says of itself and of its options, for people to read."""

import ast
import inspect
import textwrap
from collections.abc import Mapping
from itertools import pairwise
from typing import Any, NamedTuple

import attrs

from connote.framework.options import as_toml, default_of, expected, toml_key, types_of, unstructure


class Option(NamedTuple):
    """A field of a component."""

    name: str
    takes: str
    """In words, such as `a whole number`."""
    required: bool
    default: Any
    """As TOML would give it; None where there is none to show."""
    meaning: str


def options_of(component: type) -> list[Option]:
    """A component's options, in the order of its fields."""
    types = types_of(component)
    meanings = {k: v for base in reversed(component.__mro__) for k, v in _meanings(base).items()}
    return [
        Option(
            field.alias,
            expected(types.get(field.name)),
            field.default is attrs.NOTHING,
            unstructure(default_of(field), defaults=False),
            meanings.get(field.name, ""),
        )
        for field in attrs.fields(component)
        if field.init
    ]


def assignments(name: str, value: Any) -> list[str]:
    """The lines of a recipe that set an option: one, or one for each entry of a table.

    >>> assignments("weights", {"antonym": -1, "synonym": 0.5})
    ['weights.antonym = -1', 'weights.synonym = 0.5']
    """
    if isinstance(value, Mapping) and value:
        return [line for k, v in value.items() for line in assignments(f"{name}.{toml_key(k)}", v)]
    return [f"{name} = {as_toml(value)}"]


def _meanings(owner: type) -> dict[str, str]:
    try:
        definition = ast.parse(textwrap.dedent(inspect.getsource(owner))).body[0]
    except (OSError, TypeError, SyntaxError):
        return {}
    return docstrings_under(getattr(definition, "body", []))


def docstrings_under(block: list[ast.stmt]) -> dict[str, str]:
    """The string under each variable or field. Python keeps these nowhere but in the source."""
    found = {}
    for pair in pairwise(block):
        match pair:
            case (
                ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]),
                ast.Expr(ast.Constant(str(text))),
            ):
                found[name] = inspect.cleandoc(text)
    return found
