"""The words in what is typed as one: a hashtag, or a curse with stars in it."""

import re
from functools import cached_property
from itertools import pairwise

from connote import Entries
from connote_texts.engine.listing import Listing

_SHORTEST_JOINED, _LONGEST = 3, 40


class Disguises:
    """Gives folded words, so that none is taken for a name."""

    def __init__(self, lexicon: Entries, listing: Listing) -> None:
        self._lexicon, self._listing, self._fold = lexicon, listing, lexicon.language.fold

    def unmasked(self, masked: str) -> list[str]:
        """`sh*t` as the most negative common word that fits. With none, its stars are spaces."""
        masked = self._fold(masked)
        fits = re.compile(masked.replace("*", ".")).fullmatch
        curse = next(filter(fits, self._curses), None) if len(masked) <= _LONGEST else None
        return [curse] if curse else masked.split("*")

    def in_hashtag(self, tag: str) -> list[str]:
        """The words of *#VeryHappy* or *#badservice*."""
        lexicon, folded = self._lexicon, self._fold(tag)
        if not lexicon.language.spaced or folded in lexicon.folded_places or len(tag) > _LONGEST:
            return [folded]
        humps = [at for at in range(1, len(tag)) if tag[at].isupper() and tag[at - 1].islower()]
        if not humps:
            return self._joined(folded)
        return [self._fold(tag[start:end]) for start, end in pairwise([0, *humps, len(tag)])]

    @cached_property
    def _curses(self) -> list[str]:
        score, places = self._lexicon.rows.scores.score.item, self._lexicon.folded_places
        rated = ((score(places[word]), word) for word in self._listing.given if word.isalpha())
        return [word for _, word in sorted(pair for pair in rated if pair[0] < 0)]

    def _joined(self, tag: str) -> list[str]:
        """The fewest common words that make up a hashtag, or else the hashtag."""
        best: dict[int, list[str]] = {0: []}
        for end in range(1, len(tag) + 1):
            ways = [
                [*words, tag[at:end]] for at, words in best.items() if self._is_common(tag[at:end])
            ]
            if ways:
                best[end] = min(ways, key=len)
        return best.get(len(tag), [tag])

    def _is_common(self, word: str) -> bool:
        is_given = len(word) >= _SHORTEST_JOINED and word in self._listing.given
        return is_given or (len(word) > 1 and word in self._listing.roles)
