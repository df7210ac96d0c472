"""LibreOffice's thesauri: `word|2`, then two lines of `description|synonym|synonym…`."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import ClassVar

import attrs

from connote import ConnoteError, Language, Network, NetworkBuilder, data
from connote_lexicons.readers.lines import malformed, read_lines, with_words

_START = rb"\W*(?:microsoft-)?([A-Za-z][\w-]{2,20})[ \t]*[\r\n]+[^|\r\n]*\|\d+[ \t]*[\r\n]"
_NOTES = {
    # The Spanish thesaurus has `Antónimo` with its accent garbled.
    "antonym": r"ant.{1,3}n[iy]m[oaö]?s?|антон[иі]м|gegenteil|gegenwort|protipomenka",
    "hypernym": r"generic term|oberbegriff|pojęcie nadrzędne|nadpomenka",
    "hyponym": r"unterbegriff|pojęcie podrzędne|podpomenka",
    "also_see": r"related term|связанный термин",
}
"""What a note in parentheses makes of a term. Under any other note, it is a synonym."""
_NOTE = re.compile(r"\(([^()]*)\)")


@attrs.frozen
class Mythes:
    """A LibreOffice thesaurus, such as `th_es_ES_v2.dat`. It joins other sources by spelling."""

    name: ClassVar[str] = "mythes"
    path: Path
    language: Language | None = None
    """By default, the recipe's."""

    @classmethod
    def claims(cls, path: Path, head: bytes) -> bool:
        return bool(_encoding(head))

    def read(self, language: Language) -> Network:
        builder = NetworkBuilder(self.name, (self.language or language).code)
        word, term = cache(builder.word), cache(_term)
        meanings = list(_meanings(self.path))
        terms = dict.fromkeys(term(cell)[0] for _, _, cells in meanings for cell in cells)
        # The format puts headwords in lower case, but not terms: `haus` is `Haus`.
        cased = {it.lower(): it for it in terms if it.lower() not in terms}
        relations: dict[tuple[str, str, str], None] = {}
        for headword, description, cells in meanings:
            first = cased.get(bare := term(headword)[0], bare)
            for second, noted in map(term, cells):
                name = noted or term(description)[1] or "synonym"
                if name == "hyponym":  # a network stores no inverses
                    relations[second, "hypernym", first] = None
                else:
                    relations[first, name, second] = None
        for first, name, second in relations:
            if first and second and first != second:
                builder.relate_words(word(first), name, word(second))
        return with_words(builder.build(), self.path)


def _encoding(head: bytes) -> str:
    r"""The encoding that the first line names, if an entry follows it.

    >>> _encoding(b"CP-1251\nword|1\n"), _encoding(b"word|1\n")
    ('CP1251', '')
    """
    start = re.match(_START, head.replace(b"\0", b""))
    return start[1].decode().upper().replace("CP-", "CP") if start else ""


def _meanings(path: Path) -> Iterator[tuple[str, str, list[str]]]:
    """Each meaning's headword, description and terms."""
    with data.open_binary(path) as file:
        encoding = _encoding(file.peek())
    if not encoding:
        raise ConnoteError(f"{path} should start with a line such as UTF-8, then one like word|2.")
    numbered = enumerate(map(str.strip, read_lines(path, encoding=encoding, is_sure=True)), 1)
    lines = islice(((number, line) for number, line in numbered if line), 1, None)
    for number, line in lines:
        if not (entry := re.fullmatch(r"(.*)\|(\d{1,6})", line)):
            raise malformed(path, number, line, "a word and its count of meanings, as in good|2")
        meanings = [text.split("|") for _, text in islice(lines, int(entry[2]))]
        if len(meanings) < int(entry[2]):
            raise ConnoteError(f"{path} ends within the entry on line {number}. Get a fresh copy.")
        for description, *terms in meanings:
            yield entry[1], description, terms


def _term(cell: str) -> tuple[str, str]:
    """A cell without its notes, and the relation that they name.

    >>> _term("bad (informal) (antonym)"), _term("(sich) freuen")
    (('bad', 'antonym'), ('freuen', ''))
    """
    notes = [note.strip().lower() for note in _NOTE.findall(cell)]
    named = (name for name, it in _NOTES.items() for note in notes if re.fullmatch(it, note))
    return " ".join(_NOTE.sub("", cell).split()), next(named, "") if notes else ""
