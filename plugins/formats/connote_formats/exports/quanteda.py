"""A dictionary for the R package quanteda."""

from pathlib import Path
from typing import Any, ClassVar, TextIO

import attrs

from connote import Language, Polarity, Rows
from connote.tables import Dictionary
from connote_formats.exports.polar_words import polar_words


@attrs.frozen
class Quanteda:
    """For quanteda: YAML lists of the words under `positive` and `negative`, in a `.yml` file."""

    name: ClassVar[str] = "quanteda"
    extensions: ClassVar[tuple[str, ...]] = (".yml", ".yaml")
    polar_only: ClassVar[bool] = True

    def write(self, rows: Rows, language: Language, file: TextIO) -> None:
        entries = polar_words(rows, language).values()
        for polarity in (Polarity.POSITIVE, Polarity.NEGATIVE):
            items = "".join(
                f"\n  - {_quoted(it.word)}" for it in entries if it.polarity == polarity
            )
            file.write(f"{polarity}:{items or ' []'}\n")

    def read_dictionary(self, paths: list[Path], language: Language, **options: Any) -> Dictionary:
        """Its own files and, as quanteda does, those of other tools."""
        from connote_formats.dictionaries import read_dictionary

        return read_dictionary(paths, language, **options)


def _quoted(word: str) -> str:
    """A YAML string. Bare, `no` would be false and `null` nothing."""
    word = word.replace("\\", "\\\\").replace('"', '\\"')
    return '"' + "".join(it if it.isprintable() else f"\\U{ord(it):08x}" for it in word) + '"'
