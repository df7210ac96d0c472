"""Any edition of Wiktionary, as the JSON Lines that wiktextract makes and kaikki.org publishes."""

import json
import re
import unicodedata
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import attrs
import regex

from connote import ConnoteError, Language, Network, NetworkBuilder, language_of
from connote.tables import malformed
from connote_lexicons.sources.lines import stream_lines
from connote_lexicons.sources.spelling import as_in_text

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
_KEYS_OF_OTHER_EDITIONS = ("pos_title", "etymology_texts")
_BETWEEN_HAN_FORMS = regex.compile(r"(?<=\p{Han})\s*[/／]\s*")
_NO_PART_OF_A_WORD = regex.compile(r"\([^()]*\)|\^(?=\w)|(?<=\p{Hangul})-(?=\p{Hangul})")
"""A note, and the marks of a capital and of a joint, from which Korean is romanised."""
_LATIN, _LETTER = regex.compile(r"\p{Latin}"), regex.compile(r"\p{L}")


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
        marks = [json.dumps(code).encode() for code in (language.code, *language.aliases)]
        marks += [f'"{language.code}-'.encode(), f'-{language.code}"'.encode()]  # zh-tw, zh-yue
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
        codes = {language.code, *language.aliases}
        self._is_own = cache(lambda code: code in codes or language_of(code).code == language.code)
        self._senses: Counter[int] = Counter()

    def entry(self, entry: Json) -> None:
        code = entry.get("lang_code") or ""
        if entry.get("pos") in _NO_WORDS:
            return
        if self._is_own(code):
            self._own(entry)
        elif code == "en":
            links = [it for it in _links(entry, "translations") if self._is_own(_code(it))]
            for spelling in _words(links, self.language.code):
                self._translate(self.builder.word(spelling), _text(entry["word"]), _pos(entry))

    def _own(self, entry: Json) -> None:
        builder, spelling, pos = self.builder, _text(entry["word"]), _pos(entry)
        if not spelling:
            raise ValueError
        word, senses = builder.word(spelling), entry.get("senses") or []
        edition = self.edition.code if self.edition else _edition(entry, self.language.code)
        linked = {
            key: _words(_links(entry, key), self.language.code) for key in (*_RELATIONS, "derived")
        }
        for sense in senses:
            if sense.get("glosses") and not (sense.get("form_of") or sense.get("alt_of")):
                rank, gloss = self._senses[word], _text(sense["glosses"][-1])
                self._senses[word] += 1
                id = f"wiktionary-{edition}:{self.language.code}-{spelling}-{rank + 1}"
                builder.sense(word, concept := builder.concept(id, pos), rank)
                builder.gloss(concept, gloss, edition)
                for english in _equivalents(gloss) if edition == "en" else ():
                    self._translate(word, english, pos)
        for english in _words(
            [it for it in _links(entry, "translations") if _code(it) == "en"], "en"
        ):
            self._translate(word, english, pos)
        for key, name in _RELATIONS.items():
            for other in linked[key]:
                if other != spelling:
                    builder.relate_words(word, name, builder.word(other), pos)
        # `derived` also lists proverbs, and opposites such as unhappy, which share no polarity.
        unlike = {spelling, *linked["antonyms"]}
        unlike |= {prefix + spelling for prefix in self.language.negating_prefixes}
        unlike |= {spelling + suffix for suffix in self.language.negating_suffixes}
        for other in linked["derived"]:
            if " " not in other and other not in unlike:
                builder.relate_words(word, "derivation", builder.word(other))

    def _translate(self, word: int, english: str, pos: str) -> None:
        if english and self.language.code != "en":
            self.builder.relate_words(word, "translation", self.builder.word(english, "en"), pos)


def _links(entry: Json, key: str) -> list[Json]:
    """A list of links, which may stand on the entry or on its senses."""
    return [link for part in (entry, *(entry.get("senses") or ())) for link in part.get(key) or ()]


def _words(links: list[Json], language: str) -> list[str]:
    """The words of some links. A link shows more than the word, which a page's title doesn't.

    >>> _words([{"word": "帶來 /带来"}, {"word": "^덕국(德國)"}], "zh")
    ['帶來', '带来', '덕국']
    """
    shown = (_NO_PART_OF_A_WORD.sub("", link.get("word") or "") for link in links)
    forms = (form for text in shown for form in _BETWEEN_HAN_FORMS.split(text))
    return list(dict.fromkeys(filter(None, (as_in_text(_text(it), language) for it in forms))))


def _code(link: Json) -> str:
    return link.get("lang_code") or link.get("code") or ""


def _edition(entry: Json, language: str) -> str:
    """The language of an entry's glosses, as far as it shows: a dump doesn't name its edition."""
    if "head_templates" in entry:
        return "en"
    glosses = "".join(
        it for sense in entry.get("senses") or () for it in sense.get("glosses") or ()
    )
    if not (_in_latin_letters(glosses) and _in_latin_letters(entry.get("lang") or "")):
        return "und" if _in_latin_letters(entry["word"]) else language
    return language if any(key in entry for key in _KEYS_OF_OTHER_EDITIONS) else "en"


def _in_latin_letters(text: str) -> bool:
    return text.isascii() or 2 * len(_LATIN.findall(text)) >= len(_LETTER.findall(text))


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
