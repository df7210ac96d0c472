"""Rows divided into groups or periods."""

import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence

import attrs
import numpy as np

from connote import Flags, Floats, Ints
from connote.tables import unprotect
from connote_findings.estimates import sums

_log = logging.getLogger("connote.findings")


@attrs.frozen
class Groups:
    """Their names, and for each row the place of its group among them, or -1 for none."""

    values: list[str]
    codes: Ints

    @classmethod
    def of(cls, cells: Sequence[str]) -> "Groups":
        """Names that differ as typing does are one group, under its commonest name."""
        commonest: dict[str, str] = {}
        names, merged = {}, []
        for cell, _ in Counter(cells).most_common():
            typed = unprotect(cell).strip() or "(blank)"
            names[cell] = commonest.setdefault(_key(typed), typed)
            if typed.split() != names[cell].split():
                merged.append(f"'{typed:.40}' and '{names[cell]:.40}' count as one group.")
        if merged:
            _log.warning(merged[0])
        return cls.named(names, cells)

    @classmethod
    def named(cls, names: Mapping[str, str], cells: Sequence[str]) -> "Groups":
        """In the order of the names that cells have. A cell with no name is in no group."""
        kept = sorted(set(names.values()), key=_in_natural_order)
        places = {name: place for place, name in enumerate(kept)}
        return cls(kept, np.array([places.get(names.get(cell, ""), -1) for cell in cells]))

    def __len__(self) -> int:
        return len(self.values)

    def sum(self, numbers: Floats | Flags) -> Floats:
        """For each group, the sum of its rows' numbers."""
        return sums(numbers.astype(float), self.codes, len(self))

    def count(self, kinds: Ints, size: int, weights: Floats | None = None) -> Floats:
        """For each group, how many of its rows are of each of `size` kinds."""
        pairs = (self.codes + 1) * size + kinds
        counts = np.bincount(pairs, weights, (len(self) + 1) * size)
        return counts.reshape(-1, size)[1:].astype(float)


def _key(name: str) -> str:
    folded = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return folded.removesuffix(".") or folded


def _in_natural_order(name: str) -> tuple[str, str]:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()), name
