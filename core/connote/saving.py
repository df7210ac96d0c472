"""Choosing a writer, and saving rows with it."""

import io
from pathlib import Path
from typing import TextIO

import attrs

from connote import contracts, data
from connote.components import Writer
from connote.language import Language
from connote.registry import WRITER, registry
from connote.rows import Rows

DEFAULT_FORMAT = "tsv"


def writer_for(path: Path | None, format: str | None) -> Writer:
    """The writer of a format, or else the one for a file's extension, or else connote's own."""
    if format is None:
        offers = registry().offers(WRITER).items()
        by_extension = {ext: name for name, (it, *_) in offers for ext in it.item.extensions}
        format = by_extension.get(path.suffix.lower() if path else "", DEFAULT_FORMAT)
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
