"""Princeton's database files: `data.noun`, `index.noun` and their like."""

import re
from pathlib import Path
from typing import ClassVar

import attrs

from connote import ConnoteError, Language, Network, NetworkBuilder, data
from connote.tables import malformed, read_lines
from connote_lexicons.sources.lines import with_words
from connote_lexicons.sources.nltk_data import WORDNET

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_POS_OF_SENSE_KEY = dict(zip("12345", "nvara", strict=True))
_TAGGED_SENSE = re.compile(r"(\S+)%([1-5])\S* (\d+) \d+ (\d{1,9})")

# Pointers that are left out are the inverses of these.
_RELATIONS = {
    "!": "antonym",
    "@": "hypernym",
    "@i": "instance",
    "&": "similar_to",
    "^": "also_see",
    "$": "verb_group",
    "+": "derivation",
    "\\": "pertainym",
    "<": "participle",
    "=": "attribute",
    "*": "entailment",
    ">": "cause",
    "#m": "member_of",
    "#p": "part_of",
    "#s": "substance_of",
    ";c": "topic",
    ";r": "region",
    ";u": "usage",
}
_ADJECTIVES_IN_3_0, _LAST_ADJECTIVE_IN_3_0 = 18_156, "03155306"
"""Debian's copy shifts most verbs too, but they are back in place by the last."""

_Ranks = dict[tuple[str, str], int]


@attrs.frozen
class Wndb:
    """Princeton WordNet 3.0, or another wordnet in its database format."""

    name: ClassVar[str] = "wndb"
    path: Path | None = None
    """A folder or zip with `data.noun` and the rest. By default, NLTK's copy."""
    language: Language | None = None
    """By default, English if the licence is Princeton's, and otherwise the recipe's."""

    @classmethod
    def claims(cls, path: Path, head: bytes) -> bool:
        if head or not (path.is_dir() or path.stat().st_size):
            return False
        return bool(_names_in(path) & {f"data.{kind}" for kind in _FILES.values()})

    def resources(self, language: Language) -> list[data.Resource]:
        return [] if self.path else [WORDNET]

    def read(self, language: Language) -> Network:
        path = self.path or data.fetch(WORDNET)
        present = _names_in(path)
        files = {pos: f"data.{kind}" for pos, kind in _FILES.items()}
        # Asking for the nouns even if they are absent gives the error for a wrong folder.
        files = {pos: name for pos, name in files.items() if name in present} or {"n": "data.noun"}
        lines = {pos: read_lines(path, name) for pos, name in files.items()}
        princeton = _princeton_scheme(path, lines)
        code = self.language.code if self.language else "en" if princeton else language.code
        reader = _Reader(NetworkBuilder(self.name, code), princeton or f"wndb-{path.stem}")
        counts = _counts(path) if "index.sense" in present else {}
        for pos, name in files.items():
            index = f"index.{_FILES[pos]}"
            ranks = _ranks(path, index) if index in present else {}
            for number, line in enumerate(lines[pos], 1):
                try:
                    if line.strip() and not line.startswith(" "):
                        reader.synset(line, pos, ranks, counts.get(pos, {}))
                except (ValueError, IndexError) as error:
                    raise malformed(f"{name} in {path}", number, line, "a synset") from error
        return with_words(reader.finish(), path)


class _Reader:
    def __init__(self, builder: NetworkBuilder, scheme: str) -> None:
        self.builder, self.scheme = builder, scheme
        self._members: dict[int, list[int]] = {}
        self._sense_pointers: list[tuple[int, int, str, int, int]] = []

    def synset(self, line: str, pos: str, ranks: _Ranks, counts: _Ranks) -> None:
        builder = self.builder
        head, _, gloss = line.partition("|")
        fields = head.split()
        offset, pointers_at = fields[0], 4 + 2 * int(fields[3], 16)
        concept = builder.concept(f"{self.scheme}:{offset}-{pos}", pos)
        words = self._members[concept] = []
        for lemma in fields[4:pointers_at:2]:
            if lemma[-1] == ")":
                lemma = re.sub(r"(?<=.)\((a|p|ip)\)$", "", lemma)
            key = lemma.lower(), offset
            words.append(builder.word(lemma.replace("_", " ")))
            builder.sense(words[-1], concept, ranks.get(key, -1), counts.get(key, 0))
        builder.gloss(concept, gloss.partition('"')[0].strip(" ;:"))
        end = pointers_at + 1 + 4 * int(fields[pointers_at])
        if end > len(fields):
            raise ValueError("too few pointers")
        pointers = iter(fields[pointers_at + 1 : end])
        for symbol, target, kind, ends in zip(*[pointers] * 4, strict=True):
            if name := _RELATIONS.get(symbol):
                other = builder.concept(f"{self.scheme}:{target}-{'a' if kind == 's' else kind}")
                if ends == "0000":
                    builder.relate_concepts(concept, name, other)
                else:
                    first, second = bytes.fromhex(ends)
                    self._sense_pointers.append(
                        (words[first - 1], concept, name, second - 1, other)
                    )

    def finish(self) -> Network:
        for word, concept, name, place, other in self._sense_pointers:
            if 0 <= place < len(members := self._members.get(other, ())):
                self.builder.relate_senses((word, concept), name, (members[place], other))
        return self.builder.build()


def _names_in(path: Path) -> set[str]:
    return {Path(name).name.removesuffix(".gz") for name in data.members(path)}


def _princeton_scheme(path: Path, lines: dict[str, list[str]]) -> str:
    """The version that the licence at the top names. Offsets mean nothing in another version."""
    licence = "".join(next(iter(lines.values()))[:30])
    version = re.search(r"WordNet (\d)\.(\d) Copyright", licence)
    scheme = f"pwn{version[1]}{version[2]}" if version else ""
    offsets = [line[:8] for line in lines.get("a", ()) if line[:1].isdigit()]
    whole = scheme == "pwn30" and len(offsets) == _ADJECTIVES_IN_3_0
    if whole and offsets[-1] != _LAST_ADJECTIVE_IN_3_0:
        raise ConnoteError(
            f"{path} says that it is WordNet 3.0, but its offsets are shifted, as Debian's are. "
            "Other wordnets would join the wrong concepts. Leave `path` out to use NLTK's copy."
        )
    return scheme


def _ranks(path: Path, member: str) -> _Ranks:
    """The rank of each lemma's synsets, which end its line in order of frequency."""
    ranks = {}
    for number, line in enumerate(read_lines(path, member), 1):
        if line.strip() and not line.startswith(" "):
            fields = line.split()
            if len(fields) < 3 or not fields[2].isdecimal() or len(fields[2]) > 4:
                raise malformed(f"{member} in {path}", number, line, "a lemma and its synsets")
            if fields[2] == "1":  # as for five lemmas in six
                ranks[fields[0], fields[-1]] = 0
            else:
                for rank, offset in enumerate(fields[-int(fields[2]) :]):
                    ranks[fields[0], offset] = rank
    return ranks


def _counts(path: Path) -> dict[str, _Ranks]:
    """How often each sense was tagged in a corpus, by part of speech."""
    counts: dict[str, _Ranks] = {pos: {} for pos in _FILES}
    tagged = [line for line in read_lines(path, "index.sense") if line[-2:] != " 0"]
    for line in tagged:
        if sense := _TAGGED_SENSE.fullmatch(line):
            counts[_POS_OF_SENSE_KEY[sense[2]]][sense[1], sense[3]] = int(sense[4])
    return counts
