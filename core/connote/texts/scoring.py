"""Score texts, a batch at a time."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import Any, NamedTuple, TypeVar, overload

import numpy as np

from connote.errors import ConnoteError
from connote.model.arrays import Flags, Floats, Ints
from connote.model.entries import Entries
from connote.model.polarity import Polarity
from connote.model.rows import DECIMALS
from connote.texts import rules
from connote.texts.numbering import END
from connote.texts.rules import Role
from connote.texts.tally import Tally
from connote.texts.vocabulary import Vocabulary

Item = TypeVar("Item")

_FIRST_BATCH, _BATCH_TEXTS, _BATCH_CHARACTERS = 100, 5_000, 1_000_000
_NOTES = [(it, also) for also in ("", "conceded") for it in ("", "negated", "negation")]
_DENIED, _BARE, _CONCEDED, _CASES = 1, 2, 3, len(_NOTES)
"""A token's case, which is its place in `_NOTES`, is the sum of those that hold."""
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

    def __init__(self, lexicon: Entries) -> None:
        self._vocabulary = Vocabulary(lexicon)
        self.tally = Tally(self._vocabulary)
        self._accounts: dict[int, str] = {}
        self._batch_size = _FIRST_BATCH

    def batches(self, items: Iterable[Item]) -> Iterator[list[Item]]:
        """Enough texts or rows at a time to keep numpy busy, and few enough to keep memory flat."""
        rest = iter(items)
        while batch := list(islice(rest, self._batch_size)):
            yield batch

    def score(self, texts: list[str]) -> list[list[Any]]:
        """A column for each field of `TextScore`. A text's row doesn't depend on the others."""
        fitting = _BATCH_CHARACTERS * len(texts) // (sum(map(len, texts)) + 1) + 1
        self._batch_size = min(fitting, 4 * self._batch_size, _BATCH_TEXTS)
        numbers, roles = self._vocabulary.read(texts)
        own = self._vocabulary.weight[numbers]
        denied, bare = rules.negation(roles, own)
        conceded = rules.conceded(roles)
        weights = rules.adjusted(own, denied, bare, conceded)

        text = np.cumsum(numbers == END)

        def count(flags: Flags) -> Ints:
            return np.bincount(text[flags], minlength=len(texts))

        tokens, known = count(Role.TOKEN.among(roles)), count(Role.KNOWN.among(roles)) > 0
        positive, negative = count(weights > 0), count(weights < 0)
        totals = np.bincount(text, weights, len(texts))[: len(texts)].astype(float)
        scores = rules.text_scores(totals, tokens).round(DECIMALS) + 0.0
        tests = [~known, scores >= rules.POSITIVE_FROM, scores <= rules.NEGATIVE_UP_TO]
        kinds = np.select(tests, [0, 1, 2], 3)
        polarities = [_POLARITIES[kind] for kind in kinds.tolist()]
        self.tally.add(numbers, weights, polarities)

        counted = np.flatnonzero(weights)
        cases = numbers * _CASES + denied * _DENIED + bare * _BARE + conceded * _CONCEDED
        accounts = self._accounts_of(cases[counted], weights[counted])
        bounds = pairwise([0, *np.cumsum(positive + negative).tolist()])
        return [
            [
                it if kind else None
                for it, kind in zip(scores.tolist(), kinds.tolist(), strict=True)
            ],
            polarities,
            *(column.tolist() for column in (tokens, positive, negative)),
            ["; ".join(accounts[start:end]) for start, end in bounds],
        ]

    def _accounts_of(self, cases: Ints, weights: Floats) -> list[str]:
        """Such as `sevmedim (sevmek, negated) -0.41`. Each is worded once."""
        distinct, first, places = np.unique(cases, return_index=True, return_inverse=True)
        known = self._accounts.get
        met = zip(distinct.tolist(), weights[first].tolist(), strict=True)
        accounts = [known(case) or self._account(case, weight) for case, weight in met]
        return list(np.array(accounts, object)[places])

    def _account(self, case: int, weight: float) -> str:
        vocabulary, number = self._vocabulary, case // _CASES
        word, form = vocabulary.words[number], vocabulary.forms[number]
        source = "spelling" if vocabulary.guessed[number] else form if form != word else ""
        notes = ", ".join(filter(None, [source, *_NOTES[case % _CASES]]))
        self._accounts[case] = account = f"{word}{notes and f' ({notes})'} {weight:+.2g}"
        return account


@overload
def apply(lexicon: Entries, texts: str) -> TextScore: ...  # type: ignore[overload-overlap]
@overload
def apply(lexicon: Entries, texts: Iterable[str | None]) -> list[TextScore]: ...
def apply(lexicon: Entries, texts: Iterable[str | None]) -> TextScore | list[TextScore]:
    """The score of one text, or a list of the scores of many. None and NaN are empty texts."""
    if isinstance(texts, str):
        return apply(lexicon, [texts])[0]
    scorer = TextScorer(lexicon)
    batches = map(scorer.score, scorer.batches(map(_text, texts)))
    return [TextScore(*row) for columns in batches for row in zip(*columns, strict=True)]


def weigh(lexicon: Entries, texts: Iterable[str | None]) -> dict[str, float]:
    """Each word's weight in some texts, heaviest first, under the form that a correction names.

    Frequent unknown words are among them, and function words are not.
    """
    scorer = TextScorer(lexicon)
    for batch in scorer.batches(map(_text, texts)):
        scorer.score(batch)
    return scorer.tally.weights()


def _text(text: object) -> str:
    if isinstance(text, str):
        return text
    if text is None or (isinstance(text, float) and math.isnan(text)):
        return ""
    raise ConnoteError(f"A text must be a string, and {text!r:.40} is not. Pass just the texts.")
