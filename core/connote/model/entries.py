"""A lexicon's rows with the ways to find a word among them: what refiners and rules are given."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

import attrs
import numpy as np
from numpy.typing import NDArray

from connote.model.arrays import Arrays, Ints
from connote.model.language import Language
from connote.model.rows import Entry, Rows


@attrs.frozen(eq=False, slots=False, repr=False)
class Entries(Mapping[str, Entry]):
    """Indexing gives the words that have rows, exactly as spelled. `lookup` answers any word."""

    rows: Rows
    language: Language
    memory: dict[str, NDArray[Any]] = attrs.field(factory=dict, kw_only=True)
    """What `remember` has kept."""
    key: str = attrs.field(default="", kw_only=True)
    """Its key in the cache, if it has one."""

    def __getitem__(self, word: str) -> Entry:
        return self.rows.entry(self.places[word])

    def __contains__(self, word: object) -> bool:
        return word in self.places

    def __iter__(self) -> Iterator[str]:
        return iter(self.rows.words)

    def __len__(self) -> int:
        return len(self.rows)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self):,} words in {self.language.name}>"

    def lookup(self, word: str) -> Entry:
        """Any word's entry: as it is spelled, in another case, or as the refiners answer it."""
        return self.lookup_all([word]).entry(0)

    def lookup_all(self, words: Iterable[str]) -> Rows:
        """Like `lookup` for each word in turn, and much faster."""
        asked = list(words)
        places = self.find(asked)
        lacking = np.flatnonzero(places < 0)
        if not len(lacking):
            return self._copied(places, asked)
        unlisted = [asked[i] for i in lacking.tolist()]
        refined = Rows.of_entries(unlisted, self.answers(unlisted))
        rows = Rows.unknown(asked).answer_from(lacking, refined)
        found = np.flatnonzero(places >= 0)
        own = self._copied(places[found], [asked[i] for i in found.tolist()])
        return rows.answer_from(found, own)

    def answers(self, words: list[str], *, guessing: bool = True) -> list[Entry | None]:
        """What can be said of words that have no row. Here nothing; a `Lexicon` has refiners."""
        return [None] * len(words)

    def find(self, words: Iterable[str]) -> Ints:
        """The place in `rows` of each word, as it is spelled or in another case; -1 for none."""

        def place(word: str) -> int:
            if word in self.places:
                return self.places[word]
            word = unicodedata.normalize("NFC", word.strip())
            if word in self.places:
                return self.places[word]
            return self.folded_places.get(self.language.fold(word), -1)

        return np.fromiter(map(place, words), np.intp)

    @cached_property
    def places(self) -> Mapping[str, int]:
        """The place of each word in `rows`."""
        return dict(zip(self.rows.words, range(len(self.rows)), strict=True))

    @cached_property
    def folded_places(self) -> Mapping[str, int]:
        """The place of each word in `rows`, by its folded form."""
        return self.language.fold_all(self.rows.words)

    def remember(self, name: str, make: Callable[[], Arrays]) -> Arrays:
        """Arrays that a refiner derives from the lexicon: made once, and kept in the cache."""
        prefix = f"{name}:"
        if not any(key.startswith(prefix) for key in self.memory):
            made = self._kept(prefix, make)
            self.memory.update({prefix + key: array for key, array in made.items()})
        return {k.removeprefix(prefix): v for k, v in self.memory.items() if k.startswith(prefix)}

    def _kept(self, name: str, make: Callable[[], Arrays]) -> Arrays:
        return make()  # a `Lexicon` keeps them between runs

    def _copied(self, places: Ints, asked: list[str]) -> Rows:
        rows = self.rows.take(places)
        sources = zip(asked, rows.words, rows.via, strict=True)
        via = [via or ("" if word == found else found) for word, found, via in sources]
        return attrs.evolve(rows, words=asked, via=via)
