"""The contract for exports of a lexicon. That for formats of tables is `tables.TableFormat`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol

from connote.framework.components import Component

if TYPE_CHECKING:
    from connote.model.language import Language
    from connote.model.rows import Rows


class Writer(Component, Protocol):
    """A format in which to save a lexicon. It may set any of `WriterTraits` as a class variable."""

    extensions: ClassVar[tuple[str, ...]]
    """The endings of file names that choose this writer, such as `(".csv",)`."""

    def write(self, rows: Rows, language: Language, file: Any) -> None:
        """Save the rows. A file of text is UTF-8, and translates no newline."""


class WriterTraits(NamedTuple):
    """What a writer may say of itself. Each is false unless its class says otherwise."""

    binary: bool
    """Its file takes bytes."""
    polar_only: bool
    """It gets a row for each word, and those below `--min-confidence` as unknown."""
    by_concept: bool
    """It gets a row for each sense, and the concept's ids in `rows.keys["same_concepts"]`."""
    is_lexicon_file: bool
    """It writes `rows.as_text(language)` as a table that connote loads, so it gets `settings`."""


def traits_of(writer: object) -> WriterTraits:
    return WriterTraits(*(getattr(writer, trait, False) for trait in WriterTraits._fields))
