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
        self.tally = Tally()
        self._read = lexicon.read
        self._batch_size = _FIRST_BATCH

    def batches(self, items: Iterable[Item]) -> Iterator[list[Item]]:
        """Enough texts or rows at a time to look words up in bulk, and few enough for memory."""
        rest = iter(items)
        while batch := list(islice(rest, self._batch_size)):
            yield batch

    def read(self, texts: list[str]) -> Readings:
        """The readings of a batch."""
        fitting = _BATCH_CHARACTERS * len(texts) // (sum(map(len, texts)) + 1) + 1
        self._batch_size = min(fitting, _BATCH_TEXTS)
        return self._read(texts)

    def score(self, texts: list[str]) -> list[list[Any]]:
        """A column for each field of `TextScore`. The batch is added to the tally."""
        readings = self.read(texts)
        self.tally.add(readings)
        return _columns(readings)


@overload
def apply(lexicon: TextLexicon, texts: str | None) -> TextScore: ...  # type: ignore[overload-overlap]
@overload
def apply(lexicon: TextLexicon, texts: Iterable[str | None]) -> list[TextScore]: ...
def apply(lexicon: TextLexicon, texts: Iterable[str | None] | None) -> TextScore | list[TextScore]:
    """The score of one text, or a list of the scores of many. None, NaN and NA are empty texts."""
    if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        return TextScore(*[column[0] for column in _columns(lexicon.read([_text(texts)]))])
    scorer = TextScorer(lexicon)
    batches = (_columns(scorer.read(batch)) for batch in scorer.batches(as_texts(texts)))
    return [row for columns in batches for row in map(TextScore, *columns)]


def weigh(lexicon: TextLexicon, texts: Iterable[str | None]) -> dict[str, float]:
    """Each word's weight in some texts, heaviest first, under the form that a correction names.

    Frequent unknown words are among them, and function words are not.
    """
    scorer = TextScorer(lexicon)
    for batch in scorer.batches(as_texts(texts)):
        scorer.tally.add(scorer.read(batch))
    return scorer.tally.weights()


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
