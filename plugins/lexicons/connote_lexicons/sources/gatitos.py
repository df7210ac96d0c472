"""GATITOS: 4,000 common English words and phrases, translated by people into 170 languages."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import ClassVar

import attrs

from connote import ConnoteError, Language, Network, data
from connote.tables import read_lines
from connote_lexicons.sources.grammar_words import grammar_in
from connote_lexicons.sources.translations import network_of

FILES = Path(__file__).with_name("gatitos.tsv")
"""A language, the tag in a file's name, and its checksum. scripts/catalogue.py writes it."""

_COMMIT = "3622039cf51f7eeffa58b957332a8e8c337981d7"
_OTHER_COMMITS = {"ts": "9653208f85ff64ede68b64e3969c80dc88b467cb"}
"""At `_COMMIT`, Tsonga's file is a copy of Setswana's."""


@attrs.frozen
class Gatitos:
    """People's translations of 4,000 common English words into a language with few resources."""

    name: ClassVar[str] = "gatitos"
    language: Language | None = None
    """By default, the recipe's."""

    def resources(self, language: Language) -> list[data.Resource]:
        files = _files().get((self.language or language).code, ())
        return [_resource(tag, checksum) for tag, checksum in files]

    def read(self, language: Language) -> Network:
        return network_of(self.name, self.language or language, self._pairs(language))

    def grammar(self, language: Language) -> dict[str, list[str]]:
        if language.has_own_grammar or (self.language or language).code != language.code:
            return {}
        return grammar_in(self._pairs(language), language)

    def _pairs(self, language: Language) -> Iterator[tuple[str, str]]:
        resources = self.resources(language)
        if not resources:
            raise ConnoteError(f"GATITOS has no file for {(self.language or language).name}.")
        lines = (line for it in resources for line in read_lines(data.fetch(it)))
        return (line.partition("\t")[::2] for line in lines)


@cache
def _files() -> dict[str, list[tuple[str, str]]]:
    """A language that is written in two scripts has two files."""
    files: dict[str, list[tuple[str, str]]] = {}
    for line in FILES.read_text("utf-8").splitlines()[1:]:
        code, tag, checksum = line.split("\t")
        files.setdefault(code, []).append((tag, checksum))
    return files


def _resource(tag: str, checksum: str) -> data.Resource:
    commit = _OTHER_COMMITS.get(tag, _COMMIT)
    return data.Resource(
        name=f"GATITOS ({tag})",
        filename=f"en_{tag}.tsv",
        origin=data.github("google-research/url-nlp", commit, f"gatitos/en_{tag}.tsv"),
        checksum=f"sha256:{checksum}",
        licence="CC BY 4.0",
        citation="Jones, Caswell, Firat and Saxena, 2023. GATITOS: Using a New Multilingual "
        "Lexicon for Low-resource Machine Translation. EMNLP.",
    )
