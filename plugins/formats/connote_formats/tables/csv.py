"""Comma-separated values, for spreadsheets and R."""

from typing import BinaryIO, ClassVar, TextIO

import attrs

from connote import Language, Rows
from connote.tables import ExtendedTable, protect, spreadsheet_csv
from connote_formats.tables.delimited.writing import write_delimited


@attrs.frozen
class Csv:
    """The lexicon file's columns, for spreadsheets and R. No word is run as a formula."""

    name: ClassVar[str] = "csv"
    extensions: ClassVar[tuple[str, ...]] = (".csv",)
    is_lexicon_file: ClassVar[bool] = True

    def write(self, rows: Rows, language: Language, file: TextIO) -> None:
        columns = rows.as_text(language)
        columns |= {name: list(map(protect, columns[name])) for name in ("word", *rows.keys)}
        file.write(spreadsheet_csv([columns, *zip(*columns.values(), strict=True)]))

    def write_table(self, table: ExtendedTable, file: BinaryIO) -> None:
        write_delimited(table, file, self.name)
