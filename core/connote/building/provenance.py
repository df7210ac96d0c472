"""Where a lexicon came from: credits and a signature for people, and keys for the cache."""

from __future__ import annotations

import hashlib
import json
import os
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import attrs

from connote import data
from connote.framework.components import NeedsData
from connote.framework.options import unstructure, walk
from connote.framework.registry import registry
from connote.model.language import Language
from connote.version import __version__


@attrs.frozen
class Provenance:
    """What the summary of a build and its manifest say."""

    signature: str
    """One line that names the version, the components, their options and the data."""
    credits: list[dict[str, str]]
    """The `name`, `licence`, `citation` and `checksum` of each file that was read."""
    seeds_used: int
    seeds_missing: list[str]
    notes: list[str]


def resources(parts: object, language: Language) -> list[data.Resource]:
    """The published files that some components, and those that they hold, need."""
    needs = [part for part in walk(parts, object) if hasattr(part, "resources")]
    found = (it for part in needs if isinstance(part, NeedsData) for it in part.resources(language))
    return list(dict.fromkeys(found))


def credits(parts: object, language: Language) -> list[dict[str, str]]:
    """An entry for each published file, and each of the user's, that some components read."""
    published = [
        {"name": it.name, "licence": it.licence, "citation": it.citation, "checksum": it.checksum}
        for it in resources(parts, language)
    ]
    own = [
        {"name": path.name, "licence": "", "citation": "", "checksum": data.checksum(path)}
        for path in dict.fromkeys(walk(parts, Path))
    ]
    return published + own


def signature(parts: dict[str, Any], credited: Iterable[dict[str, str]]) -> str:
    """One line from which a result can be had again. Options at their defaults go unsaid."""
    stated = [f"{k}:{_brief(unstructure(v, defaults=False))}" for k, v in parts.items() if v]
    checksums = _digest(sorted(entry["checksum"] for entry in credited))
    return "|".join([f"connote:{__version__}", *stated, f"data:{checksums[:8]}"])


def cache_key(parts: object, language: Language) -> str:
    """A hash of components' options, the files that they read and the code that might run."""
    files = [*map(data.fetch, resources(parts, language)), *walk(parts, Path)]
    plugins = [*registry().plugins, *(it for it in walk(parts, object) if attrs.has(type(it)))]
    modules = {getattr(it, "__module__", None) or getattr(it, "__name__", "") for it in plugins}
    packages = sorted({"connote", *(module.partition(".")[0] for module in modules)})
    inputs = [language.code, unstructure(parts), [*map(data.fingerprint, files)]]
    return _digest([inputs, [*map(_code, packages)], _libraries()])


def _brief(value: Any) -> str:
    if isinstance(value, dict):
        options = ",".join(f"{k}={_brief(v)}" for k, v in value.items() if k != "name")
        return f"{value.get('name', '')}{options and f'({options})'}"
    if isinstance(value, list):
        return "+".join(map(_brief, value))
    return value.name if isinstance(value, Path) else str(value)


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, default=str, sort_keys=True).encode()).hexdigest()


def _code(package: str) -> list[tuple[str, int, int]]:
    """The size and age of each of a package's files, data included: an edit changes one."""
    module = sys.modules.get(package)
    files = [file] if (file := getattr(module, "__file__", None)) else []
    for root in getattr(module, "__path__", ()):
        for folder, folders, names in os.walk(root):
            folders[:] = [name for name in folders if name != "__pycache__"]
            files += [f"{folder}{os.sep}{name}" for name in names]
    states = {file: os.stat(file) for file in sorted(files)}  # noqa: PTH116 (five times as fast)
    return [(file, state.st_size, state.st_mtime_ns) for file, state in states.items()]


@cache
def _libraries() -> list[str]:
    """The installed distributions with their versions, since a lemmatiser's may move a score."""
    folders = [Path(entry) for entry in sys.path if entry.endswith("-packages")]
    return sorted(found.name for folder in folders for found in folder.glob("*.dist-info"))
