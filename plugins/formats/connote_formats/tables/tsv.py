"""connote's own lexicon file: UTF-8, tabs and no quoting."""

import re
from typing import BinaryIO, ClassVar, TextIO

import attrs

from connote import ConnoteError, Language, Rows
from connote.tables import ExtendedTable, Grid, Lines, Wanted
from connote_formats.tables.delimited.parsing import delimited_grid
from connote_formats.tables.delimited.writing import write_delimited

_SEPARATOR = "[\t\r\n]"


@attrs.frozen
class Tsv:
    """connote's own lexicon file, which `score`, `apply` and `connote.load` read back."""

    name: ClassVar[str] = "tsv"
    extensions: ClassVar[tuple[str, ...]] = (".tsv",)
    is_lexicon_file: ClassVar[bool] = True

    def write(self, rows: Rows, language: Language, file: TextIO) -> None:
        if re.search(_SEPARATOR, "".join(rows.words)):
            word = next(word for word in rows.words if re.search(_SEPARATOR, word))
            raise ConnoteError(f"A lexicon file can't hold the tab or line break in {word!r:.60}.")
        columns = rows.as_text(language)
        file.write("\t".join(columns) + "\n")
        file.write("\n".join([*map("\t".join, zip(*columns.values(), strict=True)), ""]))

    def write_table(self, table: ExtendedTable, file: BinaryIO) -> None:
        write_delimited(table, file, self.name)

    def read_lines(self, lines: Lines, delimiter: str | None, wanted: Wanted) -> Grid | None:
        """This reads csv too, since only the content tells the two apart."""
        return delimited_grid(lines, delimiter, wanted)
