"""The tab files of the Open Multilingual Wordnet: other languages' words on WordNet 3.0."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar

import attrs

from connote import ConnoteError, Language, Network, NetworkBuilder, data, language_of
from connote_lexicons.readers.lines import malformed, read_lines
from connote_lexicons.readers.nltk_data import EXTENDED_OMW, OMW

_OFFSET = re.compile(r"\d{8}-[nvasr]")
_VOWEL_MARKS = re.compile("[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]")
"""Hebrew's and Arabic's, which running text leaves out."""
_GAPS = ("GAP!", "PSEUDOGAP!")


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
        return bool(re.search(rb"\d{8}-[nvasr]\t(\w+:)?lemma\t", head))

    def resources(self, language: Language) -> list[data.Resource]:
        return [] if self.path else [OMW]

    def read(self, language: Language) -> Network:
        if self.path:
            lines = read_lines(self.path, encoding=language.encoding)
            stated = lines[0].split("\t")[1:2] if lines[0].startswith("#") else []
            language = self.language or (language_of(stated[0]) if stated else language)
            builder = NetworkBuilder(self.name, language.code)
            _read(builder, lines, self.path)
            return builder.build()
        language = self.language or language
        builder = NetworkBuilder(self.name, language.code)
        for member, lines in _published(OMW, "wn-data-", language):
            _read(builder, lines, member)
            title, *_, licence = lines[0].removeprefix("#").strip().split("\t")
            builder.notes.append(f"{title} ({language.name}) has the licence: {licence}.")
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
        for member, lines in _published(EXTENDED_OMW, "wn-wikt-", language):
            _read(builder, lines, member)
        return builder.build()


def _published(
    resource: data.Resource, prefix: str, language: Language
) -> Iterator[tuple[str, list[str]]]:
    """A language's files. Folders are projects and not languages, and Italian has two."""
    path = data.fetch(resource)
    names = tuple(f"{prefix}{code}.tab" for code in (language.code, *language.aliases))
    members = [member for member in data.members(path) if member.endswith(names)]
    if not members:
        raise ConnoteError(f"{resource.name} has no file for {language.name}.")
    for member in members:
        yield member, read_lines(path, member)


def _read(builder: NetworkBuilder, lines: list[str], where: object) -> None:
    rows = []
    for number, line in enumerate(lines, 1):
        cells = line.split("\t")
        if len(cells) >= 3 and _OFFSET.fullmatch(cells[0]):
            rows.append(cells)
        elif line.strip() and not line.startswith("#") and not _OFFSET.match(line):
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
