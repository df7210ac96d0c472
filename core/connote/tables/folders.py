"""A folder as a table, with a row for each file of text."""

import logging
from collections.abc import Iterator
from pathlib import Path

from connote import limits
from connote.data.archives import files_under
from connote.errors import ConnoteError
from connote.tables.grid import Grid, NumberedRow
from connote.tables.opening import Lines, Source

_TEXT_SUFFIXES = (".txt", ".text", ".md", "")

_log = logging.getLogger(__name__)


def folder_grid(folder: Source, encoding: str | None, code_page: str) -> Grid:
    """The columns `file` and `text`, for the files at any depth that are not hidden."""
    texts, others = dict[str, Lines](), list[str]()
    for name, path in files_under(folder.path).items():
        source = Source(path, str(path), limits.MAX_FILE_BYTES)
        if any(part.startswith(".") for part in Path(name).parts):
            continue
        if source.suffix in _TEXT_SUFFIXES:
            texts[name] = Lines(source, encoding, code_page)
        else:
            others.append(name)
    if not texts:
        raise ConnoteError(f"{folder.where} has no .txt file. Save each text as one.")
    if others:
        more = f" and {len(others) - 1:,} more" if len(others) > 1 else ""
        _log.warning(f"{folder.where}: only .txt and .md are read, and not {others[0]}{more}.")

    def rows() -> Iterator[NumberedRow]:
        yield 0, ["file", "text"]
        for number, (name, lines) in enumerate(texts.items(), 1):
            yield number, [name, "".join(lines.blocks()).rstrip()]

    return Grid(folder, "folder", rows, has_own_header=True)
