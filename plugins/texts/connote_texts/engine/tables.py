"""The kernel's tables that follow from a lexicon alone, and that the cache therefore keeps."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from connote import Entries, Ints
from connote_texts.engine.kernel.hashing import Table, place_of
from connote_texts.engine.listing import Listing
from connote_texts.engine.packing import Arrays, packed, unpacked
from connote_texts.engine.phrases import Keys, phrases_of
from connote_texts.engine.situations import Patterns
from connote_texts.engine.splitting import PUNCTUATION, Splitter
from connote_texts.engine.unspaced import folded_codes

FIRST_PHRASE = len(PUNCTUATION)
"""The marks have the first forms, then come phrases and situations, and then words as they come."""


class Tables(NamedTuple):
    """`Work` describes the hash tables."""

    phrases: list[str]
    """And then the wordings of situations."""
    situations: list[float]
    """The score of each of those, or 0 for a phrase."""
    cues: list[str]
    hashed: dict[str, list[Ints]]
    folded: Ints

    @classmethod
    def of(cls, arrays: Arrays) -> "Tables":
        """From what `arrays_of` made."""
        hashed = {name: list(arrays[name]) for name in ("phrases", "patterns", "joined_words")}
        phrases, cues = unpacked(arrays["texts"]), unpacked(arrays["cues"])
        return cls(phrases, arrays["situations"].tolist(), cues, hashed, arrays["folded"])


def arrays_of(lexicon: Entries, listing: Listing, splitter: Splitter) -> Arrays:
    """The tables, as the cache takes them."""
    language, unspaced, split = lexicon.language, splitter.unspaced, cache(splitter.words)
    phrases, entries = phrases_of(lexicon, listing, Keys(language, split), FIRST_PHRASE)
    patterns = Patterns(language, listing, split, FIRST_PHRASE + len(phrases))
    return {
        "texts": packed([*phrases, *patterns.wordings]),
        "situations": np.r_[np.zeros(len(phrases)), patterns.scores],
        "cues": packed(list(patterns.cues)),
        "phrases": _hash_table(entries),
        "patterns": _hash_table(patterns.entries),
        "joined_words": _hash_table(unspaced.keys() if unspaced else {}),
        "folded": folded_codes(language) if unspaced else np.zeros(1, np.int64),
    }


def _hash_table(entries: dict[int, int]) -> np.ndarray:
    arrays = np.zeros((2, 1 << (2 * len(entries)).bit_length()), np.int64)
    views: Any = arrays[0].data, arrays[1].data  # which Python indexes faster than arrays
    table = Table(*views)
    for key, value in entries.items():
        place = place_of(table, key)
        table.key[place], table.value[place] = key, value
    return arrays
