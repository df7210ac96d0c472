"""Seeds from a user's table."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import ClassVar

import attrs

from connote import ConnoteError, Graph, Language, Polarity, Seed, language_of, read_word_list
from connote.tables import Label, TableOptions, parse_number
from connote_seeders.seed_table import seed_table

_NO_LABEL = (Polarity.UNKNOWN, Polarity.AMBIGUOUS, "ignore")
_POS = {"noun": "n", "verb": "v", "adj": "a", "adjective": "a", "adv": "r", "adverb": "r"}


@attrs.frozen
class File(TableOptions):
    """Words with labels or ratings, from a table such as `connote seeds` writes.

    It may have the columns `language`, `pos`, `concept` and `weight`, and beside `weight` also
    `opinion`, `firm` and `confidence`. Where a score contradicts its label, the label counts.
    """

    name: ClassVar[str] = "file"
    reads_tables: ClassVar[bool] = True
    path: Path
    """A txt, csv, tsv, xlsx or JSON Lines file."""
    scale: tuple[float, float] | None = None
    """The lowest and highest rating, such as `[1, 9]`. By default, -1 to 1."""
    word_column: str | None = None
    """The name of the words' column, where it is in doubt."""
    label_column: str | None = None
    """The name of the labels' or ratings' column, where it is in doubt."""

    @staticmethod
    def as_csv(seeds: Iterable[Seed]) -> str:
        """A table that gives these seeds back, as `connote experiment --save` writes."""
        return seed_table(seeds, spreadsheet=True)

    def seeds(self, graph: Graph, language: Language) -> Iterator[Seed]:
        for label in read_word_list(language=language, **attrs.asdict(self)):
            if label.polarity in _NO_LABEL:
                continue
            value, pos = label.value, (label.pos or "").lower()
            polarity = Polarity(label.polarity or Polarity.of_rating(value))
            yield Seed(
                label.word,
                value,
                language_of(label.language).code if label.language else language.code,
                polarity=polarity,
                pos=_POS.get(pos, pos),
                concept=label.concept or "",
                weight=label.weight or 1.0,
                opinion=self._share(label, "opinion"),
                confidence=self._share(label, "confidence"),
                firm=self._is_firm(label),
            )

    def _share(self, label: Label, column: str) -> float | None:
        if not (cell := _own_cell(label, column)):
            return None
        if (share := parse_number(cell)) is None or not 0 <= share <= 1:
            raise ConnoteError(
                f"{self.path}, line {label.line}: `{column}` is empty, or a number from 0 to 1."
            )
        return share

    def _is_firm(self, label: Label) -> bool:
        if (cell := _own_cell(label, "firm").lower()) not in ("yes", "no", ""):
            raise ConnoteError(f"{self.path}, line {label.line}: under `firm`, write yes or no.")
        return cell == "yes"


def _own_cell(label: Label, column: str) -> str:
    """A cell of a table of seeds. In anyone else's table, these names may mean other things."""
    is_ours = "weight" in label.cells and (column != "confidence" or "firm" in label.cells)
    return label.cells.get(column, "") if is_ours else ""
