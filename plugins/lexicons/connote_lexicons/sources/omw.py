"""The tab files of the Open Multilingual Wordnet: other languages' words on WordNet 3.0."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar

import attrs
import tomli

from connote import ConnoteError, Language, Network, NetworkBuilder, Work, data, language_of
from connote.tables import malformed, read_lines
from connote_lexicons.sources.lines import with_words
from connote_lexicons.sources.nltk_data import EXTENDED_OMW, OMW

_OFFSET = re.compile(r"\d{8}-[nvasr]")
_VOWEL_MARKS = re.compile("[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]")
"""Hebrew's and Arabic's, which running text leaves out."""
_GAPS = ("GAP!", "PSEUDOGAP!")
_CITATIONS = Path(__file__).with_name("omw_citations.toml")


@attrs.frozen
class Omw:
    """A language's wordnets in the Open Multilingual Wordnet, or a file in their format."""

    name: ClassVar[str] = "omw"
    language: Language | None = None
    """By default, the recipe's."""
    path: Path | None = None
    """A tab file to read in place of the published ones."""

    @classmethod
    def claims(cls, path: Path, head: bytes) -> bool:
        return bool(re.search(rb"\d{8}-[nvasr]\t(\w+:)?lemma\t", head.replace(b"\0", b"")))

    def resources(self, language: Language) -> list[data.Resource]:
        return [] if self.path else [OMW]

    def credits(self, language: Language) -> Iterator[Work]:
        language, citations = self.language or language, tomli.loads(_CITATIONS.read_text("utf-8"))
        for member in () if self.path else _members(OMW, "wn-data-", language):
            with data.open_binary(data.fetch(OMW), member) as file:
                name, *_, licence = file.readline().decode().strip("# \r\n").split("\t")
            folder, filename = ["", *member.split("/")][-2:]
            citation = citations.get(f"{folder}/{filename}") or citations.get(folder, "")
            yield Work(f"{' '.join(name.split())}, for {language.name}", licence, citation)

    def read(self, language: Language) -> Network:
        if self.path:
            lines = read_lines(self.path, encoding=language.encoding)
            stated = re.match(r"#[^\t]*\t([a-z]{2,3}(-\w+)*)(\t|$)", lines[0])
            language = self.language or (language_of(stated[1]) if stated else language)
            builder = NetworkBuilder(self.name, language.code)
            if foreign := _read(builder, lines, self.path):
                builder.notes.append(f"{self.path.name}: left out rows of {', '.join(foreign)}.")
            return with_words(builder.build(), self.path)
        language = self.language or language
        builder = NetworkBuilder(self.name, language.code)
        for member in _members(OMW, "wn-data-", language):
            _read(builder, read_lines(data.fetch(OMW), member), member)
        return builder.build()


@attrs.frozen
class Wiktionary:
    """The words that Bond and Foster linked from Wiktionary to WordNet's concepts."""

    name: ClassVar[str] = "wiktionary"
    language: Language | None = None
    """By default, the recipe's."""

    def resources(self, language: Language) -> list[data.Resource]:
        return [EXTENDED_OMW]

    def read(self, language: Language) -> Network:
        language = self.language or language
        builder = NetworkBuilder(self.name, language.code)
        for member in _members(EXTENDED_OMW, "wn-wikt-", language):
            _read(builder, read_lines(data.fetch(EXTENDED_OMW), member), member)
        return builder.build()


def _members(resource: data.Resource, prefix: str, language: Language) -> list[str]:
    """A language's files. Folders are projects and not languages, and Italian has two."""
    names = tuple(f"{prefix}{code}.tab" for code in (language.code, *language.aliases))
    members = [member for member in data.members(data.fetch(resource)) if member.endswith(names)]
    if not members:
        raise ConnoteError(f"{resource.name} has no file for {language.name}.")
    return members


def _read(builder: NetworkBuilder, lines: list[str], where: object) -> list[str]:
    """Add a file's words and glosses. Gives the types of the lemmas that are another language's."""
    rows = []
    for number, line in enumerate(lines, 1):
        cells = line.strip().split("\t")
        if len(cells) >= 3 and _OFFSET.fullmatch(cells[0]):
            rows.append(cells)
        # Published files have rows whose word is blank.
        elif cells[0][:1] not in ("", "#") and not (cells[1:] and _OFFSET.fullmatch(cells[0])):
            raise malformed(where, number, line, "an offset such as 01123148-a, a type and a word")
    # Some files mix in another language's rows, and some mislabel their own. The majority is right.
    types = Counter(cells[1] for cells in rows if cells[1].endswith("lemma"))
    own = types.most_common(1)[0][0].removesuffix("lemma") if types else ""
    lemma_types, gloss_type = {"lemma", f"{own}lemma"}, f"{own}def"
    for offset, kind, *_, text in rows:
        pos = offset[-1].replace("s", "a")
        if kind in lemma_types:
            concept = builder.concept(f"pwn30:{offset[:8]}-{pos}", pos)
            for spelling in _spellings(text):
                builder.sense(builder.word(spelling), concept)
        elif kind == gloss_type or (not own and kind.endswith("def")):
            builder.gloss(builder.concept(f"pwn30:{offset[:8]}-{pos}", pos), text.strip())
    return sorted(set(types) - lemma_types)


def _spellings(lemma: str) -> list[str]:
    """What a lemma looks like in running text.

    >>> _spellings("美丽+的"), _spellings("a_lot"), _spellings("GAP!"), _spellings("C++")
    (['美丽的', '美丽'], ['a lot'], [], ['C++'])
    """
    lemma = lemma.replace("_", " ").strip()
    if lemma.isascii():
        return [] if not lemma or lemma in _GAPS else [lemma]
    lemma = _VOWEL_MARKS.sub("", lemma).lstrip("!")
    stem, plus, suffix = lemma.partition("+")
    if plus and stem and suffix and not suffix[0].isascii():
        return [lemma.replace("+", ""), stem]
    return [lemma] if lemma else []
