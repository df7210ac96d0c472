"""A manifest's record of the files that a build read, and checking them against it."""

from __future__ import annotations

import logging
import os
from pathlib import Path
from typing import Any

import attrs

from connote import data
from connote.building.provenance import resources
from connote.errors import ConnoteError
from connote.framework.options import structure, walk, with_paths
from connote.model.language import Language
from connote.version import __version__

FORMAT = 1
"""Raise it when an older connote would misread a new manifest."""

_log = logging.getLogger(__name__)


@attrs.frozen(kw_only=True)
class RecordedFile:
    name: str
    path: Path | None = None
    """Given for a file of the user's, and not for a published one."""
    checksum: str | None = None
    """Of the copy that was read."""
    published: str | None = None
    """The checksum at its origin, which a copy that was packed again doesn't have."""
    licence: str | None = None
    citation: str | None = None


@attrs.frozen(kw_only=True)
class Record:
    """The table `[manifest]`."""

    format: int
    connote: str
    signature: str
    notes: tuple[str, ...] = ()
    """What the sources said as they were read."""
    files: tuple[RecordedFile, ...] = ()


def verify(table: Any, path: Path, recipe: object, language: Language) -> None:
    """Check a manifest's record, `table`, against the files that `recipe` would read now."""
    record = _record(table, path)
    if record.connote != __version__:
        _log.warning(
            f"{path} was made by connote {record.connote} and this is {__version__}, so the "
            "lexicon may differ."
        )
    verify_own(table, path, recipe)
    needed = {it.name: it for it in resources(recipe, language)}
    for file in record.files:
        if file.path or not (resource := needed.get(file.name)):
            continue
        if file.published not in (None, resource.checksum):
            raise ConnoteError(
                f"{path} records another release of {file.name}: its checksum differs from "
                f"{resource.checksum}. Install the versions of connote and plugins that made it."
            )
        _compare(data.fetch(resource), file, path)


def verify_own(table: Any, path: Path, parts: object) -> None:
    """Check the user's files among `parts`. One that an option has replaced is not looked at."""
    used = {it.resolve() for it in walk(parts, Path)}
    for file in _record(table, path).files:
        if file.path and file.path.resolve() in used:
            _compare(file.path, file, path)


def with_relative_paths(value: Any, folder: Path) -> Any:
    """A table with its paths as text that starts from `folder`, so that they can move together."""

    def relative(file: Path) -> str:
        path = file.parent.resolve() / file.name  # a link keeps its name, which may tell its format
        same_drive = path.drive == folder.drive
        return Path(os.path.relpath(path, folder) if same_drive else path).as_posix()

    return with_paths(value, relative)


def _record(table: Any, path: Path) -> Record:
    if isinstance(table, dict) and table.get("format", FORMAT) != FORMAT:
        raise ConnoteError(
            f"{path} is a manifest of format {table['format']!r}, and this connote reads format "
            f"{FORMAT}. Upgrade connote."
        )
    record: Record = structure(table, Record, "manifest", path.parent)
    return record


def _compare(copy: Path, file: RecordedFile, path: Path) -> None:
    if file.checksum is not None and (found := data.checksum(copy)) != file.checksum:
        raise ConnoteError(
            f"{copy} is not the file that {path} records: its checksum is {found}, and was "
            f"{file.checksum}. Restore it or, to build from it as it is, delete that `checksum` "
            "line of the manifest."
        )
