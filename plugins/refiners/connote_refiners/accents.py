"""Finding the words that someone typed without their accents or special letters."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

import attrs

from connote import Entries, Polarity, Rows


@attrs.frozen
class Accents:
    """A lexicon's known words that have accents, by their unaccented spellings."""

    _words: dict[str, list[tuple[str, int, str]]]
    """Each as its folded spelling, its place and its polarity."""
    _unaccented: Callable[[str], str]

    def restore(self, typed: str) -> int | None:
        """The place of the word that this is with some accents dropped, if all such words agree.

        It only ever adds accents: *olum* may be *ölüm*, but *öldü* is never *oldu*.
        """
        bare = typed if typed.isascii() else self._unaccented(typed)
        words = self._words.get(bare)
        if words and typed != bare:
            words = [it for it in words if all(map(self._may_stand_for, typed, it[0]))]
        return words[0][1] if words and len({it[2] for it in words}) == 1 else None

    def _may_stand_for(self, typed: str, letter: str) -> bool:
        return typed in (letter, self._unaccented(letter))


_made: WeakKeyDictionary[Rows, Accents] = WeakKeyDictionary()


def accents_of(lexicon: Entries) -> Accents:
    """Made once for a lexicon, which may be asked one word at a time."""
    rows, unaccented = lexicon.rows, lexicon.language.unaccented
    if (accents := _made.get(rows)) is None:
        places, polarities = lexicon.folded_places, rows.scores.polarity.tolist()
        words = [it for it in places if not it.isascii() and "\n" not in it]
        index: dict[str, list[tuple[str, int, str]]] = {}
        # One call for all the words is several times as fast as one for each.
        for word, bare in zip(words, unaccented("\n".join(words)).split("\n"), strict=False):
            if word != bare and (polarity := polarities[places[word]]) != Polarity.UNKNOWN:
                index.setdefault(bare, []).append((word, places[word], polarity))
        accents = _made[rows] = Accents(index, unaccented)
    return accents
