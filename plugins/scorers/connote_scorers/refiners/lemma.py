"""Answering a word from another form of it that the lexicon knows."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import chain
from typing import ClassVar

import attrs
import numpy as np

from connote import Basis, Flags, Language, Lexicon, Polarity, Rows, Scores
from connote_scorers.refiners.accents import accented_places

NEGATED = -0.6
"""What negation multiplies a score by: *not good* is bad, but less so than *good* is good."""
TRUST = 0.95
"""What confidence is multiplied by, since the lemma may be the wrong one."""
SHORTEST_STEM = 4
"""Under a negating affix. Shorter ones are mostly chance: *in-dex*, *dis-co*."""
LONG_LEMMA = 5
"""A shorter lemma too often fits an accented word by chance: *olu-nca* is not from *ölü*."""

_STRETCH = re.compile(r"([^\W\d])(?:\1{2,}|(?<=\w{4})\1$)")
"""A letter three times or more, or twice at the end of a word of some length."""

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


def _inherited(scores: Scores, negated: Flags) -> Scores:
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
        """Each form as it is and then with accents, which come last if the word is attested.

        Turkish *kotu* is *kötü* and no form of *kot*, but Spanish *cortes* is not *cortés*.
        """
        language = self.lexicon.language
        last_resort: list[Found] = []
        for spelling, negated in chain([(word, False)], language.lemmas(word)):
            yield from self._exact(spelling, negated)
            for found in self._accented(spelling, negated):
                if (spelling == word or len(spelling) >= LONG_LEMMA) and not language.attests(word):
                    yield found
                last_resort.append(found)
        if word not in language.function_words:
            yield from last_resort

    def _under_affix(self, word: str) -> Iterator[Found]:
        """A neutral stem says nothing of its opposite, so only a polar one counts."""
        language, polarity = self.lexicon.language, self.lexicon.rows.scores.polarity
        for stem, negated in _stems(word, language):
            if len(stem) >= SHORTEST_STEM or not language.spaced:
                found = self._exact(stem, not negated)
                yield from (it for it in found if Polarity(polarity[it[0]]).sign)

    def _exact(self, spelling: str, negated: bool = False) -> Iterator[Found]:
        place = self.lexicon.folded_places.get(spelling)
        if place is not None and self.lexicon.rows.basis[place]:
            yield place, negated

    def _accented(self, spelling: str, negated: bool = False) -> Iterator[Found]:
        places = accented_places(spelling, self.lexicon)
        if places and len(set(self.lexicon.rows.scores.polarity[places])) == 1:
            yield places[0], negated


def _stems(word: str, language: Language) -> Iterator[tuple[str, bool]]:
    """What stands under a negating affix, and whether an inflection negates the word once more."""
    for prefix in sorted(filter(word.startswith, language.negating_prefixes)):
        rest = word.removeprefix(prefix).lstrip("- ")
        yield from ((rest, False), *language.lemmas(rest))
    for suffix in sorted(it for it in language.negating_suffixes if it in word):
        for form, negated in ((word, False), *language.lemmas(word)):
            if form.endswith(suffix):
                yield form.removesuffix(suffix), negated
