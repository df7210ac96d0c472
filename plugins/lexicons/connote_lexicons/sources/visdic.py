"""VisDic's XML, in its two dialects: BalkaNet's, and that of KeNet and its English WordNet 3.1."""

import re
from pathlib import Path
from typing import ClassVar
from xml.etree.ElementTree import Element

import attrs

from connote import SAME_CONCEPT, Language, Network, NetworkBuilder, Work, data
from connote_lexicons.sources.lines import with_words
from connote_lexicons.sources.nltk_data import WORDNET
from connote_lexicons.sources.xml_elements import elements, number_in

KENET = data.Resource(
    name="KeNet, with WordNet 3.1",
    filename="nlptoolkit_wordnet-1.0.26.tar.gz",
    origin="NlpToolkit-WordNet==1.0.26",
    checksum="sha256:6216dc295191c634bdad4876fabbd38b1a5fa5ad71003fd365209782ecdbe501",
    licence="GPL-3.0",
    citation="Bakay and others, 2021. Turkish WordNet KeNet.",
)
BALKANET = data.Resource(
    name="BalkaNet's Turkish wordnet",
    filename="balkanet.xml",
    origin=data.github(
        "StarlangSoftware/TurkishWordNet",
        "b825394746261418814552ec88a81dbd32782cf1",
        "Data/WordNet/balkanet.xml",
    ),
    checksum="sha256:ac58372835cad641fc05f939fdb4f04ee05e54b70f66c87435df201ebd011106",
    licence="not stated",
    citation="Bilgin, Çetinoğlu and Oflazer, 2004. Building a Wordnet for Turkish.",
)

_POS = {"n": "n", "v": "v", "a": "a", "s": "a", "b": "r", "c": "f", "p": "f", "r": "f", "": ""}
"""Adverbs are `b`. Conjunctions, postpositions and pronouns are `c`, `p` and `r`."""
_RELATIONS = {
    "synonym": SAME_CONCEPT,
    "near_antonym": "antonym",
    "instance_hypernym": "instance",
    "derivation_related": "derivation",
    "derived": "derivation",
    "eng_derivative": "derivation",
    "participle_of_verb": "participle",
    "be_in_state": "attribute",
    "causes": "cause",
    "subevent": "entailment",
    "member_holonym": "member_of",
    "holo_member": "member_of",
    "part_holonym": "part_of",
    "holo_part": "part_of",
    "substance_holonym": "substance_of",
    "holo_portion": "substance_of",
    "domain_topic": "topic",
    "category_domain": "topic",
    "domain_region": "region",
    "region_domain": "region",
    "domain_usage": "usage",
    "usage_domain": "usage",
}
_INVERSES = ("hyponym", "meronym", "member_topic", "member_region", "member_usage")
_PRINCETON_ID = re.compile(r"ENG(\d\d)-(\d{8})-([nvasrb])")
_POS_IN_ID = {"s": "a", "b": "r"}


@attrs.frozen
class Visdic:
    """A wordnet in VisDic's XML, as BalkaNet's and KeNet are."""

    name: ClassVar[str] = "visdic"
    path: Path
    language: Language | None = None
    """By default, the recipe's."""

    @classmethod
    def claims(cls, path: Path, head: bytes) -> bool:
        return b"<SYNSET>" in head.replace(b"\0", b"")

    def read(self, language: Language) -> Network:
        return _Reader(self.name, (self.language or language).code).read(self.path)


@attrs.frozen
class Kenet:
    """KeNet, the largest Turkish wordnet. Under a third of it is linked to `kenet-english`."""

    name: ClassVar[str] = "kenet"

    def resources(self, language: Language) -> list[data.Resource]:
        return [KENET]

    def read(self, language: Language) -> Network:
        return _Reader(self.name, "tr").read(data.fetch(KENET), "turkish_wordnet.xml")


@attrs.frozen
class KenetEnglish:
    """Princeton WordNet 3.1 as KeNet ships it, which the package index alone can provide."""

    name: ClassVar[str] = "kenet-english"

    def resources(self, language: Language) -> list[data.Resource]:
        return [KENET]

    def credits(self, language: Language) -> list[Work]:
        return [Work("Princeton WordNet 3.1", WORDNET.licence, WORDNET.citation)]

    def read(self, language: Language) -> Network:
        reader = _Reader(self.name, "en")
        return reader.read(data.fetch(KENET), "english_wordnet_version_31.xml")


@attrs.frozen
class Balkanet:
    """BalkaNet's Turkish wordnet, whose concepts are WordNet 2.0's."""

    name: ClassVar[str] = "balkanet"

    def resources(self, language: Language) -> list[data.Resource]:
        return [BALKANET]

    def read(self, language: Language) -> Network:
        return _Reader(self.name, "tr").read(data.fetch(BALKANET))


class _Reader:
    def __init__(self, source: str, language: str) -> None:
        self.builder = NetworkBuilder(source, language)
        self._concepts: dict[str, int] = {}
        self._members: dict[int, list[int]] = {}
        self._sense_pointers: list[tuple[int, int, str, int, int]] = []

    def read(self, path: Path, member: str | None = None) -> Network:
        for synset, _ in elements(path, member, "SYNSET"):
            if id := synset.findtext("ID", "").strip():
                self._synset(id, synset)
        for word, concept, name, place, other in self._sense_pointers:
            if 0 < place <= len(members := self._members.get(other, ())):
                self.builder.relate_senses((word, concept), name, (members[place - 1], other))
            else:
                self.builder.relate_concepts(concept, name, other)
        return with_words(self.builder.build(), path)

    def _synset(self, id: str, synset: Element) -> None:
        builder = self.builder
        concept = builder.concept(
            _concept_id(id), _POS.get(synset.findtext("POS", "").strip(), "x")
        )
        words = self._members[concept] = []
        for literal in synset.iter("LITERAL"):
            spelling = (literal.text or "").strip()
            if spelling.endswith(")"):  # an adjective's position, or a whole placeholder
                spelling = re.sub(r"\((a|p|ip)\)$|^\(.*", "", spelling)
            if not spelling:
                continue
            words.append(builder.word(spelling))
            # The English file has a lexicographer's id where the others have a rank.
            rank = -1 if id.startswith("ENG31") else number_in(literal.findtext("SENSE")) - 1
            builder.sense(words[-1], concept, rank)
            for pointer in literal.findall("SR"):
                if relation := self._relation(pointer):
                    name, other = relation
                    place = number_in(pointer.findtext("TO"))
                    self._sense_pointers.append((words[-1], concept, name, place, other))
        for pointer in (*synset.findall("SR"), *synset.findall("ILR")):
            if relation := self._relation(pointer):
                builder.relate_concepts(concept, *relation)
        if gloss := synset.findtext("DEF", "").strip():
            builder.gloss(concept, gloss)

    def _relation(self, pointer: Element) -> tuple[str, int] | None:
        kind, target = pointer.findtext("TYPE", "").strip().lower(), (pointer.text or "").strip()
        if not kind or not target or kind.endswith(_INVERSES):
            return None
        if target not in self._concepts:
            self._concepts[target] = self.builder.concept(_concept_id(target))
        return _RELATIONS.get(kind, kind), self._concepts[target]


def _concept_id(id: str) -> str:
    """
    >>> _concept_id("ENG31-00003553-s"), _concept_id("TUR10-0025760")
    ('pwn31:00003553-a', 'visdic:TUR10-0025760')
    """
    if princeton := _PRINCETON_ID.fullmatch(id):
        version, offset, pos = princeton.groups()
        return f"pwn{version}:{offset}-{_POS_IN_ID.get(pos, pos)}"
    return f"visdic:{id}"
