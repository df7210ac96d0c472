"""Dicionário Aberto: Cândido de Figueiredo's dictionary of 1913, transcribed by volunteers."""

import re
from pathlib import Path
from typing import ClassVar

import attrs

from connote import ConnoteError, Language, Network, NetworkBuilder, data
from connote.tables import read_lines
from connote_lexicons.sources.aberto.definitions import relations_in
from connote_lexicons.sources.triples import PortugueseTriples

ABERTO = data.Resource(
    name="Dicionário Aberto",
    filename="txts.zip",
    origin=data.github(
        "ambs/Dicionario-Aberto", "6506959f9bb7dcf4207e338df3ef895e692731f2", "Resources/txts.zip"
    ),
    checksum="sha256:4a62f3f47a1ac7c0121700d9427d0cab0deb66ac1d26345bd46177ee31ad06ac",
    licence="CC BY-SA 2.5 PT",
    citation="Cândido de Figueiredo, 1913. Novo Diccionário da Língua Portuguesa. Transcribed for "
    "Dicionário Aberto by Simões and others.",
)


@attrs.frozen
class DicionarioAberto(PortugueseTriples):
    """The Portuguese synonyms and antonyms that Dicionário Aberto's definitions state.

    It is downloaded, unless you give the `path` of its txts.zip or of triples drawn from it.
    """

    name: ClassVar[str] = "dicionario-aberto"

    def resources(self, language: Language) -> list[data.Resource]:
        return [] if self.path else [ABERTO]

    def read(self, language: Language) -> Network:
        if self.path and not _letters(self.path):
            return self.read_triples(self.path)
        path = self.path or data.fetch(ABERTO)
        lines = [line for letter in _letters(path) for line in (*read_lines(path, letter), "")]
        # Many entries stand twice, in an older and a newer spelling.
        relations = dict.fromkeys(relations_in(lines))
        if not relations:
            raise ConnoteError(f"{path} is not {ABERTO.name}: it has no entries in A.txt to Z.txt.")
        builder = NetworkBuilder(self.name, "pt")
        for word, name, other, pos in relations:
            builder.relate_words(builder.word(word), name, builder.word(other), pos)
        return builder.build()


def _letters(path: Path) -> list[str]:
    """The dictionary's files, one for each letter. Those of names and places are appendices."""
    members = data.members(path) if path.is_dir() or path.suffix.lower() == ".zip" else []
    return [it for it in members if re.fullmatch(r"(.*/)?[A-Z]\.txt", it)]
