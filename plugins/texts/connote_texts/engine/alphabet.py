"""The kinds of each character, for the scan."""

from functools import cache

import numpy as np

from connote import Ints
from connote_texts.engine.damage import STRAY
from connote_texts.engine.kernel import characters as kinds

JOINED = (0x0E00, 0x109F), (0x1780, 0x17FF), (0x3400, 0x9FFF)
"""The first and last codes of Thai and its neighbours' scripts, and of Chinese characters."""

_LISTED = {
    kinds.OPENS: '"“«¿¡(',
    kinds.CLOSES: '.,!?…"”»)',
    kinds.COLON: ":;",
    kinds.ENDS_CLAUSE: "，。！？、；",
    kinds.UNUSUAL: "@#/*",
    kinds.MARKUP: "&<\\[★⭐",
    kinds.STRAY | kinds.ACCENTED: STRAY,
    kinds.DIGIT: "0123456789",
    kinds.IN_NUMBER: "0123456789$€£%.,+-()",
}
_KANA, _ACCENTED = (0x3041, 0x30FF), (0xC0, 0x4FF)


@cache
def kinds_of_characters(kept_marks: str, has_numbers: bool, after_rating: str) -> Ints:
    """An element for each code up to `LAST`.

    The scan parts none of `kept_marks` from a word. It tells one number from another only if the
    lexicon `has_numbers` among its words.
    """
    letters = np.arange(kinds.LAST + 1, dtype=np.uint32).view("U1")
    table = np.zeros(len(letters), np.int64)
    table[np.strings.isspace(letters)] |= kinds.SPACE
    table[np.strings.isalpha(letters)] |= kinds.LETTER
    table[np.strings.islower(letters)] |= kinds.LOWER_CASE
    for first, last in JOINED:
        table[first : last + 1] |= kinds.JOINED
    table[_ACCENTED[0] : _ACCENTED[1] + 1] |= kinds.ACCENTED
    table[_KANA[0] : _KANA[1] + 1] |= kinds.UNUSUAL
    for kind, characters in _LISTED.items():
        table[_codes(characters)] |= kind
    table[_codes(after_rating)] |= kinds.AFTER_RATING
    table[_codes(kept_marks)] &= ~(kinds.OPENS | kinds.CLOSES | kinds.COLON)
    if has_numbers:
        table &= ~kinds.IN_NUMBER
    return table


def _codes(characters: str) -> list[int]:
    return [min(ord(character), kinds.LAST) for character in characters]
