"""From a lexicon's readings of texts to the columns that users see."""

import math
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, islice, pairwise
from numbers import Real
from typing import Any, NamedTuple, Protocol, TypeVar, overload

from connote.errors import ConnoteError
from connote.model.language import Language
from connote.model.polarity import Polarity
from connote.model.readings import Readings
from connote.texts.tally import Tally

Item = TypeVar("Item")

_FIRST_BATCH, _BATCH_TEXTS, _BATCH_CHARACTERS = 100, 10_000, 1_000_000


class TextLexicon(Protocol):
    """What scoring texts needs of a `connote.Lexicon`."""

    @property
    def language(self) -> Language: ...
    @property
    def read(self) -> Callable[[Sequence[str]], Readings]: ...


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


class TextScorer:
    """Scores batch after batch of one corpus, and keeps a tally of it."""

    def __init__(self, lexicon: TextLexicon) -> None:
        self.lexicon, self.tally = lexicon, Tally()

    def score(self, texts: list[str]) -> list[list[Any]]:
        """A column for each field of `TextScore`."""
        readings = self.lexicon.read(texts)
        self.tally.add(readings)
        return _columns(readings)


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


@overload
def apply(lexicon: TextLexicon, texts: str | None) -> TextScore: ...  # type: ignore[overload-overlap]
@overload
def apply(lexicon: TextLexicon, texts: Iterable[str | None]) -> list[TextScore]: ...
def apply(lexicon: TextLexicon, texts: Iterable[str | None] | None) -> TextScore | list[TextScore]:
    """The score of one text, or a list of the scores of many. None, NaN and NA are empty texts."""
    if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        return TextScore(*[column[0] for column in _columns(lexicon.read([_text(texts)]))])
    scored = (_columns(lexicon.read(batch)) for _, batch in batches(as_texts(texts)))
    return [row for columns in scored for row in map(TextScore, *columns)]


def weigh(lexicon: TextLexicon, texts: Iterable[str | None]) -> dict[str, float]:
    """Each word's weight in some texts, heaviest first, under the form that a correction names.

    Frequent unknown words are among them, and function words are not.
    """
    tally = Tally()
    for _, batch in batches(as_texts(texts)):
        tally.add(lexicon.read(batch))
    return tally.weights()


def as_texts(texts: Iterable[object]) -> Iterator[str]:
    """Each of a user's texts as a string. A missing one is empty, and a whole table is refused."""
    if hasattr(type(texts), "columns"):
        raise ConnoteError(
            'This is a whole table. Pass its column of texts, such as table["text"].'
        )
    return map(_text, [texts] if isinstance(texts, str) else texts)


def _text(text: object) -> str:
    if isinstance(text, str):
        return text
    pandas = sys.modules.get("pandas")
    is_nan = isinstance(text, Real) and math.isnan(text)
    if text is None or is_nan or (pandas and (text is pandas.NA or text is pandas.NaT)):
        return ""
    raise ConnoteError(f"A text must be a string, and {text!r:.40} is not. Pass just the texts.")


def _columns(readings: Readings) -> list[list[Any]]:
    """A column for each field of `TextScore`."""
    spans = list(pairwise(readings.term_starts))
    described = [term.description for term in readings.terms]
    raised = [0, *accumulate([term.weight > 0 for term in readings.terms])]
    return [
        readings.scores,
        readings.polarities,
        [end - start for start, end in pairwise(readings.token_starts)],
        [raised[end] - raised[start] for start, end in spans],
        [end - start - raised[end] + raised[start] for start, end in spans],
        ["; ".join(described[start:end]) for start, end in spans],
    ]
