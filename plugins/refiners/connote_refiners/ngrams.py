"""Words as their character n-grams, each hashed to a column.

The distilled weights are keyed by those columns: run scripts/distil.py after changing them.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from connote import Ints, Language

COLUMNS = 1 << 20
"""N-grams are hashed to this many columns. A large lexicon has half as many distinct ones."""
SHORT_COLUMNS = 1 << 18
"""The shortest n-grams have the first columns to themselves, so that few of them collide."""

_FIRST_SYLLABIC = "\u2e80"
"""From here on come Chinese, Japanese and Korean, in which one character carries meaning."""
_SIZES = np.arange(1, 7)
_SHORTEST, _LONGEST = np.array([[3], [1]]), np.array([[6], [3]])
"""The sizes of n-grams in a word of letters, and in a word of syllables."""
_IS_USED = (_SIZES >= _SHORTEST) & (_SIZES <= _LONGEST)
_FIRST_COLUMN = np.where(_SIZES == _SHORTEST, 0, SHORT_COLUMNS).astype(np.uint32)
_WIDTH = np.where(_SIZES == _SHORTEST, SHORT_COLUMNS, COLUMNS - SHORT_COLUMNS).astype(np.uint32)
_FACTORS = np.cumprod(np.full(len(_SIZES), 0x9E3779B1), dtype=np.uint32)


class Ngrams(NamedTuple):
    """An element for each n-gram of some words, word after word."""

    word: Ints
    column: Ints


def ngrams_in(words: Sequence[str], language: Language) -> Ngrams:
    """Those of the words as their language folds and spaces them."""
    space = " " if language.spaced else ""
    return ngrams([space.join(language.fold(word).split()) for word in words])


def ngrams(words: Sequence[str]) -> Ngrams:
    """A space marks a word's two ends."""
    text = f" {'  '.join(words)} {' ' * len(_SIZES)}".encode("utf-32-le", "replace")
    lengths = np.array([len(it) + 2 for it in words])
    is_syllabic = [not it.isascii() and max(it) >= _FIRST_SYLLABIC for it in words]
    word = np.arange(len(words)).repeat(lengths)
    script = np.array(is_syllabic, np.intp).repeat(lengths)
    room = lengths.cumsum().repeat(lengths) - np.arange(len(word))
    # A row for each letter, with the letters from there on, and then the hash of each n-gram.
    windows = np.ndarray((len(word), len(_SIZES)), np.uint32, text, strides=(4, 4))
    hashes = (windows * _FACTORS).cumsum(axis=1, dtype=np.uint32)
    hashes = (hashes ^ hashes >> 15) * _FACTORS[0] >> 8
    columns = _FIRST_COLUMN.take(script, axis=0) + hashes % _WIDTH.take(script, axis=0)
    wanted = _IS_USED.take(script, axis=0) & (room[:, None] >= _SIZES)
    wanted[:, 0] &= windows[:, 0] != ord(" ")
    return Ngrams(word.repeat(len(_SIZES))[wanted.ravel()], columns[wanted].astype(np.intp))
