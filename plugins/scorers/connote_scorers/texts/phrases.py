"""Find phrases among a text's words, but only those that are likely to be meant."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from connote import Entries
from connote_scorers.texts.listing import Listing
from connote_scorers.texts.words import FUNCTION, NEGATOR, Word

Trie = dict[str, Any]
"""From a part's key to the trie of what may follow. Under `_WHOLE` is a phrase that ends here."""
_WHOLE = " "


class Phrases:
    """The grammar's and the lexicon's phrases. Accents, hyphens and apostrophes don't count."""

    def __init__(
        self, lexicon: Entries, listing: Listing, split: Callable[[str], list[str]]
    ) -> None:
        self._lexicon, self._listing, self._split = lexicon, listing, split
        self._unaccented = lexicon.language.unaccented
        self._tries: dict[str, Trie] = {}
        self._by_first: defaultdict[str, list[str]] = defaultdict(list)
        # Where two phrases differ only in what doesn't count, the one that comes first is taken.
        for phrase in sorted(listing.corrected):
            if len(parts := self._parts(phrase.replace("-", " "))) > 1:
                self._by_first[parts[0]].append(phrase)
        phrases = [it for it in (*listing.roles, *lexicon.folded_places) if " " in it]
        phrases.sort(key=lambda it: it not in listing.given)
        firsts = self.key("\n".join(it.partition(" ")[0] for it in phrases)).split("\n")
        for first, phrase in zip(firsts, phrases, strict=False):
            is_one_piece = phrase.partition(" ")[0].isalpha()
            self._by_first[first if is_one_piece else "".join(self._parts(phrase)[:1])].append(
                phrase
            )

    def key(self, word: str) -> str:
        """A folded word as a part of phrases."""
        return self._unaccented(word).replace("'", "")

    def opened_by(self, key: str) -> Trie:
        """What may follow a first part. Most never come up, so each is worked out when it does."""
        if key not in self._by_first:
            return {}
        if key not in self._tries:
            trie = self._tries[key] = {}
            for phrase in filter(self._is_meant, self._by_first[key]):
                inside = trie
                for part in self._parts(phrase if " " in phrase else phrase.replace("-", " "))[1:]:
                    inside = inside.setdefault(part, {})
                inside.setdefault(_WHOLE, phrase)
        return self._tries[key]

    def find(self, words: list[Word]) -> Iterator[tuple[int, int, str]]:
        """The start, end and spelling of the longest phrases that don't overlap."""
        end = 0
        for start, (first, second) in enumerate(pairwise(words)):
            follows = first.second_keys
            may_open = follows and (second.key in follows or second.lemma_key in follows)
            if may_open and start >= end and (found := self._longest(words, start)):
                end = found[0]
                yield start, *found

    def _longest(self, words: list[Word], start: int) -> tuple[int, str] | None:
        """Each word may stand as it is typed or as its lemma."""
        found, first = None, words[start]
        tries = [self.opened_by(first.key), self.opened_by(first.lemma_key)]
        for place in range(start + 1, len(words)):
            keys = words[place].key, words[place].lemma_key
            tries = [trie[key] for trie in tries for key in keys if key in trie]
            if not tries:
                break
            if whole := [trie[_WHOLE] for trie in tries if _WHOLE in trie]:
                found = place + 1, whole[0]
        return found

    def _parts(self, phrase: str) -> list[str]:
        return [self.key(piece) for chunk in phrase.split() for piece in self._split(chunk)]

    def _is_meant(self, phrase: str) -> bool:
        """A phrase hides its words, and a dictionary's is often rarer than they are: *buy it*.

        So it needs two words of substance, and must not overrule a word whose score was given.
        """
        listing, parts = self._listing, phrase.split()
        if phrase in listing.corrected or not listing.corrected.isdisjoint(parts):
            return phrase in listing.corrected
        if phrase in listing.roles or phrase in listing.given:
            return True
        roles = [listing.roles.get(part, 0) for part in parts]
        if any(role & NEGATOR for role in roles) or sum(not role & FUNCTION for role in roles) < 2:
            return False
        if not self._lexicon.rows.basis[self._lexicon.folded_places[phrase]]:
            return False
        return not any(self._is_judgement(part) for part in parts if part in listing.given)

    def _is_judgement(self, word: str) -> bool:
        scores, place = self._lexicon.rows.scores, self._lexicon.folded_places[word]
        return bool(abs(scores.score[place]) >= 0.5 and not scores.opinion[place] < 0.5)
