"""Wikcionário, the Portuguese Wiktionary, in either of the forms in which it is passed around."""

from typing import ClassVar

import attrs

from connote import ConnoteError, Language, Network, data, language_of
from connote_lexicons.sources.triples import PortugueseTriples
from connote_lexicons.sources.wiktextract import Wiktextract

_HEAD_BYTES = 1 << 16


@attrs.frozen
class Wikcionario(PortugueseTriples):
    """Your copy of the Portuguese Wiktionary: a wiktextract dump, or Onto.PT's triples."""

    name: ClassVar[str] = "wikcionario"

    def read(self, language: Language) -> Network:
        if not self.path:
            raise ConnoteError(
                f"connote can't download '{self.name}'. kaikki.org publishes a dump of it, and the "
                "Onto.PT project its triples: give this source the `path` of either."
            )
        with data.open_binary(self.path) as file:
            is_dump = Wiktextract.claims(self.path, file.read(_HEAD_BYTES))
        if not is_dump:
            return self.read_triples(self.path)
        return attrs.evolve(Wiktextract(self.path).read(language_of("pt")), sources=[self.name])
