"""From the spelling of 1913 to today's, where a rule needs no list of exceptions.

Letters that went in some words and stayed in others are left: *somno* and *amnésia*, *acção* and
*ficção*.
"""

import re
from functools import lru_cache

_CONSONANT = "[bcçdfghjlmnpqrstvxz]"
_UNACCENTED = str.maketrans("áâàéêèíìóôòúùü", "aaaeeeiiooouuu")
_LETTERS = {
    "ph": "f",  # pharol
    "(?<=[tr])h|(?<=c)h(?=[lr])": "",  # theatro, rhetórica, chrónica
    "(?:(?<=^des)|(?<=^ex)|(?<=[aeiou]))h(?=[aeiouáéíóúâêô])": "",  # deshonesto, prohibir
    "y": "i",  # mysterioso
    "ý": "í",
    r"([bdfglmnpt])\1": r"\1",  # belleza; rr and ss stay
    "cc(?![eiéíê])": "c",  # accusar, but faccioso
    "^sc(?=[eiéíê])": "c",  # sciência
    "aes$": "ais",  # animaes
}
_NEEDLESS_ACCENT = re.compile(
    rf"""
      [êôéó] (?= (?: {_CONSONANT}*[aeo] | {_CONSONANT}*[gq]ue ) s? \b )   # zêlo, fórma, pessôa
    | (?<!\bp) [êôéó] (?= r\b )                                         # dôr, but pôr
    | [áâéêíóôú] (?= \w*mente\b )                                       # fácilmente
    | [àèìòùü]
    """,
    re.VERBOSE,
)


@lru_cache(1 << 16)
def modernised(word: str) -> str:
    """A word in lower case, as it is spelled now.

    >>> [modernised(it) for it in ("belleza", "insupportável", "zêlo", "terra")]
    ['beleza', 'insuportável', 'zelo', 'terra']
    """
    for old, new in _LETTERS.items():
        word = re.sub(old, new, word)
    return _NEEDLESS_ACCENT.sub(lambda accent: accent[0].translate(_UNACCENTED), word)
