"""Find the words of a language that is written without spaces."""

import re
from collections.abc import Set
from functools import lru_cache
from typing import Any

from connote import Entries

_LATIN = re.compile("[a-z0-9']+")
_ENDING = re.compile("[^\u0e00-\u109f\u1780-\u17ff\u3400-\u9fff]{1,6}")
"""What may be an ending. Chinese characters, Thai and its neighbours' scripts spell none."""

Tree = dict[str, Any]
"""From a character to the tree of what may follow. Under `_WHOLE` is a word that ends here."""
_WHOLE, _BEYOND = "whole", "beyond"


class LongestMatch:
    """Splits from the left, each time at the longest word that is listed or has a listed lemma."""

    def __init__(self, lexicon: Entries, grammar: Set[str]) -> None:
        self._lemmas = lexicon.language.lemmas
        self._words = {*lexicon.folded_places, *grammar}
        self._tree: Tree = {}
        for word in self._words:
            node = self._tree
            for character in word:
                node = node.get(character) or node.setdefault(character, {})
            node[_WHOLE] = word
        self._inflected = lru_cache(1 << 16)(self._longest_inflected)

    def split(self, run: str) -> list[str]:
        """The words in a run of letters. A character that starts none stands by itself."""
        words, start, size, tree = [], 0, len(run), self._tree
        characters, may_inflect = [*run, _BEYOND], _ENDING.search(run)
        while start < size:
            word, shared = characters[start], start
            node = tree.get(word)
            while node:
                if _WHOLE in node:
                    word = node[_WHOLE]
                shared += 1
                node = node.get(characters[shared])
            if may_inflect:
                word = self._with_ending(run, start, word, shared)
            words.append(word)
            start += len(word)
        return [word for word in words if not word.isdigit()] if may_inflect else words

    def _with_ending(self, run: str, start: int, word: str, shared: int) -> str:
        """The word, or a longer form of a lemma. Up to `shared`, the run begins as one does."""
        if latin := _LATIN.match(run, start):  # a name or a number stays whole
            return max(word, latin[0], key=len)
        if shared > start and (ending := _ENDING.match(run, shared)):
            return run[start : start + self._inflected(run[start : ending.end()], len(word))]
        return word

    def _longest_inflected(self, run: str, least: int) -> int:
        for end in range(len(run), least, -1):
            if any(lemma.spelling in self._words for lemma in self._lemmas(run[:end])):
                return end
        return least
