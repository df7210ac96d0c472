"""The contract for formats of tables. `connote_writers` offers them, as they save lexicons too."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, ClassVar, Protocol, runtime_checkable

from connote.framework.components import Component

if TYPE_CHECKING:
    from connote.model.language import Language
    from connote.tables.grid import Grid
    from connote.tables.names import Wanted
    from connote.tables.opening import Lines, Source


@runtime_checkable
class TableFormat(Component, Protocol):
    """A format for scored texts. To be read too, it is also a `ReadsBytes` or a `ReadsLines`."""

    extensions: ClassVar[tuple[str, ...]]

    def write_table(self, table: Any, file: BinaryIO) -> None:
        """Write an `ExtendedTable`."""


@runtime_checkable
class ReadsBytes(Component, Protocol):
    """A binary format of tables."""

    signature: ClassVar[bytes]
    """How its files start."""

    def read_tables(self, source: Source, sheet: str | None) -> list[Grid]:
        """A grid for each sheet. `sheet` is the one that the user named."""


@runtime_checkable
class ReadsLines(Component, Protocol):
    """A format of tables that are text."""

    def read_lines(self, lines: Lines, delimiter: str | None, wanted: Wanted) -> Grid | None:
        """The file's cells, or None if it is in another format."""


@runtime_checkable
class ReadsLabels(Component, Protocol):
    """A writer whose files also serve as a lexicon, as seeds or as gold."""

    @classmethod
    def claims(cls, path: Path, head: bytes) -> bool:
        """Whether a file that starts with `head` is in this format."""

    def read(self, path: Path) -> list[Any]:
        """A `Label` for each word, with a value from -1 to 1."""


@runtime_checkable
class ReadsDictionaries(Component, Protocol):
    """A writer that reads other people's dictionaries, for `load` and `evaluate`."""

    def read_dictionary(self, paths: list[Path], language: Language, **options: Any) -> Any:
        """The files as one `Dictionary`, or None. `options` are `scale` and the `TableOptions`."""
