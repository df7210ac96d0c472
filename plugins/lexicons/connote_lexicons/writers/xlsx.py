"""An Excel workbook."""

from typing import BinaryIO, ClassVar

import attrs

from connote import Language, Rows
from connote.tables import writing
from connote_lexicons.writers.typed_rows import typed_rows


@attrs.frozen
class Xlsx:
    """The lexicon file's columns as a workbook, in which every word stays text."""

    name: ClassVar[str] = "xlsx"
    extensions: ClassVar[tuple[str, ...]] = (".xlsx",)
    binary: ClassVar[bool] = True
    is_lexicon_file: ClassVar[bool] = True

    def write(self, rows: Rows, language: Language, file: BinaryIO) -> None:
        header, cells = typed_rows(rows, language)
        writing.write_new_workbook([header, *cells], file)

    def write_table(self, table: writing.ExtendedTable, file: BinaryIO) -> None:
        writing.write_workbook(table, file)
