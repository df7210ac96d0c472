"""Find the words of a language that is written without spaces."""

import re
from collections.abc import Set
from functools import lru_cache

from connote import Entries

_LATIN = re.compile("[a-z0-9']+")
_ENDING = re.compile("[^\u0e00-\u109f\u1780-\u17ff\u3400-\u9fff]{1,6}")
"""What may be an ending. Chinese characters, Thai and its neighbours' scripts spell none."""


class LongestMatch:
    """Splits from the left, each time at the longest word that is listed or has a listed lemma."""

    def __init__(self, lexicon: Entries, grammar: Set[str]) -> None:
        self._lemmas = lexicon.language.lemmas
        words = [*lexicon.folded_places, *grammar]
        beginnings = (word[:end] for word in words for end in range(1, len(word)))
        self._is_word = dict.fromkeys(beginnings, False) | dict.fromkeys(words, True)
        """For each beginning of a word, whether it is a whole one."""
        self._inflected = lru_cache(1 << 16)(self._longest_inflected)

    def split(self, run: str) -> list[str]:
        """The words in a run of letters. A character that starts none stands by itself."""
        words, start, size, is_word = [], 0, len(run), self._is_word.get
        may_inflect = _ENDING.search(run)
        while start < size:
            end, shared = start + 1, start
            while shared < size and (whole := is_word(run[start : shared + 1])) is not None:
                shared += 1
                if whole:
                    end = shared
            if may_inflect:
                if latin := _LATIN.match(run, start):  # a name or a number stays whole
                    end = max(end, latin.end())
                elif shared > start and (ending := _ENDING.match(run, shared)):
                    end = start + self._inflected(run[start : ending.end()], end - start)
            words.append(run[start:end])
            start = end
        return [word for word in words if not word.isdigit()] if may_inflect else words

    def _longest_inflected(self, run: str, least: int) -> int:
        for end in range(len(run), least, -1):
            if any(self._is_word.get(lemma.spelling) for lemma in self._lemmas(run[:end])):
                return end
        return least
