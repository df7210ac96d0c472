"""The Collaborative Interlingual Index, which joins wordnets whose ids are of different schemes."""

import re
from typing import ClassVar, Literal

import attrs
import numpy as np

from connote import SAME_CONCEPT, Language, Network, NetworkBuilder, data
from connote.tables import malformed, read_lines

Scheme = Literal["pwn20", "pwn30", "pwn31"]


def _map(scheme: Scheme, folder: str, sha256: str, licence: str) -> data.Resource:
    filename, commit = f"ili-map-{scheme}.tab", "dfc99e15e11e5b20e143f29386220d7b69805628"
    return data.Resource(
        name=f"Interlingual map for WordNet {scheme[3]}.{scheme[4]}",
        filename=filename,
        origin=data.github("globalwordnet/cili", commit, folder + filename),
        checksum=f"sha256:{sha256}",
        licence=licence,
        citation="Bond and others, 2016. CILI: the Collaborative Interlingual Index.",
    )


MAPS: dict[Scheme, data.Resource] = {
    "pwn20": _map(
        "pwn20",
        "older-wn-mappings/",
        "c140a31f82934694b4b793f070a0ee013eb564f04b565eb999da5235e37fa183",
        "TALP's, beside the file",
    ),
    "pwn30": _map(
        "pwn30", "", "13b6741395a8bdf20e5a19686ffa49167653696d4f523db17a79dce3211a6627", "CC BY 4.0"
    ),
    "pwn31": _map(
        "pwn31", "", "ee8715904b912e014d094d4551344a7eb2e8bb27b521c0272001ac9e2e00c610", "CC BY 4.0"
    ),
}
_ROW = re.compile(r"(i\d+)\t(\d{8})-([nvasrb])(\t.*)?")
_POS = {"s": "a", "b": "r"}


@attrs.frozen
class Ili:
    """An interlingual map. A build adds those that it needs by itself."""

    name: ClassVar[str] = "ili"
    scheme: Scheme = "pwn30"
    """The version of Princeton WordNet whose offsets it maps."""

    @classmethod
    def bridges(cls, network: Network) -> list["Ili"]:
        """Maps for the schemes in use, if there are several that no source has joined."""
        ids, relations = network.concepts.id, network.relations
        linked = relations.to_concept[relations.named(SAME_CONCEPT)]
        used = np.union1d(network.senses.concept, linked).tolist()
        schemes = {ids[concept].partition(":")[0] for concept in used} & {*MAPS, "ili"}
        return [cls(scheme) for scheme in MAPS if scheme in schemes] if len(schemes) > 1 else []

    def resources(self, language: Language) -> list[data.Resource]:
        return [MAPS[self.scheme]]

    def read(self, language: Language) -> Network:
        builder, path = NetworkBuilder(self.name, language.code), data.fetch(MAPS[self.scheme])
        for number, line in enumerate(read_lines(path), 1):
            if row := _ROW.fullmatch(line.strip()):
                own = builder.concept(f"{self.scheme}:{row[2]}-{_POS.get(row[3], row[3])}")
                builder.relate_concepts(own, SAME_CONCEPT, builder.concept(f"ili:{row[1]}"))
            elif line.strip():
                raise malformed(path, number, line, "an id such as i1, a tab and an offset")
        return builder.build()
