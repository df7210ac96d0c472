"""What the column `words` tells: each word's part of the scores, and so of a difference."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, count
from typing import Any

import attrs
import numpy as np
import scipy

from connote import Floats, Ints
from connote.tables import unprotect
from connote_findings.figures import Figures

_split = re.compile(r"; (?<=\d; )").split
_TERM = re.compile(r"(.+?)(?: \(([^()]*)\))? ([-+]\d+(?:\.\d+)?(?:e[-+]\d\d)?)", re.DOTALL)
_LISTED = 10
_CANCELLED = 0.02
"""Weights are rounded. Where they sum to less than this part of their size, the sum is noise."""
_BATCHES_AT_ONCE = 25
"""Adding to a sparse matrix copies it, so fewer would take longer. More would take memory."""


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

    def totals(self, scores: Floats, cells: Ints, size: int) -> "WordTotals":
        """Share each row's score among its words by their weights, and sum in `size` cells."""
        parsed = [(parse_terms(term) or [("", False, 0)])[0] for term in self._codes]
        names: dict[str, int] = defaultdict(count().__next__)
        words = np.array([names[it + " (negated)" * is_negated] for it, is_negated, _ in parsed])
        weights = np.array([weight for *_, weight in parsed], float)
        totals, first = scipy.sparse.csr_array((size, len(names))), 0
        for start in range(0, len(self._batches), _BATCHES_AT_ONCE):
            batches = self._batches[start : start + _BATCHES_AT_ONCE]
            codes, lengths = map(np.concatenate, zip(*batches, strict=True))
            rows, weight = np.repeat(np.arange(len(lengths)), lengths), weights[codes]
            total, extent = np.bincount(rows, weight), np.bincount(rows, abs(weight))
            divisors = np.where(abs(total) > _CANCELLED * extent, total, np.inf)
            parts = weight * np.nan_to_num(scores[first + rows]) / divisors[rows]
            places = cells[first + rows], words[codes]
            totals = totals + scipy.sparse.csr_array((parts, places), totals.shape)
            first += len(lengths)
        return WordTotals(list(names), totals)


@attrs.frozen
class WordTotals:
    """Each word's part of the scores, in a sparse matrix with a row for each cell."""

    _names: list[str]
    _totals: Any

    def of(self, cells: Ints) -> Floats:
        """Each word's total in some cells."""
        chosen = self._totals[cells]
        return np.bincount(chosen.indices, chosen.data, len(self._names)).astype(float)

    def behind(self, here: Floats, there: Floats) -> list[Figures]:
        """The words that do most for a difference, given each word's part of the two means."""
        parts = here - there
        gains = parts * np.sign(parts.sum())
        places = np.flatnonzero(gains > 1e-9)
        return [
            {"word": self._names[it], "part": float(parts[it])}
            | {"here": float(here[it]), "there": float(there[it])}
            for it in places[np.argsort(-gains[places], kind="stable")[:_LISTED]]
        ]
