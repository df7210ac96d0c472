"""The rules for a dictionary that has categories."""

from collections.abc import Mapping
from typing import ClassVar

import attrs

from connote import Entries, Lexicon, Reader
from connote_texts.rules import Rules


@attrs.frozen(kw_only=True)
class Categories(Rules):
    """The usual rules, and a column for each category, with its percentage of a text's words."""

    name: ClassVar[str] = "categories"

    categories: Mapping[str, tuple[str, ...]] = attrs.field(factory=dict, repr=False)
    """The words, phrases and `stem*` of each. A word in brackets is needed, but not counted."""
    exclusive: bool = False
    """Whether a word counts for just the entry that fits it best, as in LIWC."""
    loose: bool = False
    """Whether an entry matches in any inflection, and whatever its accents."""
    least_known: float = 0.0
    """A dictionary leaves out neutral words on purpose, so one known word makes a text known."""

    def reader(self, lexicon: Entries) -> Reader:
        from connote_texts.dictionaries.counting import Counter

        if not self.categories:
            return super().reader(lexicon)
        refiners = lexicon.refiners if isinstance(lexicon, Lexicon) else ()
        rules = attrs.evolve(self, categories={})
        plain = Lexicon(lexicon.rows, lexicon.language, refiners, texts=rules)
        return Counter(plain, self.categories, exclusive=self.exclusive, loose=self.loose).read
