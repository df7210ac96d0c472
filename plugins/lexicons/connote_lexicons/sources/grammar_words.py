"""The English words whose translations give a language its grammar."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from connote import Language, language_of
from connote_lexicons.sources.translations import forms_in


class GrammarWord(NamedTuple):
    word_class: str
    """The class that its translations join, as the rules for texts name it."""
    meaning: str


GRAMMAR_WORDS = {
    "not": GrammarWord("negators", "not good: only if it stands BEFORE the word that it denies"),
    "not (after the word)": GrammarWord(
        "trailing_negators", "not good: only if it stands AFTER the word that it denies"
    ),
    "don't": GrammarWord("negators", "I don't like it; don't go: if it stands before the verb"),
    "never": GrammarWord("negators", "never happy: if it stands before the word that it denies"),
    "without": GrammarWord("negators", "without fear: if it stands before the word that it denies"),
    "cannot": GrammarWord("negators", "I cannot recommend it: if it stands before the verb"),
    "not yet": GrammarWord("negators", "not yet ready: if it stands before the word it denies"),
    "very": GrammarWord("intensifiers", "very good"),
    "extremely": GrammarWord("intensifiers", "extremely good"),
    "really": GrammarWord("intensifiers", "really good"),
    "completely": GrammarWord("intensifiers", "completely wrong"),
    "slightly": GrammarWord("diminishers", "slightly better, a bit dirty"),
    "somewhat": GrammarWord("diminishers", "somewhat slow, rather slow"),
    "too much": GrammarWord("excess", "more than is good: too salty, too long"),
    "but": GrammarWord("contrasts", "small but good"),
    "however": GrammarWord("contrasts", "It is small. However, it is good"),
    "although": GrammarWord("concessions", "although it is small, it is good"),
    "if": GrammarWord("conditions", "if it is good, I will buy it"),
    "because": GrammarWord("clause_openers", "I left because it was late"),
    "and": GrammarWord("conjunctions", "good and cheap"),
    "or": GrammarWord("conjunctions", "good or bad"),
    "this": GrammarWord("function_words", "this house"),
    "I": GrammarWord("function_words", "the person who is speaking"),
    "we": GrammarWord("function_words", "I and others"),
    "they": GrammarWord("function_words", "those people"),
    "in": GrammarWord("function_words", "in the house"),
    "with": GrammarWord("function_words", "with a friend"),
    "from": GrammarWord("function_words", "from the town"),
}
_CLASS_OF = {english.lower(): word.word_class for english, word in GRAMMAR_WORDS.items()}
_FEWEST_DENIALS, _SHARE_OF_DENIALS = 3, 0.25
"""A negator is in this many of the translations of denials, and in this share of them."""


def grammar_in(pairs: Iterable[tuple[str, str]], language: Language) -> dict[str, list[str]]:
    """The translations of those words by class, from pairs of an English cell and another.

    >>> grammar_in([("But", "ama, fakat"), ("good", "iyi")], Language(code="tr", name="Turkish"))
    {'contrasts': ['ama', 'fakat']}
    """
    classes = defaultdict[str, set[str]](set)
    cells = [(en.lower().replace("’", "'"), own) for en, own in pairs]
    for english, own in cells:
        if word_class := _CLASS_OF.get(english):
            classes[word_class].update(map(language.fold, forms_in(own)))
    for word_class, word in _shared_by_denials(cells, language):
        if word not in classes["function_words"] | classes["trailing_negators"]:
            classes[word_class].add(word)
    return {name: sorted(words) for name, words in sorted(classes.items()) if words}


def _shared_by_denials(
    pairs: list[tuple[str, str]], language: Language
) -> Iterator[tuple[str, str]]:
    """The word that *never*, *can't* and *not bad* share, which may not be the one for *not*."""
    negators = language_of("en").negators
    denials = [
        language.fold(form).split()
        for english, own in pairs
        if not negators.isdisjoint(english.split()[:1])  # not *I don't*, which would bring in *I*
        for form in forms_in(own)
    ]
    counts = Counter(word for words in denials for word in dict.fromkeys(words))
    for word, count in counts.most_common(1):
        if count >= max(_FEWEST_DENIALS, _SHARE_OF_DENIALS * len(denials)):
            phrases = [words for words in denials if word in words and len(words) > 1]
            is_trailing = sum(words[-1] == word for words in phrases) > len(phrases) / 2
            yield "trailing_negators" if is_trailing else "negators", word
