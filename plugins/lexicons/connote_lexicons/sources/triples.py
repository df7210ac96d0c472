"""Dictionaries as lines of `word RELATION word`, the format of PAPEL and of Onto.PT."""

import re
from collections import Counter
from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import ClassVar, Literal

import attrs

from connote import ConnoteError, Language, Network, NetworkBuilder, data, language_of
from connote.tables import malformed, read_lines

PAPEL = data.Resource(
    name="PAPEL 2.0",
    filename="papel-2.0-relacoes_final_SINONIMIA-utf8.txt",
    origin=data.github(
        "i000313/phd.polarity.propagation",
        "af4431a056811624b402268608fb47379716cf59",
        "examples/02-graph-portuguese/papel-2.0-relacoes_final_SINONIMIA-utf8.txt",
    ),
    checksum="sha256:cfba7a3e47fd0cd61696b96ad08ba75fc53f5fe540df4a0bb6bd7fc12dd7ef9b",
    licence="not stated",
    citation="Gonçalo Oliveira, Santos and Gomes, 2010. Extração de relações semânticas entre "
    "palavras a partir de um dicionário: o PAPEL e a sua avaliação.",
)

_RELATIONS = {
    "s[iy]n*": "synonym",
    "ant*": "antonym",
    "hiper[oóô]nimo_de": "hyponym",
    "hip[oóô]nimo_de": "hypernym",
    "hypernym": "hypernym",
    "hyponym": "hyponym",
}
"""The first two are the rule of Santos and others' program."""
_QUOTED = r'"([^"]+)"\s+"([^"]+)"\s+"([^"]+)"'
"""As R and spreadsheets may write a line."""
_PARTS_OF_SPEECH = {"n": "n", "v": "v", "adj": "a", "adv": "r"}
_MOST_NAMES_SHOWN = 5


@attrs.frozen
class Triples:
    """A dictionary of your own, with `word RELATION word` on each line."""

    name: ClassVar[str] = "triples"
    claimed_with: ClassVar[Mapping[str, str]] = {"underscore": "space"}
    """A file added by `--lexicon` meets wordnets, whose phrases have spaces."""
    path: Path
    language: Language | None = None
    """By default, the recipe's."""
    relations: Mapping[str, str] = attrs.field(factory=dict)
    """connote's name for each relation of the file, or `ignore`: `{ "OPOSTO_*" = "antonym" }`."""
    underscore: Literal["keep", "space"] = "keep"
    """Whether `all_right` stays as the file spells it, or reads as `all right`."""

    @classmethod
    def claims(cls, path: Path, head: bytes) -> bool:
        # Only the relations matter here. Without its zeros, their UTF-16 is ASCII too.
        text = head.replace(b"\0", b"").decode("ascii", "ignore").lstrip()
        rows = [_fields(line) for line in text.splitlines() if line.strip()[:1] not in ("", "#")]
        likely = sum(len(row) > 2 and _is_relation(row[1]) for row in rows)
        return likely > len(rows) / 2 and not text.startswith(("<", "{", "["))

    def read(self, language: Language) -> Network:
        return self.read_as(self.name, self.language or language)

    def read_as(self, source: str, language: Language) -> Network:
        """The file's relations, under the name of a source."""
        builder = NetworkBuilder(source, language.code)
        word = cache(builder.word)
        if self.underscore == "space":
            word = cache(lambda it: builder.word(it.replace("_", " ").strip() or it))
        meaning = cache(lambda it: (_meaning(it, self.relations), _part_of_speech(it)))
        unmapped: Counter[str] = Counter()
        overlong = []
        for number, line in enumerate(read_lines(self.path, encoding=language.encoding), 1):
            fields = _fields(line)
            if not fields or fields[0][0] == "#":
                continue
            if len(fields) != 3:
                if len(fields) < 3:
                    expected = "`word RELATION word`, with spaces or tabs between them"
                    raise malformed(self.path, number, line, expected)
                overlong.append(number)
            name, pos = meaning(fields[1])
            if name is None:
                unmapped[fields[1]] += 1
            elif name == "hyponym":  # a network stores no inverses
                builder.relate_words(word(fields[2]), "hypernym", word(fields[0]), pos)
            elif name != "ignore":
                builder.relate_words(word(fields[0]), name, word(fields[2]), pos)
        if overlong:
            builder.notes.append(
                f"{self.path.name}: only three fields were read of {len(overlong):,} longer "
                f"line(s), first line {overlong[0]}. Join a phrase with _, or use tabs."
            )
        if unmapped:
            builder.notes.append(f"{self.path.name}: {_left_out(unmapped)}")
        network = builder.build()
        if not network.words.spelling:
            cause = _left_out(unmapped) if unmapped else "expected lines of `word RELATION word`."
            raise ConnoteError(f"{self.path} has no relation to use: {cause}")
        return network


@attrs.frozen
class PortugueseTriples:
    """A published Portuguese dictionary. Its phrases have spaces, as a wordnet's do."""

    name: ClassVar[str]
    path: Path | None = None
    """Your copy of it."""
    relations: Mapping[str, str] = attrs.field(factory=dict)
    """For a file of triples, as in the source `triples`."""

    def read_triples(self, path: Path) -> Network:
        return Triples(path, None, self.relations, "space").read_as(self.name, language_of("pt"))


@attrs.frozen
class Papel(PortugueseTriples):
    """PAPEL 2.0's Portuguese synonyms, which are downloaded unless you give a `path`."""

    name: ClassVar[str] = "papel"

    def resources(self, language: Language) -> list[data.Resource]:
        return [] if self.path else [PAPEL]

    def read(self, language: Language) -> Network:
        return self.read_triples(self.path or data.fetch(PAPEL))


def _fields(line: str) -> list[str]:
    r"""A line's fields without its tags. Where tabs part the fields, a word may hold spaces.

    >>> _fields("tunda SINONIMO_N_DE sova\t;pop;"), _fields("bom senso\tSINONIMO_N_DE\tjuízo")
    (['tunda', 'SINONIMO_N_DE', 'sova'], ['bom senso', 'SINONIMO_N_DE', 'juízo'])
    """
    line = line.partition(" :: ")[0]
    if '"' in line and (quoted := re.match(_QUOTED, line)):
        line = "\t".join(quoted.groups())
    if "\t" not in line:
        return line.split()
    cells = list(filter(None, map(str.split, line.split("\t"))))
    if len(cells) > 2 and (len(cells[0]) < 3 or _is_relation(cells[1][0])):
        return [" ".join(cell) for cell in cells[:3]]
    return cells[0] if cells and len(cells[0]) > 2 else line.split()


def _is_relation(field: str) -> bool:
    """Does it look like a relation's name, whether or not anything maps it?"""
    return bool(re.fullmatch("[A-Z_]{3,}", field) or _meaning(field, {}))


def _meaning(relation: str, own: Mapping[str, str]) -> str | None:
    """connote's name for a file's relation. The recipe's patterns come first, the longest first."""
    patterns = sorted(own.items(), key=lambda it: (-len(it[0]), it)) + list(_RELATIONS.items())
    return next((name for it, name in patterns if fnmatchcase(relation.lower(), it.lower())), None)


def _part_of_speech(relation: str) -> str:
    """The middle of a name such as SINONIMO_ADJ_DE."""
    parts = relation.lower().split("_")
    return _PARTS_OF_SPEECH.get(parts[1], "") if len(parts) == 3 else ""


def _left_out(unmapped: Counter[str]) -> str:
    shown = [f"{name:.40} ({count:,})" for name, count in unmapped.most_common(_MOST_NAMES_SHOWN)]
    if len(unmapped) > len(shown):
        shown.append(f"and {len(unmapped) - len(shown):,} more")
    return (
        f"left out {unmapped.total():,} line(s) whose relation nothing maps: {', '.join(shown)}. "
        'Name them in the source\'s `relations`, as in { OPPOSITE = "antonym" }.'
    )
