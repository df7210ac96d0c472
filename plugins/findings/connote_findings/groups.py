"""Rows divided into groups or periods."""

import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import repeat
from typing import NamedTuple

import attrs
import numpy as np

from connote import Flags, Floats, Ints
from connote.tables import unprotect

_log = logging.getLogger("connote.findings")


class Parts(NamedTuple):
    """For each text and each group that it has rows in, their number and their total."""

    text: Ints
    group: Ints
    size: Floats
    total: Floats


@attrs.frozen
class Groups:
    """Their names, and for each row the place of its group among them, or -1 for none."""

    names: list[str]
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
        codes = {cell: places[name] for cell, name in names.items()}
        return cls(kept, np.fromiter(map(codes.get, cells, repeat(-1)), int))

    def __len__(self) -> int:
        return len(self.names)

    def crossed(self, other: "Groups") -> tuple["Groups", Ints, Ints]:
        """A group for each pair that has rows, and the place of each pair here and in the other."""
        is_in_both = (self.codes >= 0) & (other.codes >= 0)
        pairs, codes = (self.codes * len(other) + other.codes)[is_in_both], self.codes * 0 - 1
        pairs, codes[is_in_both] = np.unique(pairs, return_inverse=True)
        ours, theirs = np.divmod(pairs, len(other))
        names = [f"{self.names[i]} / {other.names[j]}" for i, j in zip(ours, theirs, strict=True)]
        return Groups(names, codes), ours, theirs

    def among(self, rows: Flags) -> "Groups":
        """The groups of just some rows."""
        present = np.unique(self.codes[rows])
        codes = np.where(rows, np.searchsorted(present, self.codes), -1)
        return Groups([self.names[place] for place in present], codes)

    def sum(self, numbers: Floats | Flags) -> Floats:
        """For each group, the sum of its rows' numbers."""
        return sums(numbers.astype(float), self.codes, len(self))

    def count(self, kinds: Ints, size: int, weights: Floats | None = None) -> Floats:
        """For each group, how many of its rows are of each of `size` kinds."""
        pairs = (self.codes + 1) * size + kinds
        counts = np.bincount(pairs, weights, (len(self) + 1) * size)
        return counts.reshape(-1, size)[1:].astype(float)

    def parts(self, texts: Ints, numbers: Floats) -> Parts:
        """The rows that have a number, taken together by their text and group."""
        rows = (self.codes >= 0) & ~np.isnan(numbers)
        pairs, part = np.unique(texts[rows] * len(self) + self.codes[rows], return_inverse=True)
        size, total = np.bincount(part).astype(float), sums(numbers[rows], part, len(pairs))
        return Parts(pairs // len(self), pairs % len(self), size, total)

    def worth(self, texts: Ints, weights: Floats) -> Floats:
        """As many independent rows as tell the same as each group's, by Kish's effective size.

        Unequal weights tell less than equal ones, and the rows of one text count as one.
        """
        parts = self.parts(texts, weights)
        total, squares = (sums(parts.total**power, parts.group, len(self)) for power in (1, 2))
        return np.nan_to_num(total**2 / squares)


def sums(values: Floats, groups: Ints, count: int) -> Floats:
    """The sum in each of `count` groups. Group -1 is left out."""
    return np.bincount(groups + 1, values, count + 1)[1:].astype(float)


def _key(name: str) -> str:
    folded = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return folded.removesuffix(".") or folded


def _in_natural_order(name: str) -> tuple[str, str]:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()), name
