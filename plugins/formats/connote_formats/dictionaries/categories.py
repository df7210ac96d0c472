"""From categories of entries to a dictionary, whose positive and negative ones give its scores."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from unicodedata import normalize

from connote import Language, Polarity
from connote.tables import Dictionary

_POLAR_NAME = r"(?i:{0}[ia]ti[vf][eoa]?s?(\W?(words|emotions?))?|{0}emo|([eé]mo|tone)_?{0})|{0}"
_POLAR_NAMES = {1: _POLAR_NAME.format("pos"), -1: _POLAR_NAME.format("n[eé]g")}
"""A bare `pos` is in lower case, since the General Inquirer's `POS` means position."""
_OTHER_WILDCARD = re.compile(r"^\*\w|\w\?\w")

_log = logging.getLogger("connote.dictionaries")


def sign_of(name: str) -> int:
    """1 or -1 for a category such as `posemo`, or one inside it: `tone.negative.anger`. Else 0."""
    for part in reversed(name.split(".")):
        for sign, pattern in _POLAR_NAMES.items():
            if re.fullmatch(pattern, part):
                return sign
    return 0


def sign_of_file(path: Path) -> int:
    """1 or -1 for one half of a pair, which says so in its name: `negative-words.txt`. Else 0."""
    words = re.findall(r"[A-Z]?[^\W\d_A-Z]+|[A-Z]+", path.name)
    is_short = len(path.stem) == 3  # in a longer name, `pos` may be the part of speech
    return sum({sign_of(word) for word in words if len(word) > 3 or is_short})


def of_categories(
    categories: Mapping[str, Iterable[str]], language: Language, exclusive: bool = False
) -> Dictionary:
    """An entry is neutral outside the polar categories, and ambiguous in those of both signs."""
    folded = {
        name: tuple(dict.fromkeys(_folded(entry, language) for entry in entries if entry.strip()))
        for name, entries in categories.items()
    }
    signs: dict[str, set[int]] = {}
    for name, entries in folded.items():
        sign = {sign_of(name)} - {0}
        for entry in entries:
            signs.setdefault(_without_brackets(entry), set()).update(sign)
    if odd := [entry for entry in signs if _OTHER_WILDCARD.search(entry)]:
        _log.warning(
            f"Only a * that ends a word is a wildcard, so {len(odd):,} entries such as"
            f" '{odd[0][:40]}' match just as they are spelled."
        )
    if not exclusive and any(signs.values()):  # then no neutral entry may hide a polar one
        stems = tuple(entry[:-1] for entry in signs if signs[entry] and entry.endswith("*"))
        signs = {
            entry: found
            for entry, found in signs.items()
            if found or not (" " in entry or entry.startswith(stems))
        }
    for entry in [entry for entry in signs if "*" in entry]:
        for form, found in _findable(entry, signs, language):
            signs.setdefault(form, found)
    answers: dict[str, tuple[str, float]] = {
        entry: (Polarity.AMBIGUOUS if len(found) > 1 else Polarity.of_sign(sum(found)), sum(found))
        for entry, found in signs.items()
    }
    return Dictionary(answers, language, categories=folded, exclusive=exclusive)


def _findable(
    entry: str, signs: dict[str, set[int]], language: Language
) -> Iterator[tuple[str, set[int]]]:
    """The further rows by which the rules find a stem that isn't a word between spaces.

    They find a phrase by its words, or by the entries that answer for them.
    """
    phrase = entry.replace("-", " ")
    if not language.spaced:
        yield entry.replace("*", ""), signs[entry]
    elif " " in phrase and signs[entry]:
        yield from ((phrase, signs[entry]), (phrase.replace("*", ""), signs[entry]))
        for stem in (word for word in phrase.split() if word.endswith("*")):
            if not any(f"{stem[:end]}*" in signs for end in range(len(stem))):
                yield stem, set()


def _folded(entry: str, language: Language) -> str:
    return " ".join(language.fold(normalize("NFC", entry)).split())


def _without_brackets(entry: str) -> str:
    """`(i) like` as the phrase that a text has."""
    return re.sub(r"\((\w[^()]*)\)", r"\1", entry) if " " in entry else entry
