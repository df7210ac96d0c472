"""WN-LMF, the Global WordNet Association's XML, in versions 1.0 to 1.4."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import ClassVar
from xml.etree.ElementTree import Element

import attrs

from connote import SAME_CONCEPT, ConnoteError, Language, Network, NetworkBuilder, language_of
from connote_lexicons.sources.lines import with_words
from connote_lexicons.sources.xml_elements import elements, number_in

_POS = dict(zip("nvasrcpu", [*"nvaarff", ""], strict=True)) | {"": ""}
"""Satellites are `s`, conjunctions `c`, adpositions `p`, and `u` is unknown."""
_RELATIONS = {
    "eq_synonym": SAME_CONCEPT,
    "anto_simple": "antonym",
    "anto_gradable": "antonym",
    "instance_hypernym": "instance",
    "similar": "similar_to",
    "ir_synonym": "similar_to",
    "also": "also_see",
    "entails": "entailment",
    "causes": "cause",
    "holo_member": "member_of",
    "holo_part": "part_of",
    "holo_substance": "substance_of",
    "domain_topic": "topic",
    "domain_region": "region",
    "exemplifies": "usage",
}
"""Any other relation keeps its name, by which a recipe can weigh it."""
_INVERSES = {
    "hyponym": "hypernym",
    "instance_hyponym": "instance",
    "is_entailed_by": "entailment",
    "is_caused_by": "cause",
    "mero_member": "member_of",
    "mero_part": "part_of",
    "mero_substance": "substance_of",
    "has_domain_topic": "topic",
    "has_domain_region": "region",
    "is_exemplified_by": "usage",
}
_ENTRIES, _SYNSETS = ("LexicalEntry", "ExternalLexicalEntry"), ("Synset", "ExternalSynset")
_INTERLINGUAL = re.compile(r"i\d+")
"""Others are empty, `in` (proposed) or `nil`, and join nothing."""


@attrs.frozen
class Lmf:
    """A wordnet in WN-LMF. It joins other wordnets by its interlingual ids."""

    name: ClassVar[str] = "lmf"
    path: Path
    language: Language | None = None
    """By default, the one that each lexicon in the file states."""

    @classmethod
    def claims(cls, path: Path, head: bytes) -> bool:
        return b"<LexicalResource" in head.replace(b"\0", b"")

    def read(self, language: Language) -> Network:
        reader = _Reader(NetworkBuilder(self.name, language.code), self.path)
        code_of = cache(lambda tag: (self.language or _language(tag, language)).code)
        licences = {}
        for element, lexicon in elements(self.path, None, "Extends", *_ENTRIES, *_SYNSETS):
            # An extension's ids are those of its base, which may be in another file.
            base = element if element.tag == "Extends" else lexicon
            reader.scheme = reader.scheme or base.get("ref") or base.get("id") or self.name
            licences[lexicon.get("label") or self.path.name] = lexicon.get("license")
            if element.tag in _ENTRIES:
                reader.entry(element, code_of(lexicon.get("language")))
            elif element.tag in _SYNSETS:
                reader.synset(element, code_of(lexicon.get("language")))
        reader.builder.notes += [
            f"{label} has the licence: {licence}" for label, licence in licences.items() if licence
        ]
        return with_words(reader.finish(), self.path)


class _Reader:
    def __init__(self, builder: NetworkBuilder, path: Path) -> None:
        self.builder, self.path, self.scheme = builder, path, ""
        self._words: dict[str, int] = {}
        self._sense_counts: Counter[str] = Counter()
        """By entry, since a sense with no `n` ranks by its place."""
        self._senses: dict[str, tuple[int, int]] = {}
        self._synsets: dict[str, int] = {}
        self._pointers: dict[tuple[str, str, str], None] = {}
        """Ordered, and each once: most files state a relation and its inverse too."""
        self._unresolved = 0
        self._unjoined: set[int] = set()

    def entry(self, entry: Element, language: str) -> None:
        builder, id = self.builder, entry.get("id", "")
        lemma = next(entry.iterfind("Lemma"), entry)
        if entry.tag == "LexicalEntry":
            if not (spelling := _spelling(lemma)):
                raise ConnoteError(f"{self.path}: the entry '{id:.60}' has no Lemma's writtenForm.")
            self._words[id] = builder.word(spelling, language)
        for sense in entry.iterfind("ExternalSense"):
            self._point_from(sense)
        if (word := self._words.get(id)) is None:
            self._unresolved += len(entry.findall("Sense"))
            return
        for sense in entry.iterfind("Sense"):
            if not (synset := sense.get("synset")):
                raise ConnoteError(f"{self.path}: a Sense of the entry '{id:.60}' has no synset.")
            # The synset may state its own part of speech later, but need not.
            known = synset in self._synsets
            concept = self._concept(synset, "" if known else _pos(lemma))
            self._sense_counts[id] += 1
            rank = (number_in(sense.get("n")) or self._sense_counts[id]) - 1
            count = max((number_in(it.text) for it in sense.iterfind("Count")), default=0)
            builder.sense(word, concept, rank, count)
            self._senses[sense.get("id", "")] = word, concept
            self._point_from(sense)
        for form in entry.iterfind("Form"):
            # A form in another script is a reading, which unrelated words may share.
            spelling = _spelling(form) if form.get("script") in (None, lemma.get("script")) else ""
            if spelling and (other := builder.word(spelling, language)) != word:
                builder.relate_words(other, "form_of", word)

    def synset(self, synset: Element, language: str) -> None:
        builder, id = self.builder, synset.get("id", "")
        concept = self._synsets[id] = self._concept(id, _pos(synset))
        if _INTERLINGUAL.fullmatch(ili := synset.get("ili", "")):
            builder.relate_concepts(concept, SAME_CONCEPT, builder.concept(f"ili:{ili}"))
        elif synset.tag == "Synset":
            self._unjoined.add(concept)
        for definition in synset.iterfind("Definition"):
            if text := " ".join((definition.text or "").split()):
                builder.gloss(
                    concept, text, language_of(definition.get("language") or language).code
                )
        self._point_from(synset)

    def finish(self) -> Network:
        builder, senses, synsets = self.builder, self._senses, self._synsets
        concepts = {id: concept for id, (_, concept) in senses.items()} | synsets
        for first, name, second in self._pointers:
            if first in senses and second in senses:
                builder.relate_senses(senses[first], name, senses[second])
            elif first in concepts and second in concepts:
                builder.relate_concepts(concepts[first], name, concepts[second])
            else:
                self._unresolved += 1
        if self._unresolved:
            builder.notes.append(
                f"{self.path.name}: left out {self._unresolved:,} link(s) to ids that it lacks."
            )
        if unjoined := len(self._unjoined.intersection(it for _, it in senses.values())):
            builder.notes.append(
                f"{self.path.name}: {unjoined:,} synset(s) with words have no interlingual id."
            )
        return builder.build()

    def _concept(self, id: str, pos: str = "") -> int:
        return self.builder.concept(f"{self.scheme}:{id.removeprefix(f'{self.scheme}-')}", pos)

    def _point_from(self, owner: Element) -> None:
        for pointer in owner:
            if kind := pointer.get("relType"):
                first, second = owner.get("id", ""), pointer.get("target", "")
                if kind in _INVERSES:
                    self._pointers[second, _INVERSES[kind], first] = None
                else:
                    self._pointers[first, _RELATIONS.get(kind, kind), second] = None


def _language(tag: str | None, wanted: Language) -> Language:
    """The language of a BCP 47 tag. `qaa-Latn` is `qaa` too, though no plugin knows it."""
    if not tag:
        return wanted
    stated = language_of(tag)
    return wanted if stated.code.lower().startswith(f"{wanted.code.lower()}-") else stated


def _pos(element: Element) -> str:
    return _POS.get(element.get("partOfSpeech", ""), "x")


def _spelling(form: Element) -> str:
    return form.get("writtenForm", "").replace("_", " ").strip()
