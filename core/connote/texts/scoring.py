"""Score texts, a batch at a time."""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple, TypeVar, overload

import numpy as np

from connote.arrays import Flags, Ints
from connote.errors import ConnoteError
from connote.lexicon import Lexicon
from connote.polarity import Polarity
from connote.rows import DECIMALS
from connote.texts import rules
from connote.texts.rules import Role
from connote.texts.tally import Tally
from connote.texts.vocabulary import END, Vocabulary

Item = TypeVar("Item")

_BATCH_TEXTS, _BATCH_CHARACTERS = 5_000, 1_000_000
_DENIED, _BARE, _CONCEDED, _CASES = 1, 2, 4, 8
_POLARITIES = Polarity.UNKNOWN, Polarity.POSITIVE, Polarity.NEGATIVE, Polarity.NEUTRAL


class TextScore(NamedTuple):
    """What a lexicon says of a text."""

    score: float | None
    """From -1 to 1; None if no word of the text is known."""
    polarity: Polarity
    tokens: int
    positive: int
    """How many tokens raised the score, once the rules were applied."""
    negative: int
    words: str
    """Those that counted, each with its weight and the rules that bore on it."""


class TextScorer:
    """Scores batch after batch of one corpus, and keeps a tally of it."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._vocabulary = Vocabulary(lexicon)
        self.tally = Tally(self._vocabulary)
        self._accounts: dict[int, str] = {}

    def score(self, texts: list[str]) -> list[TextScore]:
        """Each text's score, which doesn't depend on the other texts."""
        numbers, roles = self._vocabulary.read(texts)
        own = self._vocabulary.weight[numbers]
        denied, bare = rules.negation(roles, own != 0)
        conceded = rules.conceded(roles)
        weights = rules.adjusted(own, denied, bare, conceded)

        text = np.cumsum(numbers == END)

        def count(flags: Flags) -> Ints:
            return np.bincount(text[flags], minlength=len(texts))

        tokens, known = count(Role.TOKEN.among(roles)), count(Role.KNOWN.among(roles)) > 0
        positive, negative = count(weights > 0), count(weights < 0)
        totals = np.bincount(text, weights, len(texts))[: len(texts)].astype(float)
        scores = rules.text_scores(totals, tokens).round(DECIMALS) + 0.0
        kinds = np.select([~known, scores >= rules.NEUTRAL, scores <= -rules.NEUTRAL], [0, 1, 2], 3)
        polarities = [_POLARITIES[kind] for kind in kinds.tolist()]
        self.tally.add(numbers, weights, polarities)

        counted = np.flatnonzero(weights)
        cases = numbers * _CASES + denied * _DENIED + bare * _BARE + conceded * _CONCEDED
        accounts = self._accounts_of(cases[counted].tolist(), weights[counted].tolist())
        bounds = pairwise([0, *np.cumsum(positive + negative).tolist()])
        columns = (
            [
                it if kind else None
                for it, kind in zip(scores.tolist(), kinds.tolist(), strict=True)
            ],
            polarities,
            *(column.tolist() for column in (tokens, positive, negative)),
            ["; ".join(accounts[start:end]) for start, end in bounds],
        )
        return list(map(TextScore._make, zip(*columns, strict=True)))

    def _accounts_of(self, cases: list[int], weights: list[float]) -> list[str]:
        """Such as `sevmedim (sevmek, negated) -0.41`. Each is worded once."""
        vocabulary, accounts = self._vocabulary, self._accounts
        for case, weight in zip(cases, weights, strict=True):
            if case not in accounts:
                number = case // _CASES
                word, form = vocabulary.words[number], vocabulary.forms[number]
                notes = {
                    form: form != word,
                    "spelling": vocabulary.guessed[number] and not case & _BARE,
                    "negated": case & _DENIED,
                    "negation": case & _BARE,
                    "conceded": case & _CONCEDED,
                }
                said = ", ".join(note for note, holds in notes.items() if holds)
                accounts[case] = f"{word}{said and f' ({said})'} {weight:+.2g}"
        return list(map(accounts.__getitem__, cases))


@overload
def apply(lexicon: Lexicon, texts: str) -> TextScore: ...  # type: ignore[overload-overlap]
@overload
def apply(lexicon: Lexicon, texts: Iterable[str | None]) -> list[TextScore]: ...
def apply(lexicon: Lexicon, texts: Iterable[str | None]) -> TextScore | list[TextScore]:
    """The score of one text, or a list of the scores of many. None and NaN are empty texts."""
    if isinstance(texts, str):
        return apply(lexicon, [texts])[0]
    scorer = TextScorer(lexicon)
    return [score for batch in batches(map(_text, texts), len) for score in scorer.score(batch)]


def weigh(lexicon: Lexicon, texts: Iterable[str | None]) -> dict[str, float]:
    """Each word's weight in some texts, heaviest first, under the form that a correction names.

    Frequent unknown words are among them, and function words are not.
    """
    scorer = TextScorer(lexicon)
    for batch in batches(map(_text, texts), len):
        scorer.score(batch)
    return scorer.tally.weights()


def batches(items: Iterable[Item], length: Callable[[Item], int]) -> Iterator[list[Item]]:
    """Enough items at a time to keep numpy busy, and few enough to keep memory flat."""
    batch, characters = [], 0
    for item in items:
        batch.append(item)
        characters += length(item)
        if len(batch) == _BATCH_TEXTS or characters >= _BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def _text(text: object) -> str:
    if isinstance(text, str):
        return text
    if text is None or (isinstance(text, float) and math.isnan(text)):
        return ""
    raise ConnoteError(f"A text must be a string, and {text!r:.40} is not. Pass just the texts.")
