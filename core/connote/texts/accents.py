"""Words as they are typed on a keyboard that lacks their letters."""

import re
import unicodedata


def unaccented(word: str) -> str:
    """The word without the accents of its Latin, Greek and Cyrillic letters.

    >>> unaccented("hayal kırıklığı")
    'hayal kirikligi'
    """
    if word.isascii():
        return word
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word)).replace("ı", "i")
