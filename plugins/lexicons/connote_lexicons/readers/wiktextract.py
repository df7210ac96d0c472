"""Any edition of Wiktionary, as the JSON Lines that wiktextract makes and kaikki.org publishes."""

import json
import re
import unicodedata
from collections import Counter
from pathlib import Path
from typing import Any, ClassVar

import attrs

from connote import ConnoteError, Language, Network, NetworkBuilder
from connote_lexicons.readers.lines import malformed, stream_lines

Json = dict[str, Any]

_POS = {"noun": "n", "name": "n", "verb": "v", "adj": "a", "adv": "r"} | dict.fromkeys(
    ("article", "conj", "det", "particle", "postp", "prep", "pron"), "f"
)
_NO_WORDS = ("prefix", "suffix", "infix", "interfix", "circumfix", "affix", "romanization")
_RELATIONS = {
    "synonyms": "synonym",
    "antonyms": "antonym",
    "hypernyms": "hypernym",
    "form_of": "form_of",
    "alt_of": "form_of",
}
_MOST_WORDS_IN_TRANSLATION = 2
"""A gloss made of longer pieces describes the word, and doesn't translate it."""


@attrs.frozen
class Wiktextract:
    """A Wiktionary dump from kaikki.org. It joins by spelling and by English translations."""

    name: ClassVar[str] = "wiktextract"
    path: Path
    language: Language | None = None
    """Whose words to keep. By default, the recipe's."""
    edition: Language | None = None
    """The language of the glosses. By default English for its edition, else that of the words."""

    @classmethod
    def claims(cls, path: Path, head: bytes) -> bool:
        # One entry may outrun the head, and its keys come in any order.
        start = rb'[^\w{<[]*\{.*"(lang_code|senses|head_templates|etymology_templates)"\s*:'
        return bool(re.match(start, head.replace(b"\0", b""), re.DOTALL))

    def read(self, language: Language) -> Network:
        language = self.language or language
        reader = _Reader(NetworkBuilder(self.name, language.code), language, self.edition)
        marks = [json.dumps(code).encode() for code in reader.codes]
        for number, line in stream_lines(self.path):
            try:
                if not (line.startswith(b"{") and line.endswith(b"}")):
                    raise ValueError
                # Most of a dump is other languages, and parsing takes most of the time.
                if any(mark in line for mark in marks):
                    reader.entry(json.loads(line))
            except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
                shown = line[:100].decode(errors="replace")
                raise malformed(
                    self.path, number, shown, "a whole entry, in JSON and UTF-8"
                ) from error
        network = reader.builder.build()
        if not network.words.spelling:
            raise ConnoteError(
                f"{self.path} has no word whose lang_code is '{language.code}'. "
                "Build the language by the code that the file gives it."
            )
        return network


class _Reader:
    def __init__(self, builder: NetworkBuilder, language: Language, edition: Language | None):
        self.builder, self.language, self.edition = builder, language, edition
        self.codes = {language.code, *language.aliases}
        self._senses: Counter[int] = Counter()

    def entry(self, entry: Json) -> None:
        code = entry.get("lang_code")
        if entry.get("pos") in _NO_WORDS:
            return
        if code in self.codes:
            self._own(entry)
        elif code == "en":
            for spelling in _translations(entry, self.codes):
                self._translate(self.builder.word(spelling), _text(entry["word"]), _pos(entry))

    def _own(self, entry: Json) -> None:
        builder, spelling, pos = self.builder, _text(entry["word"]), _pos(entry)
        if not spelling:
            raise ValueError
        word, senses = builder.word(spelling), entry.get("senses") or []
        # A dump doesn't name its edition, but only those in other languages have this key.
        edition = self.language.code if "pos_title" in entry else "en"
        edition = self.edition.code if self.edition else edition
        for sense in senses:
            if sense.get("glosses") and not (sense.get("form_of") or sense.get("alt_of")):
                rank, gloss = self._senses[word], _text(sense["glosses"][-1])
                self._senses[word] += 1
                id = f"wiktionary-{edition}:{self.language.code}-{spelling}-{rank + 1}"
                builder.sense(word, concept := builder.concept(id, pos), rank)
                builder.gloss(concept, gloss, edition)
                for english in _equivalents(gloss) if edition == "en" else ():
                    self._translate(word, english, pos)
        for english in _translations(entry, {"en"}):
            self._translate(word, english, pos)
        for key, name in _RELATIONS.items():
            for other in _linked(entry, key):
                if other != spelling:
                    builder.relate_words(word, name, builder.word(other), pos)
        # `derived` also lists proverbs, and opposites such as unhappy, which share no polarity.
        unlike = {spelling, *_linked(entry, "antonyms")}
        unlike |= {prefix + spelling for prefix in self.language.negating_prefixes}
        unlike |= {spelling + suffix for suffix in self.language.negating_suffixes}
        for other in _linked(entry, "derived"):
            if " " not in other and other not in unlike:
                builder.relate_words(word, "derivation", builder.word(other))

    def _translate(self, word: int, english: str, pos: str) -> None:
        if english and self.language.code != "en":
            self.builder.relate_words(word, "translation", self.builder.word(english, "en"), pos)


def _links(entry: Json, key: str) -> list[Json]:
    """A list of links, which may stand on the entry or on its senses."""
    return [link for part in (entry, *(entry.get("senses") or ())) for link in part.get(key) or ()]


def _words(links: list[Json]) -> list[str]:
    return list(dict.fromkeys(filter(None, (_text(link.get("word") or "") for link in links))))


def _linked(entry: Json, key: str) -> list[str]:
    return _words(_links(entry, key))


def _translations(entry: Json, codes: set[str]) -> list[str]:
    links = _links(entry, "translations")
    return _words([it for it in links if (it.get("lang_code") or it.get("code")) in codes])


def _pos(entry: Json) -> str:
    return _POS.get(entry["pos"], "x") if "pos" in entry else ""


def _text(value: str) -> str:
    """Fails on anything but text that UTF-8 can hold: JSON may escape half a surrogate pair."""
    return unicodedata.normalize("NFC", " ".join(value.encode().decode().split()))


def _equivalents(gloss: str) -> list[str]:
    """The English words that a gloss gives in place of a definition.

    >>> _equivalents("to live (somewhere), to dwell; a long, thin piece of wood")
    ['live', 'dwell']
    """
    found = []
    for clause in re.sub(r"\([^()]*\)", "", gloss).rstrip(". ").split(";"):
        pieces = [re.sub("^(?i:to be|to|an?|the) ", "", it.strip()) for it in clause.split(",")]
        if all(len(piece.split()) <= _MOST_WORDS_IN_TRANSLATION for piece in pieces):
            found += pieces
    return found
