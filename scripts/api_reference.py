"""Write docs/api.md from the docstrings. With --check, fail if the page is out of date.

It reads the source and not the objects, so the page is the same under any Python and libraries.
"""

import argparse
import ast
import copy
import re
import sys
import textwrap
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from connote.cli.reference import docstrings_under

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs" / "api.md"
INTRODUCTION = """\
# Python reference

The public names of `connote` and its packages; any other may change. [Recipes](recipes.md) and
[plugins](plugins.md) show them at work. `make api` writes this page from the docstrings.
"""


class Definition(NamedTuple):
    name: str
    node: ast.stmt
    doc: str


@cache
def parsed(module: str) -> ast.Module:
    path = ROOT.joinpath("core", *module.split("."))
    file = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    tree = ast.parse(file.read_text("utf-8"))
    if (stub := file.with_suffix(".pyi")).exists():  # It lists what is imported lazily.
        tree.body[1:] = ast.parse(stub.read_text("utf-8")).body
    return tree


def definitions(body: list[ast.stmt]) -> dict[str, Definition]:
    """The classes, functions and variables of a block. A variable's docstring stands under it."""
    found, under = {}, docstrings_under(body)
    for node in body:
        match node:
            case ast.ClassDef(name) | ast.FunctionDef(name):
                found[name] = Definition(name, node, ast.get_docstring(node) or "")
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                found[name] = Definition(name, node, under.get(name, ""))
    return found


def imports(module: str) -> Iterator[tuple[str, str]]:
    """Each name that a module takes from connote, with the module that it comes from."""
    for node in parsed(module).body:
        if isinstance(node, ast.ImportFrom):
            source = ".".join(filter(None, [module if node.level else "", node.module]))
            if source.partition(".")[0] == "connote":
                yield from ((alias.name, source) for alias in node.names)


def resolve(module: str, name: str) -> Definition:
    return definitions(parsed(module).body).get(name) or resolve(dict(imports(module))[name], name)


def public(module: str) -> list[Definition]:
    """The public names that a module defines or, if it has none, those that it imports."""
    defines_names = any(not it.startswith("_") for it in definitions(parsed(module).body))
    if not defines_names:
        names = sorted(
            (name for name, source in imports(module) if source != module), key=str.lower
        )
    else:
        names = list(definitions(parsed(module).body))
    return [resolve(module, name) for name in names if not name.startswith("_")]


def signature(definition: Definition) -> str:
    """As a caller writes it. Only the result keeps its type."""
    name, node, _ = definition
    if isinstance(node, ast.AnnAssign):
        return f"{name}: {ast.unparse(node.annotation)}"
    if not isinstance(node, ast.FunctionDef):
        return name
    result = ast.unparse(node.returns).strip("'") if node.returns else "None"
    if any(ast.unparse(it).endswith("property") for it in node.decorator_list):
        return f"{name}: {result}"
    arguments = copy.deepcopy(node.args)
    arguments.args = [it for it in arguments.args if it.arg not in ("self", "cls")]
    for argument in ast.walk(arguments):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    return f"{name}({ast.unparse(arguments)})" + ("" if result == "None" else f" -> {result}")


def paragraphs(doc: str) -> Iterator[str]:
    """A docstring in Markdown, with its examples as code."""
    for paragraph in filter(None, doc.split("\n\n")):
        if re.match(r">>>|    |\w+ = ", paragraph):
            yield f"```python\n{textwrap.dedent(paragraph)}\n```"
        else:
            yield paragraph


def items(listed: list[Definition]) -> str:
    """A line for each that has a docstring, after one for those whose names say enough."""
    lines = [", ".join(f"`{signature(it)}`" for it in listed if not it.doc)]
    for definition in listed:
        if summary := " ".join(definition.doc.split("\n\n")[0].split()):
            lines.append(f"`{signature(definition)}`: {summary}")
    return "\n".join(f"- {line}" for line in lines if line)


def members(node: ast.ClassDef) -> list[Definition]:
    shown = []
    for member in definitions(node.body).values():
        if member.name == "__init__":
            shown.append(member._replace(name=node.name))
        elif not member.name.startswith("_") or (member.name.endswith("__") and member.doc):
            shown.append(member)
    return shown


def section(module: str) -> Iterator[str]:
    yield f"## `{module}`"
    yield from paragraphs(ast.get_docstring(parsed(module)) or "")
    listed = public(module)
    # Only a function with several paragraphs gets a heading. The rest make a list.
    long = [it for it in listed if isinstance(it.node, ast.FunctionDef) and "\n\n" in it.doc]
    yield items([it for it in listed if not isinstance(it.node, ast.ClassDef) and it not in long])
    for definition in long:
        yield f"### `{definition.name}`"
        yield f"`{signature(definition)}`"
        yield from paragraphs(definition.doc)
    for name, node, doc in listed:
        if isinstance(node, ast.ClassDef):
            bases = ", ".join(map(ast.unparse, node.bases))
            yield f"### `class {name}{bases and f'({bases})'}`"
            yield from paragraphs(doc)
            yield items(members(node))


def page() -> str:
    packages = [f"connote.{name}" for name, source in imports("connote") if source == "connote"]
    modules = ["connote", *packages]
    contents = " · ".join(f"[`{it}`](#{it.replace('.', '')})" for it in modules)
    blocks = [contents, *(block for module in modules for block in section(module) if block)]
    text = INTRODUCTION + "".join(f"\n{block}\n" for block in blocks)
    return re.sub(r"\bdocs/([\w-]+\.md)", r"[\1](\1)", text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    if not parser.parse_args().check:
        PAGE.write_text(page(), "utf-8", newline="\n")
    elif PAGE.read_text("utf-8") != page():
        sys.exit("docs/api.md is out of date. Run `make api`.")


if __name__ == "__main__":
    main()
