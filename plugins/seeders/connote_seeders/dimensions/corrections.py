"""The user's own ratings, in a table of corrections that has a column for a dimension."""

from collections.abc import Mapping, Sequence
from typing import Any

import attrs
import numpy as np

from connote import ConnoteError, Dimension, Floats, Lexicon, Rows
from connote_seeders.dimensions.table import RatedTable

_DECIMALS = 3


class Corrections:
    """A rating holds for its word in every letter case, and for the forms that it answers."""

    def __init__(
        self, table: RatedTable, dimensions: Sequence[Dimension], options: dict[str, Any]
    ) -> None:
        self._table = table
        self._dimensions = [one for one in dimensions if one.name in table.header]
        self.label_options: dict[str, Any] | None = options
        """How to read the table's polarities, or None if it has only ratings."""
        if self._dimensions:
            self.label_options = options | {"blanks": True} if table.has_labels else None

    def over(self, lexicon: Lexicon) -> Lexicon:
        """The lexicon with the ratings written over its own, and over how far it voices them."""
        language, table = lexicon.language, self._table
        for dimension in self._dimensions:
            stated = table.ratings(dimension.name)
            ratings = [rating for rating in stated if rating.language in ("", language.code)]
            for _, number, _, line in ratings:
                if not dimension.lowest <= number <= 1:
                    raise ConnoteError(
                        f"{table.where}, line {line}: a correction of '{dimension.name}' is a"
                        f" number from {dimension.lowest} to 1, and not {number:g}."
                    )
            rows = _with_rows_for([rating.word for rating in ratings], lexicon)
            by_word = {language.fold(rating.word): rating.number for rating in ratings}
            given = np.array([by_word.get(language.fold(word)) for word in rows.words], float)
            old = rows.scores.details
            new = {name: np.where(np.isnan(given), old[name], given) for name in dimension.columns}
            key = lexicon.key and f"{lexicon.key}{rows.words[len(lexicon) :]}"
            lexicon = attrs.evolve(lexicon, rows=with_columns(rows, new), key=key)
        return lexicon


def with_columns(rows: Rows, columns: Mapping[str, Floats]) -> Rows:
    """The rows with these ratings among their details, rounded as a file has them."""
    rounded = {name: values.round(_DECIMALS) + 0.0 for name, values in columns.items()}
    scores = attrs.evolve(rows.scores, details=rows.scores.details | rounded)
    return attrs.evolve(rows, scores=scores)


def _with_rows_for(words: list[str], lexicon: Lexicon) -> Rows:
    """The lexicon's rows, and one for each of these words that only its refiners answer."""
    places = zip(words, lexicon.find(words), strict=True)
    lacking = list(dict.fromkeys(word for word, place in places if place < 0))
    added = len(lexicon) + np.arange(len(lacking))
    return lexicon.rows.extended(lacking).answer_from(added, lexicon.lookup_all(lacking))
