"""A dictionary in a format of its own: `pona = good, nice`, `pona ! ike`, `suwi ~ pona`."""

import re
from pathlib import Path
from typing import ClassVar

import attrs

from connote import ConnoteError, Language, Network, NetworkBuilder, data
from connote.tables import decode

_BUNDLED = Path(__file__).with_name("nimi.txt")
_RELATIONS = {"=": "translation", "~": "synonym", "!": "antonym"}


@attrs.frozen
class Nimi:
    """A Toki Pona dictionary, with English translations."""

    name: ClassVar[str] = "nimi"
    path: Path = _BUNDLED
    """By default, the one that comes with this plugin."""

    @classmethod
    def claims(cls, path: Path, head: bytes) -> bool:
        return b"# nimi" in head[:10]

    def read(self, language: Language) -> Network:
        builder = NetworkBuilder(self.name, "tok")
        text = decode(data.read_bytes(self.path), language.encoding, self.path)
        for number, line in enumerate(map(str.strip, text.splitlines()), 1):
            if not line or line.startswith("#"):
                continue
            if not (entry := re.fullmatch(r"([\w ]*\w) ([=~!]) (\w[\w ,]*)", line)):
                raise ConnoteError(f"{self.path}, line {number}: write it like `pona = good`.")
            word, sign, others = entry.groups()
            for other in filter(None, map(str.strip, others.split(","))):
                target = builder.word(other, "en" if sign == "=" else "tok")
                builder.relate_words(builder.word(word), _RELATIONS[sign], target)
        return builder.build()
