"""Find the words of a language that is written without spaces."""

from collections.abc import Set

from connote.model.entries import Entries

_LONGEST = 12
"""Characters in the longest word that is looked for."""

_ENDING = 6
"""Characters by which an inflected form may run on past what it shares with a listed word."""


class LongestMatch:
    """Splits from the left, each time at the longest word that is listed or has a listed lemma."""

    def __init__(self, lexicon: Entries, grammar: Set[str]) -> None:
        self._lemmas = lexicon.language.lemmas
        self._words = {*lexicon.folded_places, *grammar}
        short = (word[:_LONGEST] for word in self._words)
        self._beginnings = {word[:end] for word in short for end in range(1, len(word) + 1)}

    def split(self, run: str) -> list[str]:
        """The words in a run of letters. A character that starts none stands by itself."""
        words, start = [], 0
        while start < len(run):
            words.append(self._first(run[start : start + _LONGEST + _ENDING]))
            start += len(words[-1])
        return [word for word in words if not word.isdigit()]

    def _first(self, run: str) -> str:
        if run[0].isascii():  # a name or a number in Latin characters stays whole
            latin = run[: next((i for i, it in enumerate(run) if not it.isascii()), None)]
            if run[: len(latin) + 1] not in self._beginnings:
                return latin
        shared = 0
        while shared < len(run) and run[: shared + 1] in self._beginnings:
            shared += 1
        ends = range(min(shared + _ENDING, len(run)) if shared else 0, 1, -1)
        return next(filter(self._is_word, (run[:end] for end in ends)), run[0])

    def _is_word(self, piece: str) -> bool:
        words = self._words
        return piece in words or any(lemma.spelling in words for lemma in self._lemmas(piece))
