"""Saving a lexicon's rows with a writer."""

from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

import attrs

from connote import data
from connote.building.lexicon_settings import Settings, with_settings
from connote.building.provenance import resources
from connote.data.outputs import check_destinations, output_file
from connote.errors import ConnoteError
from connote.framework import contracts
from connote.framework.dimension import Dimension
from connote.framework.options import walk
from connote.framework.writer_contract import Writer, traits_of
from connote.framework.writers import writer_for
from connote.model.language import Language
from connote.model.rows import Rows


def write(
    rows: Rows,
    language: Language,
    file: Path | TextIO,
    writer: Writer,
    *,
    details: bool,
    settings: Settings | None = None,
    force: bool = False,
    dimensions: Sequence[Dimension] = (),
) -> None:
    """Write to an open file, or to a path, which keeps its old content unless all goes well.

    The scorer's own columns go only if `details` asks, and `settings` only into a lexicon file.
    """
    if settings and traits_of(writer).is_lexicon_file:
        rows = with_settings(rows, settings, file.parent if isinstance(file, Path) else Path())
    if not details:  # what `adapt` counted can't be built again, so it stays
        rated = [
            one
            for one in (settings.dimensions if settings else dimensions)
            if isinstance(one, Dimension)
        ]
        names = [name for one in rated for name in one.columns]
        columns = rows.scores.details.items()
        kept = {name: it for name, it in columns if name in names or name.startswith("corpus_")}
        rows = attrs.evolve(rows, scores=attrs.evolve(rows.scores, details=kept))
    content = contracts.written(writer, rows, language)
    if isinstance(file, Path):
        with output_file(file, force=force) as stream:
            stream.write(content.encode() if isinstance(content, str) else content)
    elif isinstance(content, str):
        file.write(content)
    elif hasattr(file, "buffer") and not file.isatty():
        file.buffer.write(content)
    else:
        raise ConnoteError(f"{writer.name} is not text. Name a file to write it to.")


def check_lexicon_output(path: Path, inputs: Sequence[Path | str], *, force: bool) -> None:
    """Refuse, before long work, a file that may not be replaced or can't hold a whole lexicon."""
    if not traits_of(writer_for(path, None)).is_lexicon_file:
        raise ConnoteError(f"{path} would lose the rules for texts. End its name in .tsv.")
    check_destinations([path], inputs, force=force)


def inputs_of(parts: object, language: Language) -> list[Path]:
    """The files that some components read: the user's, and the published ones that are here."""
    return [*walk(parts, Path), *filter(None, map(data.locate, resources(parts, language)))]
