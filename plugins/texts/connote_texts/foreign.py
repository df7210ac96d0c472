"""Leave unread the texts that are plainly in another language than the lexicon's."""

from collections.abc import Sequence

import attrs
import numpy as np

from connote import Entries, Readings, TermColumns
from connote.texts import TextScore
from connote_texts.engine import roles
from connote_texts.engine.constants import Constants
from connote_texts.engine.reader import TextReader


class OwnLanguageReader(TextReader):
    """A foreign text keeps its sentences, and has no words and no score."""

    def __init__(self, lexicon: Entries, constants: Constants) -> None:
        super().__init__(lexicon, constants)
        self._other_language_of = lexicon.language.other_language_of

    def read(self, texts: Sequence[str]) -> Readings:
        """The reading of each text."""
        readings, suspects = self.read_with_suspects(texts)
        foreign = {}
        for text in suspects:
            if other := self._other_language_of(texts[text]):
                foreign[text] = other.code
        return _without(readings, foreign) if foreign else readings

    __call__ = read

    def score_of_one(self, text: str) -> TextScore | None:
        """The score of one text. A foreign one is left to `read`."""
        score, is_suspect = self.score_with_suspicion(text)
        return None if is_suspect and self._other_language_of(text) else score


def _without(readings: Readings, foreign: dict[int, str]) -> Readings:
    by_text, by_token, places = readings.by_text, readings.by_token, list(foreign)
    is_kept = np.ones(len(readings), bool)
    is_kept[places] = False
    kept_terms = np.repeat(is_kept, by_text.positive + by_text.negative)
    by_term = TermColumns(*(column[kept_terms] for column in readings.by_term))
    tokens = np.repeat(~is_kept, np.diff(by_text.token_end, prepend=0)).nonzero()
    by_token.form[tokens], by_token.role[tokens] = -1, roles.PAUSE
    by_token.weight[tokens] = by_token.notes[tokens] = 0
    by_text.score[places] = np.nan
    for column in (by_text.polarity, by_text.words, by_text.positive, by_text.negative):
        column[places] = 0
    return attrs.evolve(readings, by_term=by_term, foreign=foreign)
