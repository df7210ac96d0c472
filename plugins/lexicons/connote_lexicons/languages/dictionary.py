"""simplemma's dictionaries of inflected forms."""

from collections.abc import Mapping
from functools import cache
from os.path import commonprefix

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
    lost_prefix = any(
        listed_lemma(word.removeprefix(prefix), dictionary) == lemma
        for prefix in language.negating_prefixes
        if word.startswith(prefix) and not lemma.startswith(prefix)
    )
    ending = word.removeprefix(commonprefix([word, lemma]))  # noqa: RUF071
    lost_suffix = ending != word and any(
        suffix in ending and suffix not in lemma for suffix in language.negating_suffixes
    )
    return Lemma(lemma, lost_prefix != lost_suffix)


@cache
def _forms(dictionary: str) -> Mapping[str, str]:
    if not dictionary:
        return {}
    # Left packed, a dictionary loads in two thirds of the time and takes a tenth of the memory.
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY, dictionary_factory

    supported = dictionary in dictionary_factory.SUPPORTED_LANGUAGES
    return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(dictionary) if supported else {}
