"""Choosing a writer for a lexicon."""

from pathlib import Path
from typing import Any

from connote.errors import ConnoteError
from connote.framework.registry import WRITER, registry
from connote.framework.writer_contract import Writer

DEFAULT_FORMAT = "tsv"
_OTHER_FORMATS = (".xlsx", ".xls", ".ods", ".json", ".parquet", ".gz", ".zip", ".toml")
"""Extensions that promise something which a file of tabs is not."""


def writer_for(path: Path | None, format: str | None) -> Writer:
    """The writer of a format, or else the one for a file's extension, or else connote's own."""
    if format is None:
        by_extension, suffix = writers_by_extension(object), path.suffix.lower() if path else ""
        if suffix in _OTHER_FORMATS and suffix not in by_extension:
            raise ConnoteError(
                f"No writer makes {suffix} files. End the name in one of "
                f"{' '.join(sorted(by_extension))}."
            )
        format = by_extension.get(suffix, DEFAULT_FORMAT)
    writer: Writer = registry().get(WRITER, format)()
    return writer


def writers_that(contract: type) -> dict[str, Any]:
    """The classes of the writers that also meet another contract, by name."""
    offers = registry().offers(WRITER).items()
    return {name: offer.item for name, (offer, *_) in offers if isinstance(offer.item, contract)}


def writers_by_extension(contract: type) -> dict[str, str]:
    """The names of those writers, by the endings that choose them."""
    writers = writers_that(contract).items()
    return {ending: name for name, writer in writers for ending in writer.extensions}
