"""A user's table with a column of ratings for each of some dimensions: seeds, or corrections."""

from pathlib import Path
from typing import Any, NamedTuple

from connote import ConnoteError, Dimension, Graph, Language, Seed, language_of
from connote.tables import (
    TableOptions,
    Wanted,
    WordTable,
    cell_at,
    is_missing,
    parse_number,
    read_word_table,
)

TAKEN = frozenset(
    {"word", "polarity", "score", "confidence", "basis", "opinion", "settings", "language", "pos"}
    | {"concept", "gloss", "tokens", "positive", "negative", "words", "start", "end", "sentence"}
    | {"form", "topic", "row", "emotions", "raw_score"}
)
"""The names of connote's own columns."""
_NOT_RATINGS = frozenset({"id", "no", "nr", "#", "index", "n", "frequency", "freq", "count", ""})


class Rating(NamedTuple):
    word: str
    number: float
    language: str
    """Empty unless the row states it."""
    line: int


class RatedTable:
    """Its columns of numbers, by their names in lower case."""

    def __init__(self, path: Path, language: Language, **options: Any) -> None:
        self._language = language
        table = self._table = _read(path, language, options)
        self.where, self._words = table.where, table.word_column(None)
        self.header = [_plain(name) for name in table.header]
        self.has_labels = any(map(table.named, ("polarity", "score", "correction")))
        self.unnamed = _plain(path.name.partition(".")[0])
        """The name of a column that has no heading, or only one such as `score`: the file's."""
        others = {self._words, *table.named("language"), *table.named("pos")}
        self.columns: dict[str, int] = {}
        for place in range(len(table.columns)):
            numbers = [parse_number(cell) is not None for cell in table.sample(place)]
            if place not in others and any(numbers) and sum(numbers) >= len(numbers) / 2:
                is_unnamed = not table.header or place in table.named("score")
                name = self.unnamed if is_unnamed else "".join(self.header[place : place + 1])
                if name not in _NOT_RATINGS and self.columns.setdefault(name, place) != place:
                    raise ConnoteError(f"{table.where} has two columns for '{name}'. Name each.")

    def ratings(self, name: str) -> list[Rating]:
        """A column's numbers as they stand. An empty cell says nothing."""
        table, found = self._table, []
        column = self.header.index(name) if name in self.header else self.columns.get(name)
        if column is None:
            raise ConnoteError(f"{table.where} has no column of numbers named '{name}'.")
        languages = next(iter(table.named("language")), None)
        for line, cells in table.rows_with(self._words, column):
            if not is_missing(cell := cell_at(cells, column)):
                if (number := parse_number(cell)) is None:
                    raise ConnoteError(
                        f"{table.where}, line {line}: '{cell:.50}' under '{name}' is not a number."
                    )
                stated = cell_at(cells, languages)
                code = stated and language_of(stated).code
                found.append(Rating(table.word((line, cells), self._words), number, code, line))
        return found

    def dimension(self, name: str, path: Path) -> Dimension:
        """The scale runs from -1 if any rating is below zero, and otherwise from 0."""
        is_signed = any(rating.number < 0 for rating in self.ratings(name))
        return Dimension(name=name, seeds=path, lowest=-1 if is_signed else 0)

    def seeds(self, dimension: Dimension, graph: Graph) -> list[Seed]:
        """Ratings beyond the dimension's scale are brought to it, the least to its lowest."""
        ratings, lowest = self.ratings(dimension.name), dimension.lowest
        numbers = [rating.number for rating in ratings]
        if len(set(numbers)) < 2:
            raise ConnoteError(
                f"{self.where}: all words have the same rating for '{dimension.name}'."
                " Add some that have little of it, with 0, or the opposite, with -1."
            )
        low, high = min(numbers), max(numbers)
        if lowest <= low and high <= 1:
            low, high = lowest, 1
        elif low < 0 < high and lowest:  # zero stays the middle
            low, high = min(low, -high), max(high, -low)
        usual = self._language_of([one.word for one in ratings if not one.language], graph)
        return [
            Seed(word, lowest + (1 - lowest) * (number - low) / (high - low), code or usual)
            for word, number, code, _ in ratings
        ]

    def _language_of(self, words: list[str], graph: Graph) -> str:
        """The lexicon's own, unless the graph knows more of the words as English."""

        def known(language: Language) -> int:
            return sum(len(graph.find(word, language)) > 0 for word in words)

        return max(self._language, language_of("en"), key=known).code


def _read(path: Path, language: Language, options: dict[str, Any]) -> WordTable:
    """A first row with no number in it is a header, whatever it calls the columns."""
    table = read_word_table(path, Wanted((), "labels", language), TableOptions(**options))
    if not table.rows:
        raise ConnoteError(f"{table.where} has no words.")
    first = table.rows[0][1]
    if table.header or any(parse_number(cell) is not None for cell in first):
        return table
    return WordTable(table.where, first, table.rows[1:], language)


def _plain(name: str) -> str:
    return "_".join(name.lower().split())
