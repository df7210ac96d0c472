"""A file of words for each sign, as Hu and Liu's `positive-words.txt`."""

import re
from pathlib import Path

from connote import Language, Polarity
from connote.tables import Dictionary, is_value
from connote_formats.dictionaries.categories import of_categories, sign_of_file


def read(lines: list[str], path: Path, language: Language, _scale: object) -> Dictionary | None:
    """None unless the file's name gives the sign, and its lines have nothing but entries."""
    if not (sign := sign_of_file(path)):
        return None
    entries = [line.strip() for line in lines if line.strip() and not line.startswith((";", "# "))]
    tabular = sum(bool(re.search(r"[\t,;|]", it)) or is_value(it.split()[-1]) for it in entries)
    if tabular > len(entries) / 2:
        return None
    has_header = [entry.lower() for entry in entries[:1]] in (["word"], ["words"])
    return of_categories({Polarity.of_sign(sign).value: entries[has_header:]}, language)
