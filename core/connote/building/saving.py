"""Choosing a writer, checking where it may write, and saving rows with it."""

import io
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TextIO

import attrs

from connote import data
from connote.building.provenance import resources
from connote.errors import ConnoteError
from connote.framework import contracts
from connote.framework.components import Writer
from connote.framework.options import walk
from connote.framework.registry import WRITER, registry
from connote.model.language import Language
from connote.model.rows import Rows

DEFAULT_FORMAT = "tsv"
_OTHER_FORMATS = (".xlsx", ".xls", ".ods", ".json", ".parquet", ".gz", ".zip", ".toml")
"""Extensions that promise something which a file of tabs is not."""


def writer_for(path: Path | None, format: str | None) -> Writer:
    """The writer of a format, or else the one for a file's extension, or else connote's own."""
    if format is None:
        offers, suffix = registry().offers(WRITER).items(), path.suffix.lower() if path else ""
        by_extension = {ext: name for name, (it, *_) in offers for ext in it.item.extensions}
        if suffix in _OTHER_FORMATS and suffix not in by_extension:
            raise ConnoteError(
                f"No writer makes {suffix} files. End the name in one of "
                f"{' '.join(sorted(by_extension))}; spreadsheets open .csv."
            )
        format = by_extension.get(suffix, DEFAULT_FORMAT)
    writer: Writer = registry().get(WRITER, format)()
    return writer


def write(rows: Rows, language: Language, file: TextIO, writer: Writer, *, details: bool) -> None:
    """Write rows to an open file. The scorer's own columns go only if `details` asks."""
    if not details:
        rows = attrs.evolve(rows, scores=attrs.evolve(rows.scores, details={}))
    with contracts.blamed(writer):
        writer.write(rows, language, file)


def save(rows: Rows, language: Language, path: Path, format: str | None, *, details: bool) -> None:
    """Write rows to a path, which keeps its old content unless all goes well."""
    writer, text = writer_for(path, format), io.StringIO(newline="")
    write(rows, language, text, writer, details=details)
    with data.atomic_write(path) as file:
        file.write(text.getvalue().encode())


def inputs_of(parts: object, language: Language) -> list[Path]:
    """The files that some components read: the user's, and the published ones that are here."""
    return [*walk(parts, Path), *filter(None, map(data.locate, resources(parts, language)))]


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path]) -> None:
    """Refuse, before long work, files that can't be written or would replace another in use."""
    used = dict.fromkeys(inputs, "one of the inputs")
    for path in filter(None, outputs):
        if path.exists() and not (path.is_file() or path.is_dir()):
            continue  # A device loses nothing, and to try a pipe would close it.
        for other, role in used.items():
            both_exist = path.exists() and other.exists()
            if path.samefile(other) if both_exist else path.resolve() == other.resolve():
                raise ConnoteError(f"{path} is {role}, and would be lost. Choose another file.")
        used[path] = "another output too"
        with suppress(_Tried), data.atomic_write(path):
            raise _Tried


class _Tried(BaseException):
    """Abandons a trial write, which leaves the file as it was."""
