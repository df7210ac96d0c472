"""simplemma's dictionaries of inflected forms."""

from collections.abc import Mapping
from functools import cache

from connote import Language, Lemma


def listed_lemma(word: str, dictionary: str) -> str | None:
    """The lemma that a dictionary gives a folded word, if it has the word."""
    forms = _forms(dictionary)
    lemma = forms.get(word) or forms.get(word.capitalize())  # German's nouns
    return lemma and lemma.lower()


def guarded_lemma(word: str, dictionary: str, language: Language) -> Lemma | None:
    """Like `listed_lemma`, but it keeps the negation that a dictionary may take for inflection.

    Czech *nemám* is listed under *mít*, just as *mám* is.
    """
    lemma = listed_lemma(word, dictionary)
    if lemma is None:
        return None

    def is_form(rest: str) -> bool:
        return rest[:3] == lemma[:3] or listed_lemma(rest, dictionary) == lemma

    lost_prefix = any(
        word.startswith(it) and not lemma.startswith(it) and is_form(word.removeprefix(it))
        for it in language.negating_prefixes
    )
    lost_suffix = word.startswith(lemma) and any(
        it in word[len(lemma) :] and it not in lemma for it in language.negating_suffixes
    )
    return Lemma(lemma, lost_prefix != lost_suffix and word not in language.function_words)


@cache
def _forms(dictionary: str) -> Mapping[str, str]:
    if not dictionary:
        return {}
    # Left packed, a dictionary loads in two thirds of the time and takes a tenth of the memory.
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY, dictionary_factory

    supported = dictionary in dictionary_factory.SUPPORTED_LANGUAGES
    return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(dictionary) if supported else {}
