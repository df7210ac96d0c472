"""Choosing a writer, for a lexicon or for a scored table."""

from pathlib import Path
from typing import Any

from connote.errors import ConnoteError
from connote.framework.components import Writer
from connote.framework.registry import WRITER, registry

DEFAULT_FORMAT = "tsv"
_OTHER_FORMATS = (".xlsx", ".xls", ".ods", ".json", ".parquet", ".gz", ".zip", ".toml")
"""Extensions that promise something which a file of tabs is not."""


def writer_for(path: Path | None, format: str | None) -> Writer:
    """The writer of a format, or else the one for a file's extension, or else connote's own."""
    if format is None:
        by_extension, suffix = _by_extension("write"), path.suffix.lower() if path else ""
        if suffix in _OTHER_FORMATS and suffix not in by_extension:
            raise ConnoteError(
                f"No writer makes {suffix} files. End the name in one of "
                f"{' '.join(sorted(by_extension))}."
            )
        format = by_extension.get(suffix, DEFAULT_FORMAT)
    writer: Writer = registry().get(WRITER, format)()
    return writer


def table_writer_for(path: Path | None, format_read: str) -> Any:
    """The writer with `write_table` for a file's extension, or else the nearest to the input's."""
    by_extension = {".txt": DEFAULT_FORMAT} | _by_extension("write_table")
    if path is None or not path.suffix:
        writer = writer_for(None, by_extension.get(f".{format_read}", "csv"))
        return writer_for(None, "csv") if getattr(writer, "binary", False) else writer
    if path.suffix.lower() not in by_extension:
        raise ConnoteError(
            f"Can't write {path}. End its name in {', '.join(sorted(by_extension))}."
        )
    return writer_for(path, by_extension[path.suffix.lower()])


def writers_with(method: str) -> dict[str, Any]:
    """The classes of the writers that have a method, by name."""
    offers = registry().offers(WRITER).items()
    return {name: it.item for name, (it, *_) in offers if hasattr(it.item, method)}


def _by_extension(method: str) -> dict[str, str]:
    return {ending: name for name, it in writers_with(method).items() for ending in it.extensions}
