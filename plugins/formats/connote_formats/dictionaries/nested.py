"""YAML and JSON: categories, perhaps nested as quanteda's are, or an object from word to score."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from connote import ConnoteError, Language
from connote.tables import Dictionary, WordTable, is_value, labels_of
from connote_formats.dictionaries.categories import of_categories
from connote_formats.dictionaries.ratings import Scale, of_labels


def read_yaml(lines: list[str], path: Path, language: Language, scale: Scale | None) -> Dictionary:
    """Every value is a string, so that `no` and `null` stay words."""
    try:
        tree = yaml.load("\n".join(lines), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise ConnoteError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from error
    if not isinstance(tree, dict):
        raise ConnoteError(f"{path} has no category. Write `positive:`, then `  - good` below it.")
    return _of_tree(tree, path, language, scale)


def read_json(
    lines: list[str], path: Path, language: Language, scale: Scale | None
) -> Dictionary | None:
    """None for records, which are a table."""
    try:
        tree = json.loads("\n".join(lines), parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        return None
    if not isinstance(tree, dict):
        return None
    is_record = any(isinstance(value, str) and not is_value(value) for value in tree.values())
    return None if is_record else _of_tree(tree, path, language, scale)


def _of_tree(
    tree: dict[str, Any], path: Path, language: Language, scale: Scale | None
) -> Dictionary:
    if all(isinstance(value, str) and is_value(value) for value in tree.values()):
        rows = [(number, [*pair]) for number, pair in enumerate(tree.items(), 1)]
        table = WordTable(str(path), [], rows, language)
        return of_labels(labels_of(table, "1", "2", any_scale=True), path, language, scale)
    categories: dict[str, list[str]] = {}
    for name, entries in _branches(tree, "", path, set()):
        categories.setdefault(name, []).extend(entries)
    return of_categories(categories, language)


def _branches(tree: Any, name: str, path: Path, seen: set[int]) -> Iterator[tuple[str, list[str]]]:
    """Names are joined by dots, as quanteda joins them."""
    if isinstance(tree, str) or not tree:
        yield name, [tree] if tree else []
    elif id(tree) in seen or not isinstance(tree, dict | list):
        raise ConnoteError(f"{path}: under '{name:.50}', write out a list of words.")
    else:
        seen.add(id(tree))
        for key, branch in tree.items() if isinstance(tree, dict) else (("", it) for it in tree):
            yield from _branches(branch, ".".join(filter(None, (name, key))), path, seen)
