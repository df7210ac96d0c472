"""Seeds for a language that has none: Algorithm 2 of Özsert and Özgür (2013)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import ClassVar

import attrs
import numpy as np

from connote import (
    ConnoteError,
    Graph,
    Ints,
    Language,
    Network,
    Polarity,
    Seed,
    SeedGenerator,
    language_of,
)
from connote_seeders.model_labelled import ModelLabelled

_Use = tuple[str, str]
"""A spelling and its part of speech, which may be empty."""


@attrs.frozen
class Projection:
    """Another seeder's labels, carried to every word that shares a concept with a seed.

    Dictionaries' translations carry them too. A word that is reached from both classes is no
    seed, but `connote seeds` lists it as ambiguous, for a speaker to settle.
    """

    name: ClassVar[str] = "projection"
    origin: SeedGenerator = attrs.field(factory=ModelLabelled, alias="seeds")
    """The seeder to start from. Those of its words that name no language are English."""
    into: Language | None = None
    """The language to carry them into. By default, the recipe's."""
    keep: bool = False
    """Whether the seeds that it starts from are seeds as well."""

    def seeds(self, graph: Graph, language: Language) -> list[Seed]:
        return [it for it in self.candidates(graph, language) if it.polarity != Polarity.AMBIGUOUS]

    def candidates(self, graph: Graph, language: Language) -> list[Seed]:
        """The seeds, and among them the words reached from both classes, as ambiguous."""
        into = self.into or language
        given = list(self.origin.seeds(graph, language_of("en")))
        own = [seed for seed in given if seed.language == into.code]
        foreign = [seed for seed in given if seed.language != into.code]
        reached = _reached(graph.network, foreign, into.code)
        if not reached and not own:
            raise ConnoteError(
                f"No seed of '{self.origin.name}' shares a concept or a translation with a word of "
                f"{into.name}. Add lexicons that link the two languages."
            )
        signs: dict[str, set[int]] = defaultdict(set)
        for (word, _), sources in reached.items():
            signs[word].update(seed.polarity.sign for seed in sources)
        settled = {seed.word for seed in own}
        projected = [
            _projected(use, into.code, sources, ambiguous={1, -1} <= signs[use[0]])
            for use, sources in sorted(reached.items())
            if use[0] not in settled
        ]
        return (given if self.keep else own) + projected


def _reached(network: Network, seeds: list[Seed], code: str) -> dict[_Use, list[Seed]]:
    """The seeds that reach each word of a language."""
    senses, pos_of = network.senses, network.concepts.pos.tolist()
    spelling, is_wanted = network.words.spelling, network.words.language == code
    concepts_of = _lists(senses.word, senses.concept)
    words_of = _lists(senses.concept[is_wanted[senses.word]], senses.word[is_wanted[senses.word]])
    same = _lists(np.r_[network.same_concepts], np.r_[network.same_concepts[::-1]])

    # A concept's own seeds know better than those of its words, which have other senses too.
    of_concept: dict[int, list[Seed]] = defaultdict(list)
    of_words: dict[int, list[Seed]] = defaultdict(list)
    for seed in seeds:
        if (concept := network.concept_numbers.get(seed.concept)) is not None:
            for each in (concept, *same[concept]):
                of_concept[each].append(seed)
    on_word = _by_word(network, (seed for seed in seeds if not seed.concept))
    for word, stated in on_word.items():
        for concept in concepts_of[word]:
            for each in (concept, *same[concept]):
                of_words[each] += _holding_in(pos_of[concept], stated)

    reached: dict[_Use, list[Seed]] = defaultdict(list)
    for concept, sources in (of_words | of_concept).items():
        for word in words_of[concept]:
            reached[spelling[word], pos_of[concept]] += sources
    for word, other, pos in _translations(network):
        if is_wanted[other]:
            reached[spelling[other], pos] += _holding_in(pos, on_word.get(word, []))
    return {use: list(dict.fromkeys(sources)) for use, sources in reached.items() if sources}


def _projected(use: _Use, code: str, sources: list[Seed], *, ambiguous: bool) -> Seed:
    """A seed with the mean value of its sources, and a note that names them."""
    weight = sum(seed.weight for seed in sources)
    mean = sum(seed.value * seed.weight for seed in sources) / weight
    value = float(f"{mean:.4g}")  # people read and edit it
    classes = sorted({seed.polarity for seed in sources}, reverse=True)
    polarity = classes[0] if len(classes) == 1 else Polarity.of_rating(value)
    note = "; ".join(
        f"{it}: "
        + ", ".join(sorted({seed.word or seed.concept for seed in sources if seed.polarity == it}))
        for it in classes
    )
    if ambiguous:
        polarity, value, note = Polarity.AMBIGUOUS, 0.0, f"both classes; {note}"
    return Seed(
        use[0], value, code, polarity=polarity, pos=use[1], weight=weight / len(sources), note=note
    )


def _by_word(network: Network, seeds: Iterable[Seed]) -> dict[int, list[Seed]]:
    """The seeds of each word of the network, as it is spelled or else in another case."""
    found, folded = defaultdict(list), {}
    for seed in seeds:
        language, vocabulary = language_of(seed.language), network.vocabulary(seed.language)
        if (word := vocabulary.get(seed.word)) is None:
            if language.code not in folded:
                spellings = list(vocabulary)
                places = language.fold_all(spellings).items()
                folded[language.code] = {key: vocabulary[spellings[i]] for key, i in places}
            word = folded[language.code].get(language.fold(seed.word))
        if word is not None:
            found[word].append(seed)
    return found


def _translations(network: Network) -> Iterator[tuple[int, int, str]]:
    """Each translation in both directions, with the part of speech in which it holds."""
    relations = network.relations
    chosen = relations.named("translation") & (relations.from_word >= 0)
    columns = relations.from_word, relations.to_word, relations.pos
    first, second, pos = (column[chosen].tolist() for column in columns)
    return zip(first + second, second + first, pos + pos, strict=True)


def _holding_in(pos: str, seeds: list[Seed]) -> list[Seed]:
    return [seed for seed in seeds if not pos or seed.pos in ("", pos)]


def _lists(keys: Ints, values: Ints) -> dict[int, list[int]]:
    lists = defaultdict(list)
    for key, value in zip(keys.tolist(), values.tolist(), strict=True):
        lists[key].append(value)
    return lists
