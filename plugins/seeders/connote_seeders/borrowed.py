"""Answering a word that a text has taken from English, or from a relative of its language.

This refiner lives among the seeders because it reads their lists as a dictionary, with graded
values and no graph. A seeder's contract gives words only for a graph, which a saved lexicon lacks.
"""

from functools import cache
from typing import ClassVar

import attrs

from connote import Entries, Entry, Language, Polarity, Seed, WordRefiner, language_of
from connote_seeders.own_words import graded_words, own_words

SHORTEST = 3
"""Letters in a borrowed word. Shorter strings are words of too many languages."""
SHORTEST_INFLECTED = 5
"""The same for a word that is found by its lemma."""
CONFIDENCE = 0.6
"""The word may be one of the language's own that only looks the same."""


@attrs.frozen
class Borrowed(WordRefiner):
    """Answers an unknown word that is a common word of English, or of one of the language's
    relatives, from connote's model-labelled lists."""

    name: ClassVar[str] = "borrowed"
    works_in_threads: ClassVar[bool] = True

    def answer(self, words: list[str], lexicon: Entries) -> list[Entry | None]:
        lenders = _lenders(lexicon.language)
        return [
            Entry(word, it.polarity, it.value, CONFIDENCE, self.name, opinion=it.opinion)
            if (it := _find(word, lexicon, lenders))
            else None
            for word in words
        ]

    def justify(self, word: str, lexicon: Entries) -> str:
        seed = _find(word, lexicon, _lenders(lexicon.language))
        return f"It is taken for {language_of(seed.language).name} '{seed.word}'." if seed else ""


@cache
def _lenders(language: Language) -> list[Language]:
    codes = dict.fromkeys((*language.relatives, "en"))
    return [language_of(code) for code in codes if code != language.code]


def _find(word: str, lexicon: Entries, lenders: list[Language]) -> Seed | None:
    for lender in lenders:
        if lender.code == "en" and not word.isascii():
            continue
        listed, folded = _words_of(lender), lender.fold(word.strip())
        related = lender.code in lexicon.language.relatives
        if related and folded in lender.function_words:
            return Seed(folded, 0, lender.code)
        if len(folded) >= SHORTEST and folded in listed:
            return listed[folded]
        # Rules of inflection would find an English stem in words of any language.
        if len(folded) >= SHORTEST_INFLECTED and (related or lender.attests(folded)):
            for lemma, negated in lender.lemmas(folded):
                if not negated and lemma in listed and len(lemma) > SHORTEST:
                    return listed[lemma]
    return None


@cache
def _words_of(language: Language) -> dict[str, Seed]:
    """By their folded spellings. Names and words for who people are carry no polarity over."""
    code, graded = language.code, graded_words("en") if language.code == "en" else {}
    seeds = [
        Seed(it, value, code, polarity=Polarity.of_rating(value)) for it, value in graded.items()
    ]
    words = {
        language.fold(it.word): it for it in (*seeds, *own_words(code)) if not it.word.istitle()
    }
    return words | {it: Seed(it, 0, code) for it in language.group_words}
