"""The table of forms: a number for each distinct word, phrase, sign and mark of the texts."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np

from connote import Entries, Vocabulary
from connote_texts.engine import roles
from connote_texts.engine.phrases import key_of
from connote_texts.engine.splitting import PUNCTUATION
from connote_texts.engine.words import Word, Words
from connote_texts.engine.workspace import Workspace

_FIELDS = ("text", "form", "basis", "score", "weight")
FIRST_PHRASE = len(PUNCTUATION)
"""The marks have the first numbers, then come the phrases, and then the words as they are met."""


class FormTable:
    """Fills the vocabulary, which users see, and the same forms' columns for the kernel."""

    def __init__(
        self, lexicon: Entries, words: Words, phrases: list[str], workspace: Workspace
    ) -> None:
        self.vocabulary = Vocabulary(_rules)
        self.numbers: dict[str, int] = {}
        """The number of each piece, as it was typed."""
        self._language, self._words, self._columns = lexicon.language, words, workspace.forms
        self._add(list(PUNCTUATION), [Word(mark, role=role) for mark, role in PUNCTUATION.items()])
        # Most phrases never come up, so each is weighed when it does.
        blanks, zeros = [""] * len(phrases), np.zeros(len(phrases), int)
        listed = phrases, blanks, blanks, zeros.tolist(), zeros.tolist()
        self.extend([], listed, [zeros + roles.UNWEIGHED, zeros, zeros, zeros])

    def meet(self, pieces: Iterable[str]) -> None:
        """Number the pieces that are new."""
        if new := [piece for piece in dict.fromkeys(pieces) if piece not in self.numbers]:
            self._add(new, self._words.of_pieces(new))

    def weigh_phrases(self, numbers: Iterable[int]) -> None:
        """Fill in some phrases."""
        vocabulary, columns = self.vocabulary, self._columns.views
        for number in numbers:
            word = self._words.of_phrase(vocabulary.text[number])
            vocabulary.form[number], vocabulary.basis[number] = word.form, word.basis
            vocabulary.score[number], vocabulary.weight[number] = word.score, word.weight
            columns.weight[number], columns.role[number] = word.weight, word.role

    def extend(self, pieces: list[str], fields: Sequence[list], columns: Sequence) -> None:  # type: ignore[type-arg]
        """Add forms by the columns of `Vocabulary` and of the kernel's `Forms`."""
        start = len(self.vocabulary)
        self._columns.put(start, columns)
        for name, values in zip(_FIELDS, fields, strict=True):
            getattr(self.vocabulary, name).extend(values)
        self.numbers.update(zip(pieces, range(start, len(self.vocabulary)), strict=False))

    def _add(self, pieces: list[str], words: list[Word]) -> None:
        rows = [
            (
                word.text,
                word.form,
                word.basis,
                word.score,
                word.weight,
                word.role,
                key_of(word.text, self._language),
                self._lemma_key(word),
            )
            for word in words
        ]
        *fields, role, key, lemma_key = zip(*rows, strict=True)
        self.extend(pieces, fields, [role, fields[-1], key, lemma_key])

    def _lemma_key(self, word: Word) -> int:
        is_inflected = word.lemma and not word.role & roles.FUNCTION
        return key_of(word.lemma, self._language) if is_inflected else 0


@cache
def _rules(notes: int) -> tuple[str, ...]:
    return tuple(name for name, note in roles.NOTES.items() if notes & note)
