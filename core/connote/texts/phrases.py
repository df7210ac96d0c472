"""Find the lexicon's phrases among tokens."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from connote.model.arrays import Ints
from connote.model.language import Language

_BITS = 32


class Matches(NamedTuple):
    """Where phrases start and end, in order, and the place of each in `Phrases.spellings`."""

    start: Ints
    end: Ints
    phrase: Ints


class Phrases:
    """A trie of numbered parts, which all the tokens of a batch walk at once.

    Parts are compared without their accents, and a hyphen divides them as a space does.
    """

    def __init__(self, phrases: Iterable[str], language: Language) -> None:
        self._unaccented = language.unaccented
        listed = list(phrases)
        bare = language.unaccented("\n".join(listed)).replace("-", " ").split("\n")
        self._parts: dict[str, int] = {}
        steps: dict[int, int] = {}
        ends: dict[int, str] = {}
        for spelling, parts in zip(listed, bare, strict=False):
            state = 0
            for part in parts.split():
                step = state << _BITS | self._parts.setdefault(part, len(self._parts))
                state = steps.setdefault(step, len(steps) + 1)
            ends.setdefault(state, spelling)
        self.spellings = list(ends.values())
        self._phrase = np.full(len(steps) + 1, -1)
        self._phrase[list(ends)] = np.arange(len(ends))
        keys = np.array([*steps, np.iinfo(np.int64).max], np.int64)  # so every search lands
        order = np.argsort(keys)
        self._steps, self._states = keys[order], order + 1
        self._opens = np.zeros(len(self._parts) + 1, np.int64)
        first = keys < 1 << _BITS
        self._opens[keys[first]] = np.flatnonzero(first) + 1

    def parts(self, words: Iterable[str]) -> list[int]:
        """The number of each folded word as a part of phrases; -1 where none has it."""
        bare = self._unaccented("\n".join(words)).split("\n")
        return [self._parts.get(word, -1) for word in bare]

    def find(self, typed: Ints, lemma: Ints) -> Matches:
        """The longest phrases that don't overlap, in tokens given as parts. The last must be -1."""
        found = np.full(len(typed), -1)
        ends = np.zeros(len(typed), int)
        readings = typed, np.where(lemma == typed, -1, lemma)
        opened = self._opens[np.concatenate(readings)]
        start, state = np.flatnonzero(opened) % len(typed), opened[opened > 0]
        length = 1
        while len(start):
            part = np.concatenate([reading[start + length] for reading in readings])
            possible = part >= 0
            start = np.tile(start, 2)[possible]
            step = np.tile(state, 2)[possible] << _BITS | part[possible]
            place = np.searchsorted(self._steps, step)
            taken = self._steps[place] == step
            start, state, length = start[taken], self._states[place[taken]], length + 1
            # Backwards, so that a phrase as typed is written over one that needs a lemma.
            whole = np.flatnonzero(self._phrase[state] >= 0)[::-1]
            found[start[whole]] = self._phrase[state[whole]]
            ends[start[whole]] = start[whole] + length
        start = np.flatnonzero(found >= 0)
        start = start[start >= np.maximum.accumulate(np.append(0, ends[start]))[:-1]]
        return Matches(start, ends[start], found[start])
