"""What the column `words` tells: each word's part of the scores, and so of a difference."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, count
from typing import Any

import attrs
import numpy as np
import scipy

from connote import Flags, Floats, Ints
from connote.tables import unprotect
from connote_findings.measures import Figures

_split = re.compile(r"; (?<=\d; )").split
_TERM = re.compile(r"(.+?)(?: \(([^()]*)\))? ([-+]\d+(?:\.\d+)?(?:e[-+]\d\d)?)", re.DOTALL)
_LISTED = 10
_CANCELLED = 0.02
"""Weights are rounded. Where they sum to less than this part of their size, the sum is noise."""


def parse_terms(words: str) -> list[tuple[str, bool, float]]:
    """Each token that counted, whether it is negated, and its weight.

    >>> parse_terms("sevmedim (sevmek, negated) -0.41; ;) +0.5")
    [('sevmedim', True, -0.41), (';)', False, 0.5)]
    """
    terms = filter(None, map(_TERM.fullmatch, _split(unprotect(words).strip())))
    return [(it[1], "negated" in (it[2] or "").split(", "), float(it[3])) for it in terms]


class Terms:
    """The terms of each row, gathered batch by batch at four bytes a term."""

    def __init__(self) -> None:
        self._codes: dict[str, int] = defaultdict(count().__next__)
        self._batches: list[tuple[Ints, Ints]] = []

    def add(self, cells: Iterable[str]) -> None:
        """Take the column `words` of the next rows."""
        split = list(map(_split, cells))
        codes = np.fromiter(map(self._codes.__getitem__, chain.from_iterable(split)), np.int32)
        self._batches.append((codes, np.fromiter(map(len, split), np.int32)))

    def parts(self, scores: Floats) -> "WordParts":
        """Share each row's score among its words by their weights."""
        parsed = [(parse_terms(term) or [("", False, 0)])[0] for term in self._codes]
        names: dict[str, int] = defaultdict(count().__next__)
        words = np.array([names[word + " (negated)" * negated] for word, negated, _ in parsed])
        codes, lengths = map(np.concatenate, zip(*self._batches, strict=True))
        weights = np.array([weight for *_, weight in parsed], float)[codes]
        starts = np.append(0, np.cumsum(lengths))
        total, extent = (np.add.reduceat(of, starts[:-1]) for of in (weights, abs(weights)))
        divisors = np.where(abs(total) > _CANCELLED * extent, total, np.inf)
        weights *= np.repeat(np.nan_to_num(scores) / divisors, lengths)
        parts = scipy.sparse.csr_array((weights, words[codes], starts), (len(scores), len(names)))
        return WordParts(list(names), parts, ~np.isnan(scores))


@attrs.frozen
class WordParts:
    """Each word's part of each row's score, as a sparse matrix."""

    _names: list[str]
    _parts: Any
    _is_scored: Flags

    def behind(self, ours: Flags, theirs: Flags) -> list[Figures]:
        """The words that do most for the difference between the means of two sets of rows."""
        here, there = self._in_mean(ours), self._in_mean(theirs)
        parts = here - there
        gains = parts * np.sign(parts.sum())
        places = np.flatnonzero(gains > 1e-9)
        return [
            {"word": self._names[place], "part": float(parts[place])}
            | {"here": float(here[place]), "there": float(there[place])}
            for place in places[np.argsort(-gains[places], kind="stable")[:_LISTED]]
        ]

    def _in_mean(self, rows: Flags) -> Floats:
        parts: Floats = rows.astype(float) @ self._parts / np.sum(rows & self._is_scored)
        return parts
