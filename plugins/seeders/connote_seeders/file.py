"""Seeds from a user's table."""

from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar

import attrs

from connote import Graph, Language, Polarity, Seed, language_of

_NO_LABEL = (Polarity.UNKNOWN, Polarity.AMBIGUOUS, "ignore")


@attrs.frozen
class File:
    """Words with labels or ratings, from a table. A `language` column may name another language."""

    name: ClassVar[str] = "file"
    path: Path
    scale: tuple[float, float] | None = None
    """The lowest and highest rating, such as `[1, 9]`. By default, -1 to 1."""
    word_column: str | None = None
    """The name of the words' column, where it is in doubt."""
    label_column: str | None = None
    """The name of the labels' or ratings' column, where it is in doubt."""

    def seeds(self, graph: Graph, language: Language) -> Iterator[Seed]:
        from connote.tables import read_labels

        labels = read_labels(
            self.path,
            encoding=language.encoding,
            word_column=self.word_column,
            label_column=self.label_column,
            scale=self.scale,
        )
        for label in labels:
            if label.polarity not in _NO_LABEL:
                polarity = Polarity(label.polarity or Polarity.of_rating(label.value))
                code = language_of(label.language).code if label.language else language.code
                yield Seed(label.word, label.value, code, polarity=polarity, pos=label.pos or "")
