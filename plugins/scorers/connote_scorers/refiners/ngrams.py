"""Words as sparse vectors of their character n-grams."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import scipy

COLUMNS = 1 << 20
"""N-grams are hashed to this many columns. A large lexicon has half as many distinct ones."""
SHORT_COLUMNS = 1 << 18
"""The shortest n-grams have the first columns to themselves, so that few of them collide."""

_SIZES, _SYLLABIC_SIZES = range(3, 7), range(1, 4)
_FIRST_SYLLABIC = 0x2E80
"""From here on come Chinese, Japanese and Korean, in which one character carries meaning."""
_MULTIPLIER = np.uint32(0x9E3779B1)


def ngrams(words: Sequence[str]) -> scipy.sparse.csr_array:
    """A row for each word, with a 1 for each n-gram. A space marks the word's two ends."""
    text = "".join(f" {word} " for word in words)
    letters = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)
    lengths = np.fromiter(map(len, words), np.int32, len(words)) + 2
    row = np.repeat(np.arange(len(words), dtype=np.int32), lengths)
    room = np.cumsum(lengths)[row] - np.arange(len(letters))
    syllabic = (np.bincount(row, letters >= _FIRST_SYLLABIC, len(words)) > 0)[row]
    shortest = np.where(syllabic, _SYLLABIC_SIZES[0], _SIZES[0]).astype(np.int8)
    longest = np.minimum(room, np.where(syllabic, _SYLLABIC_SIZES[-1], _SIZES[-1])).astype(np.int8)
    hashes = np.empty((len(letters), _SIZES[-1]), np.uint32)
    wanted = np.empty(hashes.shape, bool)
    padded, running = np.r_[letters, np.zeros(_SIZES[-1], np.uint32)], np.zeros_like(letters)
    for size in range(1, _SIZES[-1] + 1):
        running = (running ^ padded[size - 1 :][: len(letters)]) * _MULTIPLIER
        running ^= running >> 15
        short = running % SHORT_COLUMNS
        long = SHORT_COLUMNS + running % (COLUMNS - SHORT_COLUMNS)
        hashes[:, size - 1] = np.where(shortest == size, short, long)
        wanted[:, size - 1] = (shortest <= size) & (size <= longest)
    wanted[:, 0] &= letters != ord(" ")
    starts = np.r_[0, np.cumsum(wanted.sum(axis=1))][np.r_[0, np.cumsum(lengths)]]
    columns = hashes[wanted].astype(np.int32)
    parts = np.ones(len(columns), np.float32), columns, starts.astype(np.int32)
    return scipy.sparse.csr_array(parts, shape=(len(words), COLUMNS))
