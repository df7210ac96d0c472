"""What the column `words` tells: each word's part of the scores, and so of a difference."""

import re
from collections import defaultdict
from functools import cached_property
from itertools import chain, count
from typing import Any

import numpy as np
import scipy

from connote import Floats, Ints
from connote.tables import text_of, unprotect
from connote_findings.figures import Figures

_split = re.compile(r"; (?<=\d; )").split
_TERM = re.compile(r"(.+?)(?: \(([^()]*)\))? ([-+]\d+(?:\.\d+)?(?:e[-+]\d\d)?)", re.DOTALL)
_LISTED = 10
_CANCELLED = 0.02
"""Weights are rounded. Where they sum to less than this part of their size, the sum is noise."""
_PENDING = 1_000_000
"""How many terms wait to be added up. Adding to a sparse matrix copies it."""


def parse_terms(words: str) -> list[tuple[str, bool, float]]:
    """Each token that counted, whether it is negated, and its weight.

    >>> parse_terms("sevmedim (sevmek, negated) -0.41; ;) +0.5")
    [('sevmedim', True, -0.41), (';)', False, 0.5)]
    """
    terms = filter(None, map(_TERM.fullmatch, _split(unprotect(words).strip())))
    return [(it[1], "negated" in (it[2] or "").split(", "), float(it[3])) for it in terms]


class WordTotals:
    """Each word's part of the scores, summed by cell. A score is shared out by the weights."""

    def __init__(self, scores: Floats, cells: Ints, size: int) -> None:
        """`cells` has each row's, of which there are `size`."""
        self._scores, self._cells = np.nan_to_num(scores), cells
        self._words: dict[str, int] = defaultdict(count().__next__)
        self._terms: dict[str, complex] = {}
        """A term's word and weight as one number, which numpy reads far faster than a pair."""
        self._pending: list[tuple[Floats, Ints, Ints]] = []
        self._totals: Any = scipy.sparse.csr_array((size, 0))

    def add(self, first: int, column: list[Any]) -> None:
        """Count the words of some rows, from row `first` on."""
        split = list(map(_split, map(text_of, column)))
        terms = list(chain.from_iterable(split))
        for term in sorted(set(terms).difference(self._terms)):
            token, is_negated, weight = (parse_terms(term) or [("", False, 0)])[0]
            self._terms[term] = complex(self._words[token + " (negated)" * is_negated], weight)
        parsed = np.fromiter(map(self._terms.__getitem__, terms), complex, len(terms))
        words, weights = parsed.real.astype(np.int32), parsed.imag
        rows = np.repeat(np.arange(len(split)), list(map(len, split)))
        total, size = np.bincount(rows, weights), np.bincount(rows, abs(weights))
        divisors = np.where(abs(total) > _CANCELLED * size, total, np.inf)
        parts = weights * self._scores[first + rows] / divisors[rows]
        self._pending.append((parts, self._cells[first + rows], words))
        if sum(len(parts) for parts, *_ in self._pending) > _PENDING:
            self._add_up()

    def of(self, cells: Ints) -> Floats:
        """Each word's total in some cells."""
        self._add_up()
        chosen = self._totals[cells]
        return np.bincount(chosen.indices, chosen.data, len(self._words)).astype(float)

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

    @cached_property
    def _names(self) -> list[str]:
        return list(self._words)

    def _add_up(self) -> None:
        if self._pending:
            parts, cells, words = map(np.concatenate, zip(*self._pending, strict=True))
            self._totals.resize(shape := (self._totals.shape[0], len(self._words)))
            self._totals += scipy.sparse.csr_array((parts, (cells, words)), shape)
            self._pending.clear()
