"""Answering a compound from the words in it."""

from typing import ClassVar

import attrs

from connote import Entries, Entry, WordRefiner
from connote_refiners.lemma import Found, Search, inherited

COMPOUNDING = ("af", "da", "de", "et", "fi", "hu", "is", "nb", "nl", "nn", "sv")
SHORTEST_PART = 4
"""Shorter words are found inside too many others."""
LONGEST = 60
LINKS = ("", "s", "n", "e", "es", "en", "-")
"""What may join two parts, as *s* does in *Lieblingsfilm*."""
NEGATIVITY = 1.5
"""A bad part spoils the whole, as in *Schadenfreude*, unless the good one is this much stronger."""
TRUST = 0.8
"""What confidence is multiplied by, since a whole may mean more than its parts."""


@attrs.frozen
class Compounds(WordRefiner):
    """Answers an unknown word that is made of two known ones from the more polar of them.

    Two neutral parts may make a polar whole, so they leave it unanswered.
    """

    name: ClassVar[str] = "compounds"
    works_in_threads: ClassVar[bool] = True
    languages: tuple[str, ...] = COMPOUNDING
    """The codes of the languages that write a compound as one word."""

    def answer(self, words: list[str], lexicon: Entries) -> list[Entry | None]:
        if lexicon.language.code not in self.languages:
            return [None] * len(words)
        search, entries = Search(lexicon), []
        for word in words:
            parts = _parts(lexicon.language.fold(word), lexicon, search)
            found = (inherited(word, lexicon.rows, *it, trust=TRUST) for it in parts)
            entries.append(max((it for it in found if it.polarity.sign), key=_pull, default=None))
        return entries


def _parts(word: str, lexicon: Entries, search: Search) -> list[Found]:
    """The rows of both parts, or none. The last is as long as it can be, and may be inflected."""
    places = lexicon.folded_places
    for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1) if len(word) <= LONGEST else ():
        if (first := places.get(word[:cut])) is not None:
            for link in LINKS:
                last = word[cut + len(link) :]
                fits = word.startswith(link, cut) and len(last) >= SHORTEST_PART
                if fits and (found := search.find(last)):
                    return [(first, False), found]
    return []


def _pull(entry: Entry) -> float:
    score = entry.score or 0.0
    return max(score, -NEGATIVITY * score)
