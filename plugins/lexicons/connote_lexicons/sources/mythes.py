"""LibreOffice's thesauri: `word|2`, then two lines of `description|synonym|synonym…`."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import ClassVar

import attrs

from connote import ConnoteError, Language, Network, NetworkBuilder, data
from connote.tables import malformed, read_lines
from connote_lexicons.sources.lines import with_words
from connote_lexicons.sources.spelling import as_in_text

_START = rb"\W*(?:microsoft-)?([A-Za-z][\w-]{2,20})[ \t]*[\r\n]+[^|\r\n]*\|\d+[ \t]*[\r\n]"
_NOTES = {
    # The Spanish thesaurus has `Antónimo` with its accent garbled. `ant.` is *antiguo*.
    "antonym": r"ant|ant.{1,3}n[iy]m(?:[eoaö]|um)?s?|антон[иі]м|gegenteil|gegenwort|protipomenka"
    r"|andheiti",
    "hypernym": r"h[iy]per.n[iy]m[eo]?|generic term|oberbegriff|overbegreb|pojęcie nadrzędne"
    r"|nadpomenka|yfirheiti|kategória|kat\.",
    "hyponym": r"h[iy]p.n[iy]m[eo]?|unterbegriff|underbegreb|pojęcie podrzędne|podpomenka"
    r"|undirheiti",
    "also_see": r"related term|связанный термин|пор\.",
    "unrelated": r"névnap|jel",  # Hungarian: names that share a name day, and classes of symbols
}
"""What a note makes of a term. Under any other note, it is a synonym."""
_NOTE = re.compile(r"\(([^()]*)\)|\[([^][]*)\]")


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
        language = self.language or language
        builder = NetworkBuilder(self.name, language.code)
        word = cache(lambda spelling: builder.word(as_in_text(spelling, language.code)))
        term = cache(_term)
        meanings = list(_meanings(self.path))
        terms = dict.fromkeys(term(cell)[0] for _, _, cells in meanings for cell in cells)
        # The format puts headwords in lower case, but not terms: `haus` is `Haus`.
        cased = {it.lower(): it for it in terms if it.lower() not in terms}
        relations: dict[tuple[str, str, str], None] = {}
        for headword, description, cells in meanings:
            bare, found = term(headword)[0], list(map(term, cells))
            # Where there are `arm` and `Arm`, a meaning that lists its headword shows which it is.
            own = [it for it, noted in found if not noted and it.lower() == bare]
            first = own[0] if own and bare not in own else cased.get(bare, bare)
            for second, noted in found:
                name = noted or term(description)[1] or "synonym"
                if name == "hyponym":  # a network stores no inverses
                    relations[second, "hypernym", first] = None
                elif name != "unrelated":
                    relations[first, name, second] = None
        for first, name, second in relations:
            if first and second and first != second and word(first) != word(second):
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
    notes = []
    for _ in range(2):  # A note may hold another.
        notes += ["".join(note).strip().lower() for note in _NOTE.findall(cell)]
        cell = _NOTE.sub("", cell)
    named = (name for name, it in _NOTES.items() for note in notes if re.fullmatch(it, note))
    return " ".join(cell.split()).strip("=; "), next(named, "") if notes else ""
