"""Find the names in a corpus by their capitals: Kowalczyk, KOWALCZYK, NHS and eBay."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from connote import Flags, Lexicon
from connote_texts.adapting.copies import without_links
from connote_texts.adapting.corpus import Corpus

_OF_ALL_USES = 0.8
"""A word is a name if this share of its uses have a capital."""
_INSIDE_SENTENCES = 1 / 3
"""So it is if this share have one where no sentence starts, though others type it carelessly."""
_FEWEST_CAPITALS = 2
_WORD = re.compile(r"\w+")
_OPENING = re.compile(r"(?:^|[^\w ,#'’(-])\W*(\w+)")
"""The first word of a text, or one after a full stop, a colon, an emoji or the like."""


def are_names(lexicon: Lexicon, texts: Sequence[str], corpus: Corpus) -> Flags:
    """Whether each word of the corpus is a name, by the lexicon's spelling or by the texts'."""
    fold, (uses, openings) = lexicon.language.fold, _spellings(texts)
    is_name = _mostly(_names(uses, openings, fold, _has_capital), corpus)
    for place, word in enumerate(corpus.words):
        listed = lexicon.folded_places.get(fold(word.form))
        if listed is not None and _has_capital(lexicon.rows.words[listed]):
            is_name[place] = True
    if "nouns" in lexicon.language.word_classes.get("capitals", ()):
        # In German any noun starts with a capital, so only a later one marks a known word.
        is_acronym = _mostly(_names(uses, openings, fold, _has_later_capital), corpus)
        is_name &= is_acronym | corpus.is_new
    return is_name


def _has_capital(word: str) -> bool:
    return word != word.lower()


def _has_later_capital(word: str) -> bool:
    return _has_capital(word[1:])


def _spellings(texts: Sequence[str]) -> tuple[Counter[str], Counter[str]]:
    """How often each spelling is used, and how often it opens a sentence."""
    if 2 * sum(map(str.isupper, texts)) > len(texts):  # Capitals mark nothing in such texts.
        texts = [text for text in texts if not text.isupper()]
    chunks, openings, uses = Counter[str](), Counter[str](), Counter[str]()
    for text in map(without_links, texts):
        chunks.update(text.split())
        openings.update(_OPENING.findall(text))
    for chunk, count in chunks.items():
        for word in _WORD.findall(chunk):
            uses[word] += count
    return uses, openings


def _names(
    uses: Counter[str],
    openings: Counter[str],
    fold: Callable[[str], str],
    is_marked: Callable[[str], bool],
) -> set[str]:
    """The words, folded, that are spelled with the mark of a name often enough."""

    def marked(counts: Iterable[tuple[str, int]], share: float) -> set[str]:
        every, with_mark = Counter[str](), Counter[str]()
        for spelling, count in counts:
            every[fold(spelling)] += count
            if is_marked(spelling):
                with_mark[fold(spelling)] += count
        return {
            word
            for word, count in with_mark.items()
            if count >= max(share * every[word], _FEWEST_CAPITALS)
        }

    return marked(uses.items(), _OF_ALL_USES) | marked((uses - openings).items(), _INSIDE_SENTENCES)


def _mostly(names: set[str], corpus: Corpus) -> Flags:
    """Whether at least half of each word's uses, in all its forms, are of these names."""
    votes = np.zeros(len(corpus.words))
    for (place, spelling), count in corpus.spellings.items():
        votes[place] += -count if names.isdisjoint(_WORD.findall(spelling)) else count
    return votes >= 0
