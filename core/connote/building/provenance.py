"""Credits for the data that some components read, and their signature."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from connote import data
from connote.framework.optional import GivesCredit, NeedsResources
from connote.framework.options import unstructure, walk
from connote.model.language import Language
from connote.version import __version__


def resources(parts: object, language: Language) -> list[data.Resource]:
    """The published files that some components, and those that they hold, need."""
    needing = [part for part in walk(parts, object) if isinstance(part, NeedsResources)]
    found = (resource for part in needing for resource in part.resources(language))
    return list(dict.fromkeys(found))


def credits(parts: object, language: Language) -> list[dict[str, str]]:
    """An entry for each published file, work and user's file that some components draw on."""
    published = [
        {"name": it.name, "licence": it.licence, "citation": it.citation, "checksum": it.checksum}
        for it in resources(parts, language)
    ]
    giving = [part for part in walk(parts, object) if isinstance(part, GivesCredit)]
    works = [work._asdict() | {"checksum": ""} for it in giving for work in it.credits(language)]
    own = [
        {"name": path.name, "licence": "", "citation": "", "checksum": data.checksum(path)}
        for path in dict.fromkeys(walk(parts, Path))
    ]
    return works + published + own


def signature(parts: dict[str, Any], credited: Iterable[dict[str, str]]) -> str:
    """One line from which a result can be had again. Options at their defaults go unsaid."""
    stated = [f"{k}:{_brief(unstructure(v, defaults=False))}" for k, v in parts.items() if v]
    checksums = digest(sorted(entry["checksum"] for entry in credited if entry["checksum"]))
    return "|".join([f"connote:{__version__}", *stated, f"data:{checksums[:8]}"])


def _brief(value: Any) -> str:
    if isinstance(value, dict):
        options = ",".join(f"{k}={_brief(v)}" for k, v in value.items() if k != "name")
        return f"{value.get('name', '')}{options and f'({options})'}"
    if isinstance(value, list):
        return "+".join(map(_brief, value))
    return value.name if isinstance(value, Path) else str(value)


def digest(value: object) -> str:
    """A hash of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(value, default=str, sort_keys=True).encode()).hexdigest()
