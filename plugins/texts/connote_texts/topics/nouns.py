"""Which words are nouns, and which nouns are surely synonyms, by a wordnet."""

from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np

from connote import Language, Network

_VERBS_TO_A_NOUN = 3.5
"""Wordnets split a verb into more senses than a noun, so a noun may have this many of them."""


class Nouns:
    """What a network says of some words. Without one, any word may be a noun."""

    def __init__(self, network: Network | None, language: Language, words: Iterable[str]) -> None:
        self._senses: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._ranks: defaultdict[str, dict[int, int]] = defaultdict(dict)
        """The rank of each concept that a word means as a noun."""
        if network is None:
            return
        numbers, senses = network.vocabulary(language.code), network.senses
        spelled = {numbers[word]: word for word in words if word in numbers}
        own = np.flatnonzero(np.isin(senses.word, list(spelled)))
        pos = network.concepts.pos[senses.concept[own]]
        columns = senses.word[own], senses.concept[own], senses.rank[own], pos
        for number, concept, rank, part in zip(*(it.tolist() for it in columns), strict=True):
            if part:
                self._senses[spelled[number]][part] += 1
            if part == "n":
                self._ranks[spelled[number]][concept] = rank

    def is_noun(self, word: str) -> bool | None:
        """Whether it is mainly a noun. None if the network doesn't say."""
        senses = self._senses[word]
        others = senses.total() - senses["n"] - senses["v"] + senses["v"] / _VERBS_TO_A_NOUN
        return senses["n"] >= others if senses else None

    def among(self, lemmas: list[str]) -> str:
        """Of a word and its possible lemmas, the noun to list it under. Empty if it is none."""
        known = [lemma for lemma in lemmas if self.is_noun(lemma) is not None] or lemmas[:1]
        noun = next((lemma for lemma in known[1:] if known[0].startswith(lemma)), known[0])
        is_letter = len(noun) == 1 and noun.islower()
        return "" if is_letter or False in (self.is_noun(known[0]), self.is_noun(noun)) else noun

    def are_synonyms(self, first: str, second: str) -> bool:
        """Is their commonest sense the same? Where senses have no ranks, all of them must be."""

        def main(word: str) -> set[int]:
            ranks = self._ranks[word]
            return {concept for concept in ranks if ranks[concept] == 0} or set(ranks)

        return bool(main(first)) and main(first) == main(second)
