"""Write the catalogue of built-in languages from the files of the Open Multilingual Wordnet.

    pip install langcodes language_data
    python scripts/catalogue.py

Words are counted by connote's own readers, so run it again when one of them changes what it keeps.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import langcodes
from langcodes.data_dicts import LANGUAGE_ALPHA3, LANGUAGE_ALPHA3_BIBLIOGRAPHIC

from connote import Language, LexiconSource, data, read_recipe
from connote_lexicons.languages import CATALOGUE
from connote_lexicons.readers.nltk_data import EXTENDED_OMW, OMW
from connote_lexicons.readers.omw import Omw, Wiktionary

SOURCES: dict[str, tuple[LexiconSource, data.Resource, str]] = {
    "omw": (Omw(), OMW, "wn-data"),
    "wiktionary": (Wiktionary(), EXTENDED_OMW, "wn-wikt"),
}
MISNAMED = {("wiktionary", "als")}
"""Wikimedia's `als` is Alemannic, and ISO's is Albanian."""
OWN_RECIPES = ("en", "pt", "tr")
"""Their default recipes read other dictionaries, and it is those words that are counted."""
LARGE = 1000
"""A language with this many words may also be asked for by its own name for itself."""

WITHDRAWN = {"in", "iw", "ji", "jw", "mo"}
SHORT_CODES = {
    long: it for it, long in LANGUAGE_ALPHA3.items() if it.isalpha() and it not in WITHDRAWN
}
SHORT_CODES |= {"als": "sq", "arb": "ar", "cmn": "zh", "zsm": "ms", "hbs": "sh", "tgl": "tl"}
NAMES = {"nb": "Norwegian Bokmål", "sh": "Serbo-Croatian", "tl": "Tagalog", "bn": "Bengali"}
OTHER_NAMES = {
    "bn": "Bangla",
    "ca": "Valencian",
    "es": "Castilian,castellano",
    "fa": "Farsi,pes",
    "gd": "Gaelic",
    "he": "iw",
    "id": "Bahasa Indonesia",
    "ky": "Kirghiz",
    "ms": "Bahasa Melayu,Malaysian",
    "nb": "no,nor,Norwegian,norsk,Bokmål,Bokmal",
    "nl": "Flemish",
    "nn": "Nynorsk",
    "ro": "Moldovan",
    "sh": "sr,srp,Serbian,srpski,bs,bos,Bosnian",
    "sl": "Slovene",
    "sw": "swh",
    "tl": "fil,Filipino",
    "zh": "Mandarin,汉语",
}

UNSPACED = {"CJK", "HIRAGANA", "KATAKANA", "KHMER", "LAO", "MYANMAR", "THAI", "TIBETAN"}
CODE_PAGES = {
    "cp874": "THAI",
    "cp932": "ja HIRAGANA KATAKANA",
    "cp949": "HANGUL",
    "cp950": "yue nan",
    "cp1250": "cs dsb hr hsb hu pl ro sh sk sl sq tk",
    "cp1251": "CYRILLIC",
    "cp1253": "GREEK",
    "cp1254": "az crh tr uz",
    "cp1255": "HEBREW",
    "cp1256": "ARABIC",
    "cp1257": "et lt ltg lv",
    "cp1258": "vi",
    "gb18030": "CJK",
}
"""Windows' code pages, with the languages and scripts that use them. The rest use cp1252."""


class Line(NamedTuple):
    code: str
    name: str
    aliases: list[str]
    sources: list[str]
    size: int
    encoding: str
    spaced: bool


def published() -> dict[str, dict[str, list[str]]]:
    """For each language, the codes in the names of its files, by source."""
    found: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for source, (_, resource, prefix) in SOURCES.items():
        for member in data.members(data.fetch(resource)):
            match = re.search(rf"{prefix}-([a-z]{{3}})\.tab$", member)
            if match and (source, match[1]) not in MISNAMED:
                found[SHORT_CODES.get(match[1], match[1])][source].append(match[1])
    return found


def name_of(code: str) -> str | None:
    """The English name, or None for a code that stands for no single language."""
    name = NAMES.get(code) or langcodes.Language.make(code).language_name()
    return None if re.search("unknown|languages|no linguistic", name, re.IGNORECASE) else name


def words_of(language: Language, sources: Iterable[str]) -> set[str]:
    readers = [SOURCES[source][0] for source in sources]
    if language.code in OWN_RECIPES:
        readers = list(read_recipe(language.code).lexicons)
    return {word for it in readers for word in it.read(language).vocabulary(language.code)}


def script_of(words: Iterable[str]) -> str:
    """The script in which most of the words start, as Unicode's names of letters have it."""
    scripts = Counter(unicodedata.name(word[0], "?").split()[0] for word in sorted(words))
    return scripts.most_common(1)[0][0]


def other_names(code: str, size: int) -> list[str]:
    names = [LANGUAGE_ALPHA3.get(code), LANGUAGE_ALPHA3_BIBLIOGRAPHIC.get(code)]
    if size >= LARGE and code not in ("sh", "tl"):  # langcodes takes these two for sr and fil
        names.append(langcodes.Language.make(code).autonym().partition(" (")[0])
    return list(filter(None, names + OTHER_NAMES.get(code, "").split(",")))


def lines() -> Iterator[Line]:
    pages = {user: page for page, users in CODE_PAGES.items() for user in users.split()}
    for code, files in published().items():
        if not (name := name_of(code)):
            continue
        in_files = sorted({it for codes in files.values() for it in codes})
        if words := words_of(Language(code=code, name=name, aliases=tuple(in_files)), files):
            script, aliases = script_of(words), in_files + other_names(code, len(words))
            encoding = pages.get(code) or pages.get(script, "cp1252")
            yield Line(code, name, aliases, [*files], len(words), encoding, script not in UNSPACED)


def unambiguous(found: list[Line]) -> Iterator[Line]:
    """Give each name to one language: the one whose code it is, or else the largest."""
    taken = {line.code for line in found}
    for line in sorted(found, key=lambda it: (-it.size, it.code)):
        clash = line.name.lower() in taken - {line.code}
        name = f"{line.name} ({line.code})" if clash else line.name
        taken.add(name.lower())
        aliases = {alias.lower(): alias for alias in line.aliases if alias.lower() not in taken}
        taken.update(aliases)
        yield line._replace(name=name, aliases=list(aliases.values()))


def main() -> None:
    rows = ["\t".join(Line._fields)]
    for code, name, aliases, sources, size, encoding, spaced in unambiguous(list(lines())):
        lists = ",".join(aliases), ",".join(sources)
        rows.append("\t".join([code, name, *lists, str(size), encoding, "yes" if spaced else "no"]))
    CATALOGUE.write_text("\n".join(rows) + "\n", "utf-8", newline="\n")
    print(f"{len(rows) - 1:,} languages in {CATALOGUE}")


if __name__ == "__main__":
    main()
