"""Scoring texts batch by batch."""

from collections import namedtuple
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple, TypeVar, overload

import numpy as np

from connote.errors import ConnoteError
from connote.model.polarity import Polarity
from connote.tables.values import LONGEST_MISSING, is_missing
from connote.texts.sharing import cores, shared, threads, threads_for
from connote.texts.tally import Tally
from connote.texts.units import Scored, TextLexicon, Unit, by_text, unit_of

Item = TypeVar("Item")

_FIRST_BATCH, _BATCH_TEXTS, _BATCH_CHARACTERS = 100, 10_000, 1_000_000


class TextScore(NamedTuple):
    """What a lexicon says of a text."""

    score: float | None
    """From -1 to 1; None if too little of the text is known."""
    polarity: Polarity
    tokens: int
    positive: int
    """How many tokens raised the score, once the rules were applied."""
    negative: int
    words: str
    """Those that counted, each with its weight and the rules that bore on it."""


def batches(
    items: Iterable[Item], text_of: Callable[[Item], str] = str
) -> Iterator[tuple[list[Item], list[str]]]:
    """Enough rows at a time to look words up in bulk, and few enough for memory; with the texts."""
    rest, size = iter(items), _FIRST_BATCH
    while batch := list(islice(rest, size)):
        texts = list(map(text_of, batch))
        yield batch, texts
        fitting = _BATCH_CHARACTERS * len(texts) // (sum(map(len, texts)) + 1) + 1
        size = min(fitting, _BATCH_TEXTS)


def scored_batches(lexicon: TextLexicon, texts: Iterable[object], unit: Unit) -> Iterator[Scored]:
    """The rows of a user's texts."""
    every = (batch for batch, _ in batches(as_texts(texts)))
    return shared(partial(unit, lexicon), every, threads, threads_for(lexicon, cores()))


@overload
def apply(lexicon: TextLexicon, texts: str | None) -> TextScore: ...  # type: ignore[overload-overlap]
@overload
def apply(lexicon: TextLexicon, texts: Iterable[str | None]) -> list[TextScore]: ...
def apply(lexicon: TextLexicon, texts: Iterable[str | None] | None) -> TextScore | list[TextScore]:
    """The score of one text, or a list of the scores of many. None, NaN and NA are empty texts."""
    fields = len(TextScore._fields)
    if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        cells = by_text(lexicon, [_text(texts)]).cells()
        return TextScore(*[column[0] for column in cells[:fields]])
    scored = scored_batches(lexicon, texts, by_text)
    return [row for batch in scored for row in map(TextScore, *batch.cells()[:fields])]


def rows_by(lexicon: TextLexicon, texts: Iterable[str | None], by: str | Unit) -> list[Any]:
    """A named tuple for each `sentence` or `word`, whose field `row` is its text's position."""
    made: list[Any] = []
    first = 0
    for scored in scored_batches(lexicon, texts, unit_of(by)):
        size = len(scored.readings) + sum(map(len, scored.others))
        counts = np.ones(size, int) if scored.counts is None else scored.counts
        kind = namedtuple("Row", chain(["row"], scored.columns), rename=True)  # type: ignore[misc]
        owners = np.repeat(first + np.arange(len(counts)), counts).tolist()
        made += map(kind, owners, *scored.cells())
        first += len(counts)
    return made


def weigh(lexicon: TextLexicon, texts: Iterable[str | None]) -> dict[str, float]:
    """Each word's weight in some texts, heaviest first, under the form that a correction names.

    Frequent unknown words are among them, and function words are not.
    """
    tally = Tally()
    for _, batch in batches(as_texts(texts)):
        tally.add(lexicon.scan(batch))
    return tally.weights()


def as_texts(texts: Iterable[object]) -> Iterator[str]:
    """Each of a user's texts as a string. A missing one is empty, and a whole table is refused."""
    if hasattr(type(texts), "columns"):
        raise ConnoteError(
            'This is a whole table. Pass its column of texts, such as table["text"].'
        )
    return map(_text, [texts] if isinstance(texts, str) else texts)


def _text(text: object) -> str:
    if isinstance(text, str) and len(text.strip()) > LONGEST_MISSING:
        return text  # which spares most texts the rest
    if is_missing(text):
        return ""
    if not isinstance(text, str):
        raise ConnoteError(
            f"A text must be a string, and {text!r:.40} is not. Pass just the texts."
        )
    return text
