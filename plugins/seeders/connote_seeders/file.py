"""Seeds from a user's table."""

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar

import attrs

from connote import Graph, Language, Polarity, Seed, language_of

_NO_LABEL = (Polarity.UNKNOWN, Polarity.AMBIGUOUS, "ignore")
_POS = {"noun": "n", "verb": "v", "adj": "a", "adjective": "a", "adv": "r", "adverb": "r"}

_log = logging.getLogger("connote.seeders")


@attrs.frozen
class File:
    """Words with labels or ratings, from a table such as `connote seeds` writes.

    It may have the columns `language`, `pos`, `concept` and `weight`. Where a score contradicts
    its label, the label counts.
    """

    name: ClassVar[str] = "file"
    path: Path
    """A txt, csv, tsv, xlsx or JSON Lines file."""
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
        overruled = []
        for label in labels:
            if label.polarity in _NO_LABEL:
                continue
            value, pos = label.value, (label.pos or "").lower()
            polarity = Polarity(label.polarity or Polarity.of_rating(value))
            if _contradicts(value, polarity):
                overruled.append(label)
                value = polarity.sign
            yield Seed(
                label.word,
                value,
                language_of(label.language).code if label.language else language.code,
                polarity=polarity,
                pos=_POS.get(pos, pos),
                concept=label.concept or "",
                weight=label.weight or 1.0,
            )
        if overruled:
            first, more = overruled[0], len(overruled) - 1
            _log.warning(
                f"{self.path}, line {first.line}{f' and {more:,} more' if more else ''}: the score "
                f"of '{first.word}' contradicts its label, {first.polarity}. The label counts."
            )


def _contradicts(value: float, polarity: Polarity) -> bool:
    """Was the label edited, and the score left? A neutral score is nearer to 0 than to ±1."""
    return value * polarity.sign <= 0 if polarity.sign else abs(value) > 0.5
