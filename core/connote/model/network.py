"""What sources give: words, concepts, senses, glosses and named relations, as arrays.

A network has no polarity. Words and concepts are numbered by their place in
`words` and `concepts`; the other tables hold those numbers, and -1 for none.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property

import attrs
import numpy as np
import scipy

from connote.model.arrays import Flags, Floats, Ints, Strings

SAME_CONCEPT = "same_concept"
"""The relation by which a source says that two ids name one concept."""

_LONGEST_BRIDGE = 4
"""Steps from one wordnet to another: its own id, 3.1's, the interlingual index, 3.0's."""


@attrs.frozen(eq=False)
class Words:
    """Each spelling once for each language that has it."""

    spelling: list[str]
    language: Strings


@attrs.frozen(eq=False)
class Concepts:
    """An id is `scheme:name`, such as `pwn30:01123148-a`. Equal ids are one concept anywhere."""

    id: list[str]
    pos: Strings
    """`n`, `v`, `a`, `r` (adverb), `f` (function word), `x` (other), or empty if unknown."""


@attrs.frozen(eq=False)
class Senses:
    """A word means a concept. Each source that says so has its own row."""

    word: Ints
    concept: Ints
    rank: Ints
    """0 for the word's commonest sense, and so on; -1 where the source doesn't say."""
    count: Ints
    """How often the sense was met in a corpus; 0 where the source doesn't say."""
    source: Ints
    """A place in `Network.sources`."""


@attrs.frozen(eq=False)
class Glosses:
    """Definitions of concepts."""

    concept: Ints
    language: Strings
    text: list[str]


@attrs.frozen(eq=False)
class Relations:
    """Named relations, in the order of their files.

    One between concepts has no words, one between words has no concepts, and one between senses
    has both. docs/plugins.md lists the names that the built-in mappers know.
    """

    names: list[str]
    name: Ints
    """A place in `names`."""
    from_word: Ints
    from_concept: Ints
    to_word: Ints
    to_concept: Ints
    pos: Strings
    """The part of speech in which a relation between words holds, if the source says."""
    weight: Floats
    """How strongly it holds: 1, unless the source measures that. Mappers multiply by it."""

    def named(self, *names: str) -> Flags:
        """Which relations have one of these names."""
        return np.array([name in names for name in self.names], bool)[self.name]


@attrs.frozen(eq=False, slots=False)
class Network:
    """One source's content, or several sources' joined. `NetworkBuilder` makes one."""

    words: Words
    concepts: Concepts
    senses: Senses
    glosses: Glosses
    relations: Relations
    sources: list[str]
    notes: list[str]
    """What a user should know about the reading, for the summary of a build."""
    _vocabularies: dict[str, dict[str, int]] = attrs.field(init=False, factory=dict, repr=False)

    def vocabulary(self, language: str) -> dict[str, int]:
        """The number of each word of a language, by its spelling."""
        if language not in self._vocabularies:
            numbers = np.flatnonzero(self.words.language == language).tolist()
            self._vocabularies[language] = dict(zip(self.spellings(numbers), numbers, strict=True))
        return self._vocabularies[language]

    def spellings(self, words: Iterable[int]) -> list[str]:
        """How these words are spelled."""
        return list(map(self.words.spelling.__getitem__, words))

    @cached_property
    def languages(self) -> list[str]:
        """The codes of its words' languages, in order."""
        return sorted(set(self.words.language.tolist()))

    @cached_property
    def concept_numbers(self) -> dict[str, int]:
        """The number of each concept, by its id."""
        return dict(zip(self.concepts.id, range(len(self.concepts.id)), strict=True))

    @cached_property
    def same_concepts(self) -> tuple[Ints, Ints]:
        """Pairs of concepts with words that are the same, each pair once.

        The sources may say so directly, or through ids that have no words, as interlingual maps do.
        """
        size, same = len(self.concepts.id), self.relations.named(SAME_CONCEPT)
        ends = self.relations.from_concept[same], self.relations.to_concept[same]
        step = scipy.sparse.csr_array((np.ones(same.sum()), ends), shape=(size, size))
        step = step + step.T
        has_words = np.bincount(self.senses.concept, minlength=size) > 0
        reached = paths = scipy.sparse.diags_array(has_words * 1.0) @ step
        for _ in range(_LONGEST_BRIDGE - 1):
            paths = paths @ scipy.sparse.diags_array(~has_words * 1.0) @ step
            reached = reached + paths
        first, second = reached.tocsr().sorted_indices().nonzero()
        keep = (first < second) & has_words[second]
        return first[keep], second[keep]

    def gloss(self, concept: int, languages: Sequence[str] = ()) -> str:
        """A concept's definition, in the first of `languages` that has one, or else in any."""
        texts = self._glosses_by_concept.get(concept, {})
        return next((texts[code] for code in (*languages, *texts) if code in texts), "")

    @cached_property
    def _glosses_by_concept(self) -> dict[int, dict[str, str]]:
        found: dict[int, dict[str, str]] = {}
        glosses = self.glosses
        columns = glosses.concept.tolist(), glosses.language.tolist(), glosses.text
        for concept, language, text in zip(*columns, strict=True):
            found.setdefault(concept, {}).setdefault(language, text)
        return found
