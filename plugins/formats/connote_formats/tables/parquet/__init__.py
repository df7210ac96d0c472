"""Parquet. It needs pyarrow, so the modules that do the work are imported on first use."""

from importlib.util import find_spec
from typing import BinaryIO, ClassVar

import attrs

from connote import ConnoteError, Language, Rows
from connote.tables import ExtendedTable, Grid, Source


@attrs.frozen
class Parquet:
    """The lexicon file's columns as a Parquet file. It needs the extra `parquet`."""

    name: ClassVar[str] = "parquet"
    extensions: ClassVar[tuple[str, ...]] = (".parquet",)
    signature: ClassVar[bytes] = b"PAR1\x15"
    """The format's mark, and the first byte of a page or footer, which no text has."""
    binary: ClassVar[bool] = True
    is_lexicon_file: ClassVar[bool] = True

    def __attrs_post_init__(self) -> None:
        if find_spec("pyarrow") is None:
            raise ConnoteError(
                "Parquet needs the extra connote[parquet]. Run `pip install pyarrow`, or in"
                " connote's folder `pip install '.[parquet]'`."
            )

    def write(self, rows: Rows, language: Language, file: BinaryIO) -> None:
        from connote_formats.tables.parquet.writing import write_lexicon

        write_lexicon(rows, language, file)

    def write_table(self, table: ExtendedTable, file: BinaryIO) -> None:
        from connote_formats.tables.parquet.writing import write_table

        write_table(table, file)

    def read_tables(self, source: Source, sheet: str | None) -> list[Grid]:
        from connote_formats.tables.parquet.streaming import read_grid

        return [attrs.evolve(read_grid(source), sheet=sheet)]  # As for a csv, any sheet will do.
