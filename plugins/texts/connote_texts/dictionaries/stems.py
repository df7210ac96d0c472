"""Answering a word from the entry of a dictionary that stands for it."""

import re
from collections.abc import Iterator
from typing import ClassVar

import attrs

from connote import Entries, Entry, Lemma, Polarity, WordRefiner

_STEM = re.compile(r".*[^\s!-@]\*")
"""`:*` is a face, and `bull****` a masked word."""


@attrs.frozen
class Stems(WordRefiner):
    """Answers a word from the longest entry such as `abandon*` that it starts with."""

    name: ClassVar[str] = "stems"

    loose: bool = False
    """Whether a word is also answered from its lemma, and whatever its accents."""

    def answer(self, words: list[str], lexicon: Entries) -> list[Entry | None]:
        language, places = lexicon.language, lexicon.folded_places
        accented = (entry for entry in places if not entry.isascii()) if self.loose else ()
        restored = {language.unaccented(entry): entry for entry in accented}

        def forms_of(word: str) -> Iterator[Lemma]:
            spellings = [word]
            if self.loose:
                listed = language.listed_lemma(word)
                lemmas = (it for it in language.lemmas(word) if listed in (None, it.spelling))
                for form, negated in (Lemma(word), *lemmas):
                    yield from (Lemma(form, negated), Lemma(language.unaccented(form), negated))
                    if form in restored and not language.attests(word):  # *schon* is not *schön*
                        yield Lemma(restored[form], negated)
                spellings.append(language.unaccented(word))
            stems = (f"{it[:end]}*" for end in range(len(word), 0, -1) for it in spellings)
            yield from (Lemma(stem) for stem in stems if stem in places and _STEM.fullmatch(stem))

        def entry_of(word: str) -> Entry | None:
            for form, negated in forms_of(language.fold(word)):
                if form in places:
                    return _inherited(word, lexicon.rows.entry(places[form]), negated)
            return None

        return list(map(entry_of, words))


def _inherited(word: str, entry: Entry, negated: bool) -> Entry | None:
    if entry.score is None:
        return None
    if negated and entry.polarity.sign:
        entry = attrs.evolve(entry, score=-entry.score, polarity=Polarity.of_sign(-entry.score))
    return attrs.evolve(entry, word=word, via=entry.word, negated=negated)
