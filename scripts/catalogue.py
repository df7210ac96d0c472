"""Write the catalogue of built-in languages from their sources and their own word lists.

    pip install langcodes language_data
    python scripts/catalogue.py GATITOS

GATITOS is a folder of its files, `en_*.tsv`, which CONNOTE_DATA must also reach.
Words are counted by connote's own readers, so run it again when one of them changes what it keeps.
"""

import argparse
import hashlib
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import langcodes
import regex
from langcodes.data_dicts import LANGUAGE_ALPHA3, LANGUAGE_ALPHA3_BIBLIOGRAPHIC

from connote import Language, LexiconSource, data, read_recipe
from connote.characters import UNSPACED
from connote_languages.catalogue import CATALOGUE
from connote_lexicons.sources import gatitos
from connote_lexicons.sources.nltk_data import EXTENDED_OMW, OMW
from connote_lexicons.sources.omw import Omw, Wiktionary
from connote_seeders.own_words import codes_with_own_words, own_words

SOURCES: dict[str, tuple[LexiconSource, data.Resource, str]] = {
    "omw": (Omw(), OMW, "wn-data"),
    "wiktionary": (Wiktionary(), EXTENDED_OMW, "wn-wikt"),
}
MISNAMED = {("wiktionary", "als")}
"""Wikimedia's `als` is Alemannic, and ISO's is Albanian."""
GATITOS_CODES = {"ar-MA": "ary", "gom": "kok", "pa-Arab": "pnb"}
"""Any other tag starts with its language's code."""
GATITOS_LEFT_OUT = ("cpf", "es", "fr")
"""An unnamed creole, and two languages whose wordnets have those words already."""
OWN_RECIPES = ("en", "pt", "tr")
"""Their default recipes read other dictionaries, and it is those words that are counted."""
LARGE = 1000
"""A language with this many words may also be asked for by its own name for itself."""

WITHDRAWN = {"in", "iw", "ji", "jw", "mo"}
SHORT_CODES = {
    long: it for it, long in LANGUAGE_ALPHA3.items() if it.isalpha() and it not in WITHDRAWN
}
SHORT_CODES |= {"als": "sq", "arb": "ar", "cmn": "zh", "zsm": "ms", "hbs": "sh", "tgl": "tl"}
SHORT_CODES |= {"twi": "ak", "mhr": "chm", "bcl": "bik", "diq": "zza", "gom": "kok"}
NAMES = {"nb": "Norwegian Bokmål", "sh": "Serbo-Croatian", "tl": "Tagalog", "bn": "Bengali"}
NAMES |= {"ber": "Tamazight", "apd": "Sudanese Arabic"}
OTHER_NAMES = {
    "ak": "tw,Twi",
    "ary": "Darija",
    "bn": "Bangla",
    "ckb": "Sorani",
    "ny": "Chichewa",
    "or": "Oriya",
    "pcm": "Naija",
    "ca": "Valencian",
    "es": "Castilian,castellano",
    "fa": "Farsi,pes,prs,Dari",
    "gd": "Gaelic",
    "he": "iw",
    "id": "in,Bahasa Indonesia",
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
    own_words: int
    encoding: str
    spaced: bool


def write_gatitos_files(folder: Path) -> list[str]:
    """Record each file's language and checksum, and give the languages."""
    rows = []
    for path in sorted(folder.glob("en_*.tsv*")):
        tag = path.name.removeprefix("en_").partition(".")[0]
        if tag not in GATITOS_LEFT_OUT:
            code = GATITOS_CODES.get(tag, tag.partition("-")[0])
            rows.append((code, tag, hashlib.sha256(data.read_bytes(path)).hexdigest()))
    lines = map("\t".join, [("language", "tag", "sha256"), *rows])
    gatitos.FILES.write_text("\n".join(lines) + "\n", "utf-8", newline="\n")
    return [code for code, _, _ in rows]


def published(translated: list[str]) -> dict[str, dict[str, list[str]]]:
    """For each language, the codes in the names of its files, by source."""
    found: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for source, (_, resource, prefix) in SOURCES.items():
        for member in data.members(data.fetch(resource)):
            match = re.search(rf"{prefix}-([a-z]{{3}})\.tab$", member)
            if match and (source, match[1]) not in MISNAMED:
                found[SHORT_CODES.get(match[1], match[1])][source].append(match[1])
    for code in translated:
        found[code]["gatitos"] = []
    for code in codes_with_own_words():
        found.setdefault(code, {})
    return found


def name_of(code: str) -> str | None:
    """The English name, or None for a code that stands for no single language."""
    name = NAMES.get(code) or langcodes.Language.make(code).language_name()
    return None if re.search("unknown|languages|no linguistic", name, re.IGNORECASE) else name


def words_of(language: Language, sources: Iterable[str]) -> set[str]:
    readers = [SOURCES[it][0] if it in SOURCES else gatitos.Gatitos() for it in sources]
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


def lines(translated: list[str]) -> Iterator[Line]:
    pages = {user: page for page, users in CODE_PAGES.items() for user in users.split()}
    for code, files in published(translated).items():
        if not (name := name_of(code)):
            continue
        in_files = sorted({it for codes in files.values() for it in codes})
        own = {seed.word for seed in own_words(code)}
        if words := words_of(Language(code=code, name=name, aliases=tuple(in_files)), files) | own:
            script, aliases = script_of(own or words), in_files + other_names(code, len(words))
            encoding = pages.get(code) or pages.get(script, "cp1252")
            spaced = fmean(not regex.match(UNSPACED, word) for word in own or words) > 0.5
            yield Line(code, name, aliases, [*files], len(words), len(own), encoding, spaced)


def unambiguous(found: list[Line]) -> Iterator[Line]:
    """Give each name to one language: the one whose code it is, or else the largest."""
    taken = {line.code for line in found}
    for line in sorted(found, key=lambda it: (-it.size, it.code)):
        clash = line.name.lower() in taken - {line.code}
        name = f"{line.name} ({line.code})" if clash else line.name
        # An alias may equal the name: Lao's file is found by its code `lao`.
        aliases = {it.lower(): it for it in line.aliases if it != name and it.lower() not in taken}
        taken.update(aliases, [name.lower()])
        yield line._replace(name=name, aliases=list(aliases.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gatitos", metavar="GATITOS", type=Path)
    found = list(lines(write_gatitos_files(parser.parse_args().gatitos)))
    rows = ["\t".join(Line._fields)]
    for code, name, aliases, sources, size, own, encoding, spaced in unambiguous(found):
        cells = code, name, ",".join(aliases), ",".join(sources), str(size), str(own), encoding
        rows.append("\t".join([*cells, "yes" if spaced else "no"]))
    CATALOGUE.write_text("\n".join(rows) + "\n", "utf-8", newline="\n")
    print(f"{len(rows) - 1:,} languages in {CATALOGUE}")


if __name__ == "__main__":
    main()
