"""The table of forms: a number for each distinct word, phrase, sign and mark of the texts."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

import numpy as np

from connote import Entries, Vocabulary
from connote_texts.engine import roles
from connote_texts.engine.kernel.tokens import Forms
from connote_texts.engine.phrases import key_of, plain_spelling
from connote_texts.engine.situations import Cues
from connote_texts.engine.splitting import PUNCTUATION
from connote_texts.engine.tables import FIRST_PHRASE, Tables
from connote_texts.engine.words import Word, Words
from connote_texts.engine.workspace import Shared

_FIELDS = ("text", "form", "basis", "score", "weight")


class FormTable:
    """Fills the vocabulary, which users see, and the same forms' columns for the kernel."""

    def __init__(self, lexicon: Entries, words: Words, tables: Tables, shared: Shared) -> None:
        self.vocabulary = Vocabulary(_rules)
        self.numbers: dict[str, int] = {}
        """The number of each piece, as it was typed."""
        self._language, self._words, self._columns = lexicon.language, words, shared.forms
        self._cues = Cues(tables.cues, lexicon.language)
        self._add(list(PUNCTUATION), [Word(mark, role=role) for mark, role in PUNCTUATION.items()])
        self._situations = tables.situations
        # Most phrases never come up, so each is weighed when it does.
        blanks, zeros = [""] * len(tables.phrases), np.zeros(len(tables.phrases), int)
        fields = tables.phrases, blanks, blanks, zeros.tolist(), zeros.tolist()
        self.extend([], fields, [zeros + roles.UNWEIGHED, *[zeros] * (len(Forms._fields) - 1)])

    def meet(self, pieces: Iterable[str]) -> None:
        """Number the pieces that are new."""
        if new := [piece for piece in dict.fromkeys(pieces) if piece not in self.numbers]:
            self._add(new, self._words.of_pieces(new))

    def weigh_phrases(self, numbers: Iterable[int]) -> None:
        """Fill in some phrases."""
        vocabulary, columns = self.vocabulary, self._columns.views
        for number in numbers:
            text, score = vocabulary.text[number], self._situations[number - FIRST_PHRASE]
            word = self._words.of_situation(text, score) if score else self._words.of_phrase(text)
            vocabulary.form[number], vocabulary.basis[number] = word.form, word.basis
            vocabulary.score[number], vocabulary.weight[number] = word.score, word.weight
            columns.weight[number], columns.role[number] = word.weight, word.role

    def extend(
        self, pieces: list[str], fields: Sequence[list[Any]], columns: Sequence[Any]
    ) -> None:
        """Add forms by the columns of `Vocabulary` and of the kernel's `Forms`."""
        start = len(self.vocabulary)
        self._columns.put(start, columns)
        for name, values in zip(_FIELDS, fields, strict=True):
            getattr(self.vocabulary, name).extend(values)
        self.numbers.update(zip(pieces, range(start, len(self.vocabulary)), strict=False))

    def _add(self, pieces: list[str], words: list[Word]) -> None:
        self._columns.put_rows(len(self.vocabulary), list(map(self._for_kernel, words)))
        for piece, word in zip(pieces, words, strict=True):
            self.numbers[piece] = self.vocabulary.add(word)

    def _for_kernel(self, word: Word) -> tuple[float, ...]:
        """The fields of `Forms`."""
        language, role = self._language, word.role
        spelling, lemma, lemma_key = plain_spelling(word.text, language), "", 0
        if word.lemma and not role & roles.FUNCTION:
            lemma_key = key_of(lemma := plain_spelling(word.lemma, language))
        cues = self._cues.of(word.text, spelling, lemma)
        return role | roles.UNMARKED, word.weight, key_of(spelling), lemma_key, *cues


@cache
def _rules(notes: int) -> tuple[str, ...]:
    return tuple(name for name, note in roles.NOTES.items() if notes & note)
