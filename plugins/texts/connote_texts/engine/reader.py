"""Read texts: number their words, run the kernel, and put its results into words."""

import threading
from collections import namedtuple
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

import attrs
import numpy as np

from connote import Entries, Polarity, Readings, Term
from connote_texts.engine.columns import Columns
from connote_texts.engine.constants import Constants
from connote_texts.engine.kernel import texts as kernel
from connote_texts.engine.kernel.compiling import compiled_read
from connote_texts.engine.roles import NOTES
from connote_texts.engine.vocabulary import NUMBER, Vocabulary, Word

COMPILED_FROM = 120_000
"""Tokens after which the kernel is compiled. Python has by then taken as long as numba's start."""
_DECIMALS = 4
_MOST_TERMS = 200_000

_NUMBERS = [it.name for it in attrs.fields(Constants) if it.type in (int, float)]
Numbers = namedtuple("Numbers", _NUMBERS)  # type: ignore[misc]
"""The constants, in a form that numba takes."""


class TextReader:
    """Reads texts with one lexicon, and remembers the words that it has met."""

    def __init__(self, lexicon: Entries, constants: Constants) -> None:
        self._constants, self._vocabulary = constants, Vocabulary(lexicon, constants)
        fields = attrs.fields_dict(Constants)
        self._numbers = Numbers(*(fields[it].type(getattr(constants, it)) for it in _NUMBERS))  # type: ignore[misc]
        self._tokens, self._results = Columns(kernel.Tokens), Columns(kernel.Results)
        self._terms = _Terms(self._vocabulary.words)
        self._tokens_read = 0
        self._lock = threading.Lock()

    def read(self, texts: Sequence[str]) -> Readings:
        """The reading of each text."""
        with self._lock:
            packed = self._vocabulary.numbers_of(texts)
            ends = [size // NUMBER.size for size in accumulate(map(len, packed))]
            self._run(np.frombuffer(b"".join(packed), np.int32), np.array(ends, np.int64))
            return self._readings(len(texts))

    def _run(self, numbers: np.ndarray, ends: np.ndarray) -> None:
        self._tokens.reserve(len(numbers))
        self._results.reserve(max(len(numbers), len(ends)))
        self._tokens_read += len(numbers)
        words, trie = self._vocabulary.columns, self._vocabulary.trie
        if self._tokens_read < COMPILED_FROM:
            given = numbers.data, ends.data, words.views, trie.views, self._constants
            kernel.read(*given, self._tokens.views, self._results.views)  # type: ignore[arg-type]
        else:
            compiled_read()(
                numbers,
                ends,
                words.arrays,
                trie.arrays,
                self._numbers,
                self._tokens.arrays,
                self._results.arrays,
            )

    def _readings(self, texts: int) -> Readings:
        results, constants = self._results.views, self._constants
        token_starts = [0, *results.token_end[:texts].tolist()]
        term_starts = [0, *results.term_end[:texts].tolist()]
        columns = results.term_word, results.term_weight, results.term_notes
        terms = zip(*[column[: term_starts[-1]].tolist() for column in columns], strict=True)
        found = zip(results.score[:texts].tolist(), results.is_known[:texts].tolist(), strict=True)
        scale = 10**_DECIMALS
        scores = [round(score * scale) / scale if is_known else None for score, is_known in found]
        unknown, positive, negative, neutral = _POLARITIES
        low, high = constants.negative_up_to, constants.positive_from
        polarities = [
            unknown
            if it is None
            else positive
            if it >= high
            else negative
            if it <= low
            else neutral
            for it in scores
        ]
        tokens = self._results.arrays.token[: token_starts[-1]].copy()
        made = list(map(self._terms.__getitem__, terms))
        return Readings(
            scores, polarities, self._vocabulary.words, tokens, token_starts, made, term_starts
        )


_POLARITIES = Polarity.UNKNOWN, Polarity.POSITIVE, Polarity.NEGATIVE, Polarity.NEUTRAL


class _Terms(dict[tuple[int, float, int], Term]):
    """Each term, made once, by its word's number, its weight and its notes."""

    def __init__(self, words: list[Word]) -> None:
        self._words = words

    def __missing__(self, key: tuple[int, float, int]) -> Term:
        if len(self) > _MOST_TERMS:
            self.clear()
        word, weight, notes = key
        term = self[key] = Term(self._words[word], weight, _rules(notes))
        return term


@cache
def _rules(notes: int) -> tuple[str, ...]:
    return tuple(name for name, note in NOTES.items() if notes & note)
