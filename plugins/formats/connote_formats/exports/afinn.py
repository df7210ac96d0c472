"""The word list of AFINN (Nielsen, 2011)."""

import math
from typing import ClassVar, TextIO

import attrs

from connote import Language, Rows
from connote_formats.exports.polar_words import lower_case_scores

_STRONGEST = 5


@attrs.frozen
class Afinn:
    """For afinn: the polar words and phrases in lower case, with whole numbers from -5 to 5."""

    name: ClassVar[str] = "afinn"
    extensions: ClassVar[tuple[str, ...]] = (".afinn",)
    polar_only: ClassVar[bool] = True

    def write(self, rows: Rows, language: Language, file: TextIO) -> None:
        for word, score in lower_case_scores(rows, language).items():
            size = max(round(abs(score) * _STRONGEST), 1)  # a weak word keeps its sign
            file.write(f"{word}\t{math.copysign(size, score):.0f}\n")
