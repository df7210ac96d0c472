"""The kernel's tables that follow from a lexicon alone, and that the cache therefore keeps."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from connote import Entries, Ints
from connote_texts.engine.kernel.hashing import Trie, bit_of, place_of
from connote_texts.engine.listing import Listing
from connote_texts.engine.packing import Arrays, packed, unpacked
from connote_texts.engine.phrases import Keys, phrases_of
from connote_texts.engine.situations import Patterns
from connote_texts.engine.splitting import PUNCTUATION, Splitter
from connote_texts.engine.unspaced import folded_codes

FIRST_PHRASE = len(PUNCTUATION)
"""The marks have the first forms, then come phrases and situations, and then words as they come."""
_TRIES = ("phrases", "patterns", "joined_words")


class Tables(NamedTuple):
    """`Shared` describes the tries."""

    phrases: list[str]
    """And then the wordings of situations."""
    situations: list[float]
    """The score of each of those, or 0 for a phrase."""
    cues: list[str]
    tries: dict[str, list[Ints]]
    folded: Ints

    @classmethod
    def of(cls, arrays: Arrays) -> "Tables":
        """From what `arrays_of` made."""
        tries = {name: [arrays[f"{name}.{part}"] for part in Trie._fields] for name in _TRIES}
        phrases, cues = unpacked(arrays["texts"]), unpacked(arrays["cues"])
        return cls(phrases, arrays["situations"].tolist(), cues, tries, arrays["folded"])


def arrays_of(lexicon: Entries, listing: Listing, splitter: Splitter) -> Arrays:
    """The tables, as the cache takes them."""
    language, unspaced, split = lexicon.language, splitter.unspaced, cache(splitter.words)
    phrases, entries = phrases_of(lexicon, listing, Keys(language, split), FIRST_PHRASE)
    patterns = Patterns(language, listing, split, FIRST_PHRASE + len(phrases))
    return {
        "texts": packed([*phrases, *patterns.wordings]),
        "situations": np.r_[np.zeros(len(phrases)), patterns.scores],
        "cues": packed(list(patterns.cues)),
        **_trie("phrases", entries),
        **_trie("patterns", patterns.entries),
        **_trie("joined_words", unspaced.keys() if unspaced else {}),
        "folded": folded_codes(language) if unspaced else np.zeros(1, np.int64),
    }


def _trie(name: str, entries: dict[int, int]) -> Arrays:
    size = 1 << (2 * len(entries)).bit_length()
    places, sieve = np.zeros((2, size), np.int64), np.zeros(max(size // 8, 1), np.int64)
    trie = Trie(places[0], places[1], np.array([size], np.int64), sieve)
    keys: Any = trie.key.data  # which Python indexes faster than an array
    for key, value in entries.items():
        place = place_of(keys, size, key)
        keys[place], trie.value[place] = key, value
    every: Any = np.array(list(entries), np.int64)
    elements, bits = bit_of(size, every)
    np.bitwise_or.at(trie.sieve, elements, np.left_shift(1, bits))
    return {f"{name}.{part}": array for part, array in trie._asdict().items()}
