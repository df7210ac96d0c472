"""The trie of the phrases that are likely to be meant where their words stand together."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from connote import Entries
from connote_texts.engine.columns import Columns
from connote_texts.engine.kernel.texts import NONE, Trie, slot
from connote_texts.engine.roles import FUNCTION, NEGATOR
from connote_texts.engine.word_roles import Listing

Tree = dict[str, Any]
"""From a part's key to the tree of what may follow. Under `_WHOLE` is a phrase that ends here."""
_WHOLE = " "


def hashed(key: str) -> int:
    """A key as the kernel has it, which is never 0."""
    return hash(key) or 1


class Phrases:
    """The grammar's and the lexicon's phrases. Accents, hyphens and apostrophes don't count."""

    def __init__(
        self,
        lexicon: Entries,
        listing: Listing,
        split: Callable[[str], list[str]],
        number_of: Callable[[str], int],
    ) -> None:
        self._lexicon, self._listing, self._split = lexicon, listing, split
        self._unaccented = lexicon.language.unaccented
        self.trie, self._size, self._number_of = Columns(Trie), 1, number_of
        self._nodes: dict[str, int] = {}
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
        return (word if word.isascii() else self._unaccented(word)).replace("'", "")

    def opened_by(self, key: str) -> int:
        """A first part's node, or 0. Most never come up, so each is worked out when it does."""
        if key not in self._by_first:
            return 0
        if key not in self._nodes:
            tree: Tree = {}
            for phrase in filter(self._is_meant, self._by_first[key]):
                inside = tree
                for part in self._parts(phrase if " " in phrase else phrase.replace("-", " "))[1:]:
                    inside = inside.setdefault(part, {})
                inside.setdefault(_WHOLE, phrase)
            self._nodes[key] = self._add_node(self._free_places(1), key, tree) if tree else 0
        return self._nodes[key]

    def _add_node(self, node: int, key: str, tree: Tree) -> int:
        """Fill a free place of the trie, and add all that lies below it."""
        word = self._number_of(tree.pop(_WHOLE)) if _WHOLE in tree else NONE
        size = 1 << (2 * len(tree)).bit_length()  # over half stays free, so searches are short
        first_child = self._free_places(size)
        trie = self.trie.views
        trie.key[node], trie.word[node] = hashed(key), word
        trie.first_child[node], trie.mask[node] = first_child, size - 1
        for part, below in tree.items():
            self._add_node(slot(self.trie.views, node, hashed(part)), part, below)
        return node

    def _free_places(self, size: int) -> int:
        """Lengthen the trie, and give the first new place."""
        self._size += size
        self.trie.reserve(self._size)
        return self._size - size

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
