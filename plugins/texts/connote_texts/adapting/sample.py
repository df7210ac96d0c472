"""Take from a stream the distinct texts that fit in memory, whatever order they come in."""

import math
from collections.abc import Iterable
from functools import cached_property

import attrs
import numpy as np
from xxhash import xxh3_64_intdigest, xxh32_hexdigest

from connote import Floats, Ints, Polarity, progress

MOST_CHARACTERS = 40_000_000
"""Of the labelled texts, and again of the others. More would add time, and only rare words."""
_OVERHEAD = 50
"""A text takes as much room as this many characters more."""
_THINNING = 0.8
_STEP = 10_000


@attrs.frozen(eq=False)
class Sample:
    """Distinct texts, the labelled ones first. A copy of a text is no further evidence."""

    texts: list[str]
    ratings: Floats
    """Those of the first texts, from -1 to 1."""
    given: int
    """How many texts there were in all."""
    is_thinned: bool

    @property
    def checksum(self) -> str:
        """A short one, of the texts and their ratings."""
        content = "\0".join([*self.texts, *map(str, self.ratings.tolist())])
        return xxh32_hexdigest(content.encode(errors="replace"))

    @cached_property
    def signs(self) -> Ints:
        """The class of each rating: 1 for positive, -1 for negative and 0 for neutral."""
        return np.array([Polarity.of_rating(it).sign for it in self.ratings.tolist()], int)


def sample_of(rows: Iterable[tuple[str, float | None]]) -> Sample:
    """The sample of some texts, each with its rating or None."""
    labelled, others, given = _Pool(), _Pool(), 0
    with progress.task("Gathering texts") as advance:
        for given, (text, rating) in enumerate(rows, 1):
            if text.strip():
                (others if rating is None else labelled).add(text, rating or 0.0)
            if given % _STEP == 0:
                advance(_STEP)
    first = labelled.in_order()
    texts = [text for text, _ in first]
    met = set(texts)
    texts += [text for text, _ in others.in_order() if text not in met]
    is_thinned = min(labelled.limit, others.limit) < math.inf
    return Sample(texts, np.array([rating for _, rating in first]), given, is_thinned)


class _Pool:
    """Keeps the texts whose hashes lie under a limit, which it lowers whenever it is full."""

    def __init__(self) -> None:
        self.limit = math.inf
        self._hashes: dict[tuple[str, float], int] = {}
        self._size = 0

    def add(self, text: str, rating: float) -> None:
        number = xxh3_64_intdigest(text.encode(errors="replace"))
        if number < self.limit and (text, rating) not in self._hashes:
            self._hashes[text, rating] = number
            self._size += len(text) + _OVERHEAD
            while self._size > MOST_CHARACTERS:
                self.limit = min(self.limit, 2**64) * _THINNING
                self._hashes = {key: it for key, it in self._hashes.items() if it < self.limit}
                self._size = sum(len(text) + _OVERHEAD for text, _ in self._hashes)

    def in_order(self) -> list[tuple[str, float]]:
        return sorted(self._hashes, key=lambda it: (self._hashes[it], it))
