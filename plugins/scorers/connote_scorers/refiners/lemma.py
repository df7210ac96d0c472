"""Answering a word from another form of it that the lexicon knows."""

import re
import unicodedata
from collections.abc import Iterator
from typing import ClassVar

import attrs
import numpy as np

import connote
from connote import Basis, Lexicon, Polarity, Rows, Scores
from connote_scorers.refiners.accents import accented_places

NEGATED = -0.6
"""What negation multiplies a score by: *not good* is bad, but less so than *good* is good."""
TRUST = 0.95
"""What confidence is multiplied by, since the lemma may be the wrong one."""
SHORTEST_STEM = 4
"""Under a negating affix. Shorter ones are mostly chance: *in-dex*, *dis-co*."""

_STRETCH = re.compile(r"([^\W\d])(?:\1{2,}|\1$)")

Found = tuple[int, bool]
"""The place of a row in the lexicon, and whether the word asked denies it."""


@attrs.frozen
class Lemma:
    """Answers an unknown word from its lemma, its accented or unstretched spelling, or its stem."""

    name: ClassVar[str] = "lemma"

    def refine(self, rows: Rows, lexicon: Lexicon) -> Rows:
        unanswered = rows.unanswered.tolist()
        if not unanswered:
            return rows
        search = _Search(lexicon)
        found = [(at, *it) for at in unanswered if (it := next(search.rows(rows.words[at]), None))]
        if not found:
            return rows
        places, sources, negated = map(np.array, zip(*found, strict=True))
        lemmas = lexicon.rows.take(sources)
        basis = np.where(lemmas.basis == Basis.RULE, Basis.RULE, Basis.LEMMA)
        via = [f"not {it}" if no else it for it, no in zip(lemmas.words, negated, strict=True)]
        return rows.answer(places, _inherited(lemmas.scores, negated), basis, via)


def _inherited(scores: Scores, negated: connote.Flags) -> Scores:
    polarity = scores.polarity.copy()
    polarity[negated & (scores.polarity == Polarity.POSITIVE)] = Polarity.NEGATIVE
    polarity[negated & (scores.polarity == Polarity.NEGATIVE)] = Polarity.POSITIVE
    return Scores(scores.score * np.where(negated, NEGATED, 1), polarity, scores.confidence * TRUST)


@attrs.frozen
class _Search:
    """Each method gives the rows that might answer a word, likeliest first, and only on demand."""

    lexicon: Lexicon

    def rows(self, word: str) -> Iterator[Found]:
        language = self.lexicon.language
        word = unicodedata.normalize("NFC", word.strip())
        # Capitals typed on a foreign keyboard fold wrongly: Turkish *HARIKA* to *harıka*.
        spellings = [language.fold(word), *([word.lower()] if word.isascii() else [])]
        for spelling in dict.fromkeys(spellings):
            yield from self._as_typed(spelling)
        if _STRETCH.search(spelling := spellings[-1]):
            shorter = [_STRETCH.sub(kept, spelling) for kept in (r"\1\1", r"\1")]
            for step in (self._exact, self._as_typed):
                for it in shorter:
                    yield from step(it)
        yield from self._under_affix(spellings[0])

    def _as_typed(self, word: str) -> Iterator[Found]:
        """Accents come before a lemma, since *interes* is *interés* and no plural of *inter*."""
        language = self.lexicon.language
        yield from self._exact(word)
        restored = [*self._accented(word)]
        if restored and not language.attests(word):
            yield from restored
        lemmas = []
        for lemma in language.lemmas(word):
            yield from self._exact(*lemma)
            lemmas.append(lemma)
        if word not in language.function_words:
            yield from restored
            for lemma in lemmas:
                yield from self._accented(*lemma)

    def _under_affix(self, word: str) -> Iterator[Found]:
        """A neutral stem says nothing of its opposite, so only a polar one counts."""
        language = self.lexicon.language
        shortest = SHORTEST_STEM if language.spaced else 1
        prefixes, suffixes = sorted(language.negating_prefixes), sorted(language.negating_suffixes)
        if not word.startswith(tuple(prefixes)) and not any(it in word for it in suffixes):
            return

        def with_lemmas(form: str) -> list[connote.Lemma]:
            return [connote.Lemma(form), *language.lemmas(form)]

        for form, negated in with_lemmas(word):
            stems = [*map(form.removeprefix, prefixes), *map(form.removesuffix, suffixes)]
            for stem in (it.strip("- ") for it in stems if it != form):
                for spelling, denied in with_lemmas(stem) if form == word else [(stem, negated)]:
                    for place, _ in self._exact(spelling) if len(spelling) >= shortest else ():
                        if Polarity(self.lexicon.rows.scores.polarity[place]).sign:
                            yield place, not denied

    def _exact(self, spelling: str, negated: bool = False) -> Iterator[Found]:
        place = self.lexicon.folded_places.get(spelling)
        if place is not None and self.lexicon.rows.basis[place]:
            yield place, negated

    def _accented(self, spelling: str, negated: bool = False) -> Iterator[Found]:
        places = accented_places(spelling, self.lexicon)
        if places and len(set(self.lexicon.rows.scores.polarity[places])) == 1:
            yield places[0], negated
