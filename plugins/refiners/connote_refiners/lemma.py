"""Answering a word from another form of it that the lexicon knows."""

import math
import unicodedata
from collections.abc import Iterator
from itertools import chain
from typing import ClassVar

import attrs
import numpy as np

from connote import Basis, Entries, Entry, Language, Polarity, Rows, WordRefiner
from connote.characters import unstretched
from connote_refiners.accents import accents_of

NEGATED = -0.6
"""What negation multiplies a score by: *not good* is bad, but less so than *good* is good."""
HARM, MILD = -0.5, 0.35
"""To be free of what scores below the first is worth the second at most: *painless*."""
TRUST = 0.95
"""What confidence is multiplied by, since the lemma may be the wrong one."""
SHORTEST_STEM = 4
"""Under a negating affix. Shorter ones are mostly chance: *in-dex*, *dis-co*."""
LONG_LEMMA = 5
"""A shorter lemma too often fits an accented word by chance: *olu-nca* is not from *ölü*."""

_POLARITIES = {it.value: it for it in Polarity}

Found = tuple[int, bool]
"""The place of a row in the lexicon, and whether the word asked denies it."""


@attrs.frozen
class Lemma(WordRefiner):
    """Answers an unknown word from its lemma, its accented or unstretched spelling, or its stem."""

    name: ClassVar[str] = "lemma"
    works_in_threads: ClassVar[bool] = True

    def answer(self, words: list[str], lexicon: Entries) -> list[Entry | None]:
        search, entries = Search(lexicon), []
        for word in words:
            found = search.find(word)
            entry = inherited(word, lexicon.rows, *found) if found else None
            entries.append(entry and _mild_if_affixed(entry, lexicon.language))
        return entries

    def refine(self, rows: Rows, lexicon: Entries) -> Rows:
        """The graph takes a denied harm for its full opposite, so such words are toned down too."""
        rows = super().refine(rows, lexicon)
        is_inferred = np.isin(rows.basis, (Basis.GRAPH, Basis.LEMMA))
        strong = np.flatnonzero(is_inferred & (rows.scores.score > MILD)).tolist()
        score = rows.scores.score.copy()
        score[[at for at in strong if _is_toned_down(rows.via[at] or rows.words[at], lexicon)]] = (
            MILD
        )
        return attrs.evolve(rows, scores=attrs.evolve(rows.scores, score=score))


def _mild_if_affixed(entry: Entry, language: Language) -> Entry:
    """To escape a harm is good (*ölmedi*), but to be free of one is only mild (*işkencesiz*)."""
    if entry.negated and (entry.score or 0) > MILD:
        word = language.fold(entry.word)
        has_prefix = word.startswith(tuple(language.negating_prefixes))
        if has_prefix or any(suffix in word for suffix in language.negating_suffixes):
            return attrs.evolve(entry, score=MILD)
    return entry


def _is_toned_down(word: str, lexicon: Entries) -> bool:
    """Whether a word is a harm under a negating affix, and has its score from the graph."""
    language, rows, places = lexicon.language, lexicon.rows, lexicon.folded_places
    folded, shortest = language.fold(word), SHORTEST_STEM if language.spaced else 1
    stems = {
        *map(folded.removeprefix, language.negating_prefixes),
        *map(folded.removesuffix, language.negating_suffixes),
    }
    bare = (stem.strip("- ") for stem in stems - {folded})
    scores = (
        rows.scores.score[places[stem]] for stem in bare if stem in places and len(stem) >= shortest
    )
    is_harm = any(score <= HARM for score in scores)
    return is_harm and word in lexicon.places and rows.basis[lexicon.places[word]] == Basis.GRAPH


def inherited(word: str, rows: Rows, place: int, negated: bool, trust: float = TRUST) -> Entry:
    """A word's entry from the row at a place."""
    scores = rows.scores
    polarity = _POLARITIES[scores.polarity.item(place)]
    confidence, opinion = scores.confidence.item(place), scores.opinion.item(place)
    return Entry(
        word,
        Polarity.of_sign(-polarity.sign) if negated and polarity.sign else polarity,
        scores.score.item(place) * (NEGATED if negated else 1),
        None if math.isnan(confidence) else confidence * trust,
        Basis.RULE if rows.basis.item(place) == Basis.RULE else Basis.LEMMA,
        via=rows.words[place],
        negated=negated,
        opinion=None if math.isnan(opinion) else opinion,
    )


class Search:
    """The ways to a row that answers a word. Each gives None if it finds none."""

    def __init__(self, lexicon: Entries) -> None:
        self._language, self._rows = lexicon.language, lexicon.rows
        self._places, self._accents = lexicon.folded_places, accents_of(lexicon)

    def find(self, word: str) -> Found | None:
        word = unicodedata.normalize("NFC", word.strip())
        folded = self._language.fold(word)
        # Capitals typed on a foreign keyboard fold wrongly: Turkish *HARIKA* to *harıka*.
        plain = word.lower() if word.isascii() else folded
        found = self._as_typed(folded) or (self._as_typed(plain) if plain != folded else None)
        return found or self._unstretched(plain) or self._under_affix(folded)

    def _as_typed(self, word: str) -> Found | None:
        """Each form as it is and then with accents, which come last if the word is attested.

        Turkish *kotu* is *kötü* and no form of *kot*, but Spanish *cortes* is not *cortés*.
        """
        language, last_resort = self._language, None
        for form, negated in chain([(word, False)], language.lemmas(word)):
            exact = self._exact(form, negated) if form in self._places else None
            if exact and self._rows.words[exact[0]] == form:
                return exact
            if (accented := self._accents.restore(form)) is not None:
                # A name gives way: Turkish *bosa* is from *boş*, and not from *Bos*.
                likely = exact or form == word or len(form) >= LONG_LEMMA
                if likely and not language.attests(word):
                    return accented, negated
                last_resort = last_resort or (accented, negated)
            if exact:
                return exact
        return None if word in language.function_words else last_resort

    def _unstretched(self, word: str) -> Found | None:
        if not (shorter := unstretched(word)):
            return None
        tries = chain(map(self._exact, shorter), map(self._as_typed, shorter))
        return next(filter(None, tries), None)

    def _under_affix(self, word: str) -> Found | None:
        """A neutral stem says nothing of its opposite, so only a polar one counts."""
        shortest = SHORTEST_STEM if self._language.spaced else 1
        for stem, negated in _stems(word, self._language):
            found = self._exact(stem, not negated) if len(stem) >= shortest else None
            if found and Polarity(self._rows.scores.polarity[found[0]]).sign:
                return found
        return None

    def _exact(self, form: str, negated: bool = False) -> Found | None:
        place = self._places.get(form)
        return (place, negated) if place is not None and self._rows.basis.item(place) else None


def _stems(word: str, language: Language) -> Iterator[tuple[str, bool]]:
    """What stands under a negating affix, and whether an inflection negates the word once more."""
    for prefix in sorted(filter(word.startswith, language.negating_prefixes)):
        rest = word.removeprefix(prefix).lstrip("- ")
        yield from ((rest, False), *language.lemmas(rest))
    for suffix in sorted(filter(word.__contains__, language.negating_suffixes)):
        for form, negated in ((word, False), *language.lemmas(word)):
            if form.endswith(suffix):
                yield form.removesuffix(suffix).rstrip("- "), negated
