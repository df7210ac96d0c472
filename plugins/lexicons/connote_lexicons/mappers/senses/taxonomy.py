"""Picking sets of concepts by their English words, in any version of WordNet."""

import re

import numpy as np

from connote import Flags, Ints, Network


class Taxonomy:
    """Each method gives a flag for each of a network's concepts."""

    def __init__(self, network: Network) -> None:
        self.network, senses, glosses = network, network.senses, network.glosses
        self.size = len(network.concepts.id)
        english = np.flatnonzero(glosses.language == "en").tolist()
        self.glosses = dict(
            zip(glosses.concept[english].tolist(), (glosses.text[i] for i in english), strict=True)
        )
        self._english = network.words.language[senses.word] == "en"
        self.capitals = np.strings.isupper(np.array(network.words.spelling, "U1"))
        """Which of the network's words start with a capital."""
        self._capital = self.capitals[senses.word]

    def named(self, names: str) -> Flags:
        """The concepts in a list such as `n atheist, a gay: homosexual`.

        Each item is a part of speech and a word, then perhaps a piece of the gloss meant.
        """
        senses, pos = self.network.senses, self.network.concepts.pos
        found, vocabulary = np.zeros(self.size, bool), self.network.vocabulary("en")
        for item in names.split(","):
            head, _, cue = item.strip().partition(": ")
            for concept in senses.concept[senses.word == vocabulary.get(head[2:], -1)].tolist():
                found[concept] |= pos[concept] == head[0] and cue in self.glosses.get(concept, "")
        return found

    def glossed(self, pattern: str, among: Flags) -> Flags:
        """Those of some concepts whose English gloss matches a regular expression."""
        found, search = among.copy(), re.compile(pattern).search
        found[among] = [
            bool(search(self.glosses.get(it, ""))) for it in among.nonzero()[0].tolist()
        ]
        return found

    def pointing(self, relation: str, targets: Flags) -> Flags:
        """The concepts that have a relation, as a whole, to one of `targets`."""
        return self._pointing(self._ends(relation), targets)

    def under(self, roots: Flags) -> Flags:
        """`roots`, and all the kinds of them."""
        hypernyms = self._ends("hypernym")
        while (wider := roots | self._pointing(hypernyms, roots)).sum() > roots.sum():
            roots = wider
        return roots

    def _ends(self, relation: str) -> tuple[Ints, Ints]:
        relations = self.network.relations
        chosen = relations.named(relation) & (relations.from_word < 0)
        return relations.from_concept[chosen], relations.to_concept[chosen]

    def _pointing(self, ends: tuple[Ints, Ints], targets: Flags) -> Flags:
        (first, second), found = ends, np.zeros(self.size, bool)
        found[first[targets[second]]] = True
        return found

    def everywhere(self, concepts: Flags) -> Flags:
        """`concepts`, and the same ones in other wordnets."""
        one, other = self.network.same_concepts
        found = concepts.copy()
        found[one[concepts[other]]] = found[other[concepts[one]]] = True
        return found

    def capitalised(self) -> Flags:
        """The concepts whose first English word has a capital."""
        concepts, first = np.unique(self.network.senses.concept[self._english], return_index=True)
        found = np.zeros(self.size, bool)
        found[concepts] = self._capital[self._english][first]
        return found

    def local_names(self) -> Flags:
        """The concepts that English lacks and whose words all have capitals.

        None where most words do, since then the language capitalises its nouns.
        """
        concept = self.network.senses.concept
        shared = self.everywhere(np.bincount(concept, self._english, self.size) > 0)
        local = ~shared[concept]
        if self._capital[local].sum() >= local.sum() / 5:
            return np.zeros(self.size, bool)
        lower = np.bincount(concept, ~self._capital, self.size) > 0
        return ~shared & ~lower & (np.bincount(concept, minlength=self.size) > 0)
