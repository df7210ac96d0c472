"""Count the words of each category in texts."""

import re
import threading
from collections.abc import Mapping, Sequence

import attrs
import numpy as np

from connote import Floats, Ints, Lexicon, Readings, TermColumns
from connote_texts.matching import Matcher, Matches, ranges, texts_of_tokens

_IN_CONTEXT = re.compile(r"(?:\((\w[^()]*)\) )?(.+?)(?: \((\w[^()]*)\))?", re.DOTALL)
"""An entry, with any words that must come before it and after it: `(i) like`, `kind (of)`."""


class Counter:
    """Reads texts as a lexicon does, and adds `word_count` and a column for each category."""

    def __init__(
        self,
        lexicon: Lexicon,
        categories: Mapping[str, Sequence[str]],
        *,
        exclusive: bool,
        loose: bool,
    ) -> None:
        self._lexicon, self._names, self._exclusive = lexicon, list(categories), exclusive
        self._is_scored = bool(lexicon.rows.scores.score.any())
        entries = sorted({entry for listed in categories.values() for entry in listed if entry})
        self._places = {entry: place for place, entry in enumerate(entries)}
        self._is_member = np.zeros((len(entries), len(categories)), bool)
        for category, listed in enumerate(categories.values()):
            self._is_member[[self._places[entry] for entry in listed if entry], category] = True
        parts = [match.groups("") for match in map(_IN_CONTEXT.fullmatch, entries) if match]
        phrases = [" ".join(filter(None, part)) for part in parts]
        self._matcher = Matcher(lexicon, phrases, exact=not loose)
        self._before = np.array([len(before.split()) for before, _, _ in parts], int)
        self._after = np.array([len(after.split()) for _, _, after in parts], int)
        self._lengths = np.array(list(map(len, phrases)), int)
        self._lock = threading.Lock()

    def read(self, texts: Sequence[str]) -> Readings:
        """The reading of each text."""
        readings = self._lexicon.read(texts)
        with self._lock:
            matches, token = self._matcher.find_words(readings, texts)
        form, text = readings.by_token.form[token], texts_of_tokens(readings)[token]
        first = matches.first + self._before[matches.entry]
        last = matches.last - self._after[matches.entry]
        match, word = ranges(first, np.maximum(last + 1 - first, 0))
        kept = form[word] >= 0
        if self._exclusive:
            fit = self._fits(matches, readings, form)[match]
            best = np.zeros(len(form))
            np.maximum.at(best, word, fit)
            kept &= fit == best[word]
        hit, category = self._is_member[matches.entry[match[kept]]].nonzero()
        width = len(self._names)
        word, category = np.divmod(np.unique(word[kept][hit] * width + category), width)
        counts = np.bincount(category * len(texts) + text[word], minlength=width * len(texts))
        words = np.bincount(text[form >= 0], minlength=len(texts))
        shares = 100 * counts.reshape(width, len(texts)) / np.where(words, words, np.nan)
        columns = {"word_count": words, **dict(zip(self._names, shares.round(4), strict=True))}
        return attrs.evolve(readings if self._is_scored else _unscored(readings), columns=columns)

    def _fits(self, matches: Matches, readings: Readings, form: Ints) -> Floats:
        """More words fit better; then the entry that answered for the word; then more letters."""
        forms, which = np.unique(form[matches.first], return_inverse=True)
        answering = [self._places.get(readings.vocabulary.form[number], -1) for number in forms]
        has_answered = np.array(answering, int)[which] == matches.entry
        letters = self._lengths[matches.entry]
        fits: Floats = 2 * (matches.last - matches.first) + has_answered + letters / (letters + 1)
        return fits


def _unscored(readings: Readings) -> Readings:
    """Without a positive or negative category, emoji and negation alone would make up a score."""
    zeros = np.zeros(len(readings), int)
    by_text = readings.by_text._replace(
        score=zeros * np.nan, polarity=zeros, positive=zeros, negative=zeros
    )
    by_token = readings.by_token._replace(weight=np.zeros_like(readings.by_token.weight))
    by_term = TermColumns(zeros[:0], np.zeros(0), zeros[:0])
    return attrs.evolve(readings, by_text=by_text, by_token=by_token, by_term=by_term)
