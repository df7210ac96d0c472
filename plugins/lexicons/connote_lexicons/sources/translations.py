"""From pairs of cells, English and another language's, to a network of translations."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from connote import Language, Network, NetworkBuilder, language_of

LONGEST_PHRASE = 4
"""In words. Anything longer is a sentence or a definition."""

_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|（[^（）]*）")
_BETWEEN_FORMS = re.compile(r"[,;/|،؛、，；\n]")
_INFINITIVE_OR_ARTICLE = re.compile(r"^(to be|to|an?|the) (?=\w)")


def network_of(source: str, language: Language, pairs: Iterable[tuple[str, str]]) -> Network:
    """Each form in a pair's second cell translates each in its first, which is English."""
    builder, english = NetworkBuilder(source, language.code), language_of("en")
    pairs, headwords = list(pairs), dict[str, None]()
    # Where most cells start with a capital, it is a habit of typing and marks no name.
    marks_names = sum(cell[:1].isupper() for cell, _ in pairs) < len(pairs) / 2
    for english_cell, own_cell in pairs:
        meanings = forms_in(english_cell)
        own = forms_in(own_cell)
        if " " in english_cell.strip() and len(meanings) == 1 and "," in own_cell:
            own = forms_in(own_cell.replace(",", " "))  # *yes, dear* is one phrase
        for meaning in meanings:
            if not (marks_names and meaning.istitle() and " " not in meaning):
                meaning = _INFINITIVE_OR_ARTICLE.sub("", meaning.lower())
            headwords[meaning] = None
            for form in own:
                word = builder.word(form if meaning[0].isupper() else _lowered(form, language))
                builder.relate_words(word, "translation", builder.word(meaning, "en"))
    for headword in headwords if language.code != "en" else ():
        for relation, base in _bases(headword, english):
            builder.relate_words(builder.word(headword, "en"), relation, builder.word(base, "en"))
    return builder.build()


def forms_in(cell: str) -> list[str]:
    """The words and short phrases of a cell, without notes or the punctuation around them.

    >>> forms_in("efreye (verb)"), forms_in("mbote!, mbote mingi / yo")
    (['efreye'], ['mbote', 'mbote mingi', 'yo'])
    """
    pieces = _BETWEEN_FORMS.split(_NOTE.sub("", cell.replace("’", "'")))
    forms = (_trimmed(" ".join(piece.split())) for piece in pieces)
    return [it for it in forms if any(map(str.isalpha, it)) and it.count(" ") < LONGEST_PHRASE]


def _trimmed(form: str) -> str:
    """An apostrophe stays, since many alphabets have it as a letter."""
    marks = (it for it in form if unicodedata.category(it)[0] in "PZ" and it != "'")
    return form.strip("".join(marks) + "\u200e\u200f")


def _lowered(form: str, language: Language) -> str:
    return language.fold(form) if form != form.lower() else form


def _bases(headword: str, english: Language) -> Iterator[tuple[str, str]]:
    """What ties an inflected form or a phrase, which the wordnet may lack, to words that it has."""
    parts, lemma_of = headword.split(), english.listed_lemma
    content = [it for it in parts if it not in english.function_words]
    denied = not english.negators.isdisjoint(parts)
    if denied and len(content) > 1:
        return
    for word in content:
        if len(parts) > 1:
            yield "antonym" if denied else "form_of", word
        if (lemma := lemma_of(word)) and lemma != word and not denied:
            yield "form_of", lemma
