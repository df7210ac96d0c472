"""Finding the words that someone typed without their accents or special letters."""

import re
import unicodedata
from weakref import WeakKeyDictionary

from connote import Lexicon, Rows

_ACCENTS = re.compile("[\u0300-\u036f\u0653-\u0655]")
"""Those of Latin, Greek and Cyrillic letters, and Arabic's hamza."""
_STAND_INS = {"ı": "i", "ə": "e", "ł": "l", "đ": "d", "ø": "o", "ß": "ss", "æ": "ae", "œ": "oe"}

_indexes: WeakKeyDictionary[Rows, dict[str, list[str]]] = WeakKeyDictionary()


def accented_places(typed: str, lexicon: Lexicon) -> list[int]:
    """The known words of which a folded word is what is left when some accents are dropped.

    It only ever adds accents: *oldu* may be *öldü*, but *öldü* is never *oldu*.
    """
    bare = _plain(typed)
    words = _index(lexicon).get(bare, ())
    places = (lexicon.folded_places[it] for it in words if typed == bare or _adds_to(typed, it))
    return [place for place in places if lexicon.rows.basis[place]]


def _adds_to(typed: str, word: str) -> bool:
    pairs = zip(typed, word, strict=False)
    return len(typed) == len(word) and all(ours in (its, _plain(its)) for ours, its in pairs)


def _plain(text: str) -> str:
    if text.isascii():
        return text
    text = _ACCENTS.sub("", unicodedata.normalize("NFD", text))
    for letter, stand_in in _STAND_INS.items():
        text = text.replace(letter, stand_in)
    return unicodedata.normalize("NFC", text)


def _index(lexicon: Lexicon) -> dict[str, list[str]]:
    """The accented words by their plain spellings. It is made once for a lexicon."""
    if (index := _indexes.get(lexicon.rows)) is None:
        index = _indexes[lexicon.rows] = {}
        words = [it for it in lexicon.folded_places if not it.isascii() and "\n" not in it]
        for word, bare in zip(words, _plain("\n".join(words)).split("\n"), strict=False):
            if word != bare:
                index.setdefault(bare, []).append(word)
    return index
