"""Find the words of a language that is written without spaces.

The scan finds the plain ones itself, by `keys`. It leaves the clauses that may have endings.
"""

import re
from functools import cached_property, lru_cache
from itertools import accumulate

import numpy as np

from connote import Entries, Ints, Language
from connote_texts.engine.alphabet import JOINED
from connote_texts.engine.kernel.characters import LAST
from connote_texts.engine.kernel.hashing import mixed
from connote_texts.engine.listing import Listing

_LATIN = re.compile("[a-z0-9']+")
_ENDING = re.compile(f"[^{''.join(f'{chr(first)}-{chr(last)}' for first, last in JOINED)}]{{1,6}}")
"""What may be an ending. Chinese characters, Thai and its neighbours' scripts spell none."""


class LongestMatch:
    """Splits from the left, each time at the longest word that is listed or has a listed lemma."""

    def __init__(self, lexicon: Entries, listing: Listing) -> None:
        self._lexicon, self._listing = lexicon, listing
        self._inflected = lru_cache(1 << 16)(self._longest_inflected)

    @cached_property
    def _starts(self) -> dict[str, bool]:
        """Each start of a listed word, and whether it is a whole one."""
        words = [*self._lexicon.folded_places, *self._listing.roles]
        starts = dict.fromkeys((start for word in words for start in accumulate(word)), False)
        return starts | dict.fromkeys(words, True)

    def keys(self) -> dict[int, int]:
        """The same for the scan."""
        keys = {"": 0}
        for start in filter(None, self._starts):
            keys[start] = mixed(keys[start[:-1]], ord(start[-1]))
        return {keys[start]: is_whole for start, is_whole in self._starts.items() if start}

    def split(self, run: str) -> list[str]:
        """The words in a run of letters. A character that starts none stands by itself."""
        words, start, may_inflect = [], 0, _ENDING.search(run)
        while start < len(run):
            word, shared = run[start], start
            while shared < len(run) and (known := run[start : shared + 1]) in self._starts:
                word, shared = known if self._starts[known] else word, shared + 1
            if may_inflect:
                word = self._with_ending(run, start, word, shared)
            words.append(word)
            start += len(word)
        return [word for word in words if not word.isdigit()]

    def _with_ending(self, run: str, start: int, word: str, shared: int) -> str:
        """The word, or a longer form of a lemma. Up to `shared`, the run begins as one does."""
        if latin := _LATIN.match(run, start):  # a name or a number stays whole
            return max(word, latin[0], key=len)
        if shared > start and (ending := _ENDING.match(run, shared)):
            return run[start : start + self._inflected(run[start : ending.end()], len(word))]
        return word

    def _longest_inflected(self, run: str, least: int) -> int:
        lemmas = self._lexicon.language.lemmas
        for end in range(len(run), least, -1):
            if any(self._starts.get(lemma.spelling) for lemma in lemmas(run[:end])):
                return end
        return least


def is_joined(letters: str) -> bool:
    """Are all of them of a script that has neither spaces nor endings?"""
    return not _ENDING.search(letters)


def folded_codes(language: Language) -> Ints:
    """The code of each character once it is folded, or its own if that gives no one character."""
    folded = (language.fold(chr(code)) if chr(code).isalpha() else "" for code in range(LAST + 1))
    return np.array(
        [ord(letter) if len(letter) == 1 else code for code, letter in enumerate(folded)]
    )
