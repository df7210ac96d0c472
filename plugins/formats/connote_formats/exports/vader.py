"""The lexicon of VADER (Hutto and Gilbert, 2014)."""

import re
from pathlib import Path
from typing import Any, ClassVar, TextIO

import attrs

from connote import ConnoteError, Language, Rows
from connote.tables import Label, read_labels
from connote_formats.exports.polar_words import lower_case_scores

_STRONGEST = 4


@attrs.frozen
class Vader:
    """For vaderSentiment and NLTK: the single polar words in lower case, from -4 to 4."""

    name: ClassVar[str] = "vader"
    extensions: ClassVar[tuple[str, ...]] = (".vader",)
    polar_only: ClassVar[bool] = True

    def write(self, rows: Rows, language: Language, file: TextIO) -> None:
        scores = lower_case_scores(rows, language).items()
        lines = [f"{word}\t{score * _STRONGEST:g}" for word, score in scores if " " not in word]
        if not lines:
            raise ConnoteError("The polar words are all phrases, which VADER can't match.")
        file.write("\n".join(lines))  # NLTK's reader fails on a final line break

    @classmethod
    def claims(cls, path: Path, head: bytes) -> bool:
        """Whether a file is VADER's own, which also has each token's deviation and ratings."""
        return bool(re.match(rb"[^\t\n]+\t-?[\d.]+\t[\d.]+\t\[", head))

    def read(self, path: Path) -> list[Label]:
        options: dict[str, Any] = {
            "word_column": "1",
            "label_column": "2",
            "delimiter": "\t",
            "header": False,
        }
        labels = read_labels(path, scale=(-_STRONGEST, _STRONGEST), repeats=True, **options)
        return list({it.word: it for it in labels}.values())  # the last counts, as in VADER
