"""What a row of scores stands for: a text, a sentence or a word. Each declares its own columns."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from connote.errors import ConnoteError
from connote.model.arrays import Ints
from connote.model.language import Language
from connote.model.readings import POLARITIES, Readings, SentenceColumns
from connote.tables.table import PARAGRAPH_BREAK
from connote.texts.terms import TermCells

Column = NDArray[Any] | Sequence[str]
"""An array of numbers, in which NaN is an empty cell, or strings."""


class TextLexicon(Protocol):
    """What scoring texts needs of a `connote.Lexicon`."""

    @property
    def language(self) -> Language: ...
    @property
    def texts(self) -> object: ...
    @property
    def works_in_threads(self) -> bool: ...
    @property
    def read(self) -> Callable[[Sequence[str]], Readings]: ...
    @property
    def scan(self) -> Callable[[Sequence[str]], Readings]: ...


class Scored(NamedTuple):
    """The rows that some texts give."""

    columns: dict[str, Column]
    readings: Readings
    """What a tally should count."""
    counts: Ints | None = None
    """How many rows each text has, unless each has one."""
    others: Sequence[Readings] = ()
    """More for a tally, where several lexicons shared the texts."""

    def types(self) -> dict[str, type]:
        """`float`, `int` or `str` for each column."""
        return {name: _type_of(column) for name, column in self.columns.items()}

    def cells(self) -> list[Sequence[Any]]:
        """The columns as plain lists, with None for an empty cell."""
        return list(map(cells_of, self.columns.values()))


class TextAbout(str):
    """A text that brings along the thing which its row asks about."""

    thing: Any

    @classmethod
    def of(cls, text: str, thing: object) -> "TextAbout":
        made = cls(text)
        made.thing = thing
        return made


Unit = Callable[[TextLexicon, list[str]], Scored]
"""Makes the rows of some texts. On a large job, two threads may call it at once."""


def by_text(lexicon: TextLexicon, texts: list[str]) -> Scored:
    """A row for each text."""
    readings = lexicon.read(texts)
    return Scored(columns_of(readings), readings)


def columns_of(readings: Readings) -> dict[str, Column]:
    """The fields of `TextScore`, and then those that the rules add, which keep their names."""
    found = readings.by_text
    own: dict[str, Column] = {
        "score": found.score,
        "polarity": readings.polarities,
        "tokens": found.words,
        "positive": found.positive,
        "negative": found.negative,
        "words": TermCells(readings),
    }
    return _beside(own, readings.columns) if readings.columns else own


def _beside(own: dict[str, Column], further: Mapping[str, Column]) -> dict[str, Column]:
    taken = {name.lower() for name in further}
    if taken & {"positive", "negative"}:  # a count beside a share would be taken for its partner
        taken |= {"positive", "negative"}
    own = {f"connote_{name}" if name in taken else name: column for name, column in own.items()}
    return {**own, **further}


def by_sentence(lexicon: TextLexicon, texts: list[str]) -> Scored:
    """A row for each sentence, with the score that it would have as a text of its own."""
    whole = lexicon.scan(texts)
    spans, counts = sentences_of(whole), np.diff(whole.by_text.sentence_end, prepend=0)
    sentences = _slices(texts, counts, spans.start, spans.end)
    owners = np.repeat(np.arange(len(texts)), counts).tolist()
    foreign = {at: whole.foreign[text] for at, text in enumerate(owners) if text in whole.foreign}
    readings = lexicon.read(["" if at in foreign else text for at, text in enumerate(sentences)])
    readings.foreign |= foreign
    places: dict[str, Column] = {"start": spans.start, "end": spans.end, "sentence": sentences}
    return Scored(_beside(places, columns_of(readings)), readings, counts)


def by_word(lexicon: TextLexicon, texts: list[str]) -> Scored:
    """A row for each word, phrase and sign, whose score is what it added to its text."""
    readings = lexicon.scan(texts)
    sentences_of(readings)
    vocabulary, counts, is_word = (
        readings.vocabulary,
        readings.by_text.words,
        readings.by_token.form >= 0,
    )
    tokens = readings.by_token
    number, start, end = tokens.form[is_word], tokens.start[is_word], tokens.end[is_word]
    weight = tokens.weight[is_word]
    numbers = number.tolist()
    is_answered = np.array([bool(vocabulary.basis[form]) for form in numbers], bool)
    is_known = is_answered & np.repeat(readings.by_text.polarity > 0, counts)
    polarities = np.where(is_known, np.sign(weight).astype(int) + 2, 0).tolist()
    described = np.full(len(numbers), "", object)
    described[weight != 0] = vocabulary.descriptions(readings.by_term)
    words = _slices(texts, counts, start, end)
    columns: dict[str, Column] = {
        "start": start,
        "end": end,
        "word": words,
        "form": [vocabulary.form[form] for form in numbers],
        "score": np.where(is_known, weight.round(6) + 0.0, np.nan),
        "polarity": [POLARITIES[polarity] for polarity in polarities],
        "words": described.tolist(),
    }
    further = lexicon.scan(words).columns if readings.columns else {}
    return Scored(_beside(columns, further), readings, counts)


def within_cells(scored: Scored, cells: Mapping[str, list[str]]) -> Scored:
    """Turn offsets in texts joined from `cells` into offsets in the cell that `column` names."""
    if not cells or scored.counts is None or scored.types().get("start") is not int:
        return scored
    lengths = np.array([list(map(len, texts)) for texts in cells.values()], int)
    sizes = np.where(lengths, lengths + len(PARAGRAPH_BREAK), 0).repeat(scored.counts, axis=1)
    start, end = np.asarray(scored.columns["start"]), np.asarray(scored.columns["end"])
    is_before = sizes.cumsum(0) <= start
    shift, names = (sizes * is_before).sum(0), [*cells, ""]
    column = [names[place] for place in is_before.sum(0).tolist()]
    columns = scored.columns | {"start": start - shift, "end": end - shift}
    return scored._replace(columns=columns | _beside({"column": column}, columns))


UNITS: dict[str, Unit] = {"text": by_text, "sentence": by_sentence, "word": by_word}


def unit_of(by: str | Unit) -> Unit:
    """The unit with a name, or the unit itself."""
    if not isinstance(by, str):
        return by
    if by not in UNITS:
        raise ConnoteError(f"Rows can be by {', '.join(UNITS)}, and not by '{by}'.")
    return UNITS[by]


def sentences_of(readings: Readings) -> SentenceColumns:
    """Where the sentences stood. Rules that don't say so are refused."""
    if readings.by_sentence is None:
        raise ConnoteError("These rules for texts don't say where sentences and words stand.")
    return readings.by_sentence


def _slices(texts: list[str], counts: Ints, starts: Ints, ends: Ints) -> list[str]:
    owners = np.repeat(np.arange(len(texts)), counts).tolist()
    spans = zip(owners, starts.tolist(), ends.tolist(), strict=True)
    return [texts[owner][start:end] for owner, start, end in spans]


def _type_of(column: Column) -> type:
    kind = column.dtype.kind if isinstance(column, np.ndarray) else ""
    return {"f": float, "i": int}.get(kind, str)


def cells_of(column: Column) -> Sequence[Any]:
    """A column as a plain list, with None for an empty cell."""
    if not isinstance(column, np.ndarray):
        return column.cells if isinstance(column, TermCells) else column
    cells: list[Any] = column.tolist()
    return [cell if cell == cell else None for cell in cells] if column.dtype.kind == "f" else cells
