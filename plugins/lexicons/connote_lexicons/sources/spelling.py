"""From a word as a dictionary prints it, with stress, length and vowels marked, to that in text."""

import unicodedata
from functools import cache

import regex

_GRAVE, _ACUTE, _CIRCUMFLEX, _TILDE, _MACRON, _BREVE = "\u0300\u0301\u0302\u0303\u0304\u0306"
_DOT_ABOVE, _DIAERESIS, _DOT_BELOW, _TIE = "\u0307\u0308\u0323\u0361"
_TONES = f"{_GRAVE}{_ACUTE}{_MACRON}\u030f\u0311"

_STRESS = f"(?<=[аеёиоуыэюяієъѣѵәөү]\\p{{M}}?)[{_GRAVE}{_ACUTE}]"
"""On a Cyrillic vowel. With the same acute, ѓ and ќ are letters."""
_ARABIC_VOWELS = "[\u064b-\u0652\u0670]"
_MARKS = {
    "sh hr": f"(?<=[aeiourаеиоур]\\p{{M}}?)[{_TONES}{_TILDE}]",
    "sl": f"(?<=[aeiour]\\p{{M}}?)[{_TONES}{_CIRCUMFLEX}{_DOT_BELOW}]",
    "bg": f"(?!(?<=\\bи){_GRAVE}\\b){_STRESS}",  # ѝ is a word
    "mk": f"(?!{_GRAVE}){_STRESS}",  # and so are сѐ and нѐ
    "lt": f"(?<=i){_DOT_ABOVE}|[{_GRAVE}{_ACUTE}{_TILDE}]",
    "la": f"[{_MACRON}{_BREVE}{_DIAERESIS}{_TIE}]",
    "grc": f"[{_MACRON}{_BREVE}]",
    "ang enm": f"[{_MACRON}{_ACUTE}{_DOT_ABOVE}]",
    "goh gmh gml osx odt dum ofs": f"[{_MACRON}{_CIRCUMFLEX}{_DIAERESIS}]",
    "tl ceb ilo hil bcl war pag pam": f"[{_GRAVE}{_ACUTE}{_CIRCUMFLEX}]",
    "ha": f"[{_GRAVE}{_ACUTE}{_CIRCUMFLEX}{_TILDE}{_MACRON}]",
    "he": "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7]",
    "ks": "(?!)",  # Kashmiri writes its vowels
}
"""The marks that text leaves out, by language. In any other: Cyrillic stress and Arabic vowels."""


def as_in_text(word: str, language: str) -> str:
    """The word without the marks that only dictionaries give it. Its own accents stay.

    >>> as_in_text("хоро́ший", "ru"), as_in_text("srȅća", "sh")
    ('хороший', 'sreća')
    >>> as_in_text("mālus", "la"), as_in_text("māja", "lv")
    ('malus', 'māja')
    """
    if word.isascii():
        return word
    bare = _marks(language).sub("", unicodedata.normalize("NFD", word))
    return unicodedata.normalize("NFC", bare)


@cache
def _marks(language: str) -> regex.Pattern[str]:
    own = (marks for codes, marks in _MARKS.items() if language in codes.split())
    return regex.compile(next(own, f"{_STRESS}|{_ARABIC_VOWELS}"), regex.IGNORECASE)
