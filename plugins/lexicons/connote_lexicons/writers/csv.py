"""Comma-separated values, for spreadsheets and R."""

from typing import ClassVar, TextIO

import attrs

from connote import Language, Rows


@attrs.frozen
class Csv:
    """The lexicon file's columns, for spreadsheets and R. No word is run as a formula."""

    name: ClassVar[str] = "csv"
    extensions: ClassVar[tuple[str, ...]] = (".csv",)

    def write(self, rows: Rows, language: Language, file: TextIO) -> None:
        from connote.tables import protect, spreadsheet_csv

        columns = rows.as_text(language)
        columns |= {name: list(map(protect, columns[name])) for name in ("word", *rows.keys)}
        file.write(spreadsheet_csv([columns, *zip(*columns.values(), strict=True)]))
