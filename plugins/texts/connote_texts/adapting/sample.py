"""Take from a stream the distinct texts that fit in memory, whatever order they come in."""

import math
from collections.abc import Iterable
from functools import cached_property
from itertools import compress

import attrs
import numpy as np
from xxhash import xxh3_64_intdigest, xxh32_hexdigest

from connote import Flags, Floats, Ints, Polarity, progress
from connote.tables import is_missing
from connote_texts.adapting.copies import is_cut_short, wording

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
    foreign: int = 0
    """How many distinct texts were left out for being in another language."""

    def without(self, is_foreign: Flags) -> "Sample":
        """A copy that lacks those texts, and their ratings."""
        texts, kept = list(compress(self.texts, ~is_foreign)), ~is_foreign[: len(self.ratings)]
        foreign = self.foreign + int(is_foreign.sum())
        return attrs.evolve(self, texts=texts, ratings=self.ratings[kept], foreign=foreign)

    @property
    def checksum(self) -> str:
        """A short one, of the texts and their ratings."""
        content = "\0".join([*self.texts, *map(str, self.ratings.tolist())])
        return xxh32_hexdigest(content.encode(errors="replace"))

    @cached_property
    def signs(self) -> Ints:
        """The class of each rating: 1 for positive, -1 for negative and 0 for neutral."""
        return np.array([Polarity.of_rating(value).sign for value in self.ratings.tolist()], int)


def sample_of(rows: Iterable[tuple[str, float | None]]) -> Sample:
    """The sample of some texts, each with its rating or None. Missing texts are left out."""
    labelled, others, given = _Pool(), _Pool(), 0
    with progress.task("Gathering texts") as advance:
        for given, (text, rating) in enumerate(rows, 1):
            if not is_missing(text):
                (others if rating is None else labelled).add(text, rating)
            if given % _STEP == 0:
                advance(_STEP)
    distinct = _merged([*labelled.copies.values(), *others.copies.values()])
    distinct.sort(key=lambda copies: (copies.rating is None, _hash(copies.wording)))
    ratings = [copies.rating for copies in distinct if copies.rating is not None]
    is_thinned = min(labelled.limit, others.limit) < math.inf
    return Sample([copies.text for copies in distinct], np.array(ratings), given, is_thinned)


@attrs.define
class _Copies:
    """The rows that have one wording."""

    wording: str
    text: str
    ratings: list[float] = attrs.field(factory=list)

    def offer(self, text: str) -> None:
        """Keep the plainest of the texts: one with ordinary capitals, and then the shortest."""
        if text != self.text:
            self.text = min(self.text, text, key=lambda t: (t.isupper(), t.islower(), len(t), t))

    @property
    def rating(self) -> float | None:
        """The raters' mean. Praise and blame that cancel out make no neutral text, but none."""
        if not self.ratings:
            return None
        mean = math.fsum(self.ratings) / len(self.ratings)
        is_agreed = Polarity.of_rating(mean) in map(Polarity.of_rating, self.ratings)
        return round(mean, 6) if is_agreed else None


def _merged(every: list[_Copies]) -> list[_Copies]:
    """Join those with one wording, and join a text that was cut short to the whole of it."""
    merged: list[_Copies] = []
    for copies in sorted(every, key=lambda copies: copies.wording, reverse=True):
        if merged and merged[-1].wording == copies.wording:
            merged[-1].offer(copies.text)
            merged[-1].ratings += copies.ratings
        elif merged and merged[-1].wording.startswith(copies.wording) and is_cut_short(copies.text):
            merged[-1].ratings += copies.ratings
        else:
            merged.append(copies)
    return merged


class _Pool:
    """Keeps the texts whose hashes lie under a limit, which it lowers whenever it is full."""

    def __init__(self) -> None:
        self.limit = math.inf
        self.copies: dict[str, _Copies] = {}
        self._size = 0

    def add(self, text: str, rating: float | None) -> None:
        key = wording(text)
        if not key or _hash(key) >= self.limit:
            return
        if key not in self.copies:
            self.copies[key] = _Copies(key, text)
            self._size += len(key) + _OVERHEAD
        self.copies[key].offer(text)
        if rating is not None:
            self.copies[key].ratings.append(rating)
        while self._size > MOST_CHARACTERS:
            self.limit = min(self.limit, 2**64) * _THINNING
            self.copies = {
                key: kept for key, kept in self.copies.items() if _hash(key) < self.limit
            }
            self._size = sum(len(key) + _OVERHEAD for key in self.copies)


def _hash(wording: str) -> int:
    return xxh3_64_intdigest(wording.encode(errors="replace"))
