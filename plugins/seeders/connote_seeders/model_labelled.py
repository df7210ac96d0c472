"""connote's own seeds, which a language model rated for how pleasant they are to most people.

A row of a file in ratings/ has a word, its rating from 0 to 100, and its main senses. A sense is
named by its part of speech and, if that leaves several, by a piece of its gloss: `a:malice=14`.
Unlike an offset, that finds it in WordNet 3.0 and 3.1 alike. A sense with no rating has the word's.
`en-senses.tsv` rates further senses, and not their words. docs/scorers.md says how all were made.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean
from typing import ClassVar

import attrs
import numpy as np
import tomli

from connote import POLAR, Graph, Language, Network, Polarity, Seed
from connote_seeders.own_words import KEYS, own_words, rated_rows, value_of

_MOST_NEUTRAL = POLAR - 0.01
OUTCOME = 0.85
"""How far a good outcome, such as *recovery*, voices an opinion: nearly as praise does."""
_OUTCOMES = 1 / 3
"""A pleasant word is a good outcome if at least this share of its pleasant senses are."""


@attrs.frozen
class ModelLabelled:
    """12,000 common English words and 38,000 concepts, rated by a language model."""

    name: ClassVar[str] = "model-labelled"
    by_model: ClassVar[bool] = True
    native: bool = True
    """Whether a language also gets its own commonest words, where connote has a list of them."""

    def seeds(self, graph: Graph, language: Language) -> Iterator[Seed]:
        english = list(_english(graph.network))
        is_foreign = self.native and language.code != "en"
        listed = _listed_and_translated(graph.network) if is_foreign else {}
        yield from (seed for seed in english if seed.concept or seed.word not in listed)
        yield from listed.values()
        if self.native:
            yield from _own(english, graph.network, language)


def _english(network: Network) -> Iterator[Seed]:
    rows = rated_rows("en") + rated_rows("en-senses")
    glossed, opinions = glossed_senses(network, (word for word, _, _ in rows)), _opinions()
    for word, rating, senses in rows:
        if rating:
            yield _seed(word, rating, "en")
        for sense in filter(None, senses.split(",")):
            name, _, own_rating = sense.partition("=")
            pos, _, cue = name.partition(":")
            for concept, gloss in glossed.get((word, pos), ()):
                if cue in gloss:
                    yield _seed(
                        word, own_rating or rating, "en", concept, opinions.get((word, pos))
                    )


def _listed_and_translated(network: Network) -> dict[str, Seed]:
    """The words of English's own list that a word list translates. They overrule the ratings."""
    relations = network.relations
    chosen = relations.named("translation") & ~np.isin(relations.from_word, network.senses.word)
    chosen &= relations.to_word >= 0
    translated = set(network.spellings(relations.to_word[chosen].tolist()))
    return {seed.word: seed for seed in own_words("en") if seed.word in translated}


def _own(english: list[Seed], network: Network, language: Language) -> Iterator[Seed]:
    """A language's own words, each with what the rated senses of its concepts add to it."""
    own, numbers, senses = own_words(language.code), network.concept_numbers, network.senses
    rated = {numbers[seed.concept]: seed for seed in english if seed.concept}
    vocabulary, of_word = network.vocabulary(language.code), defaultdict(list)
    chosen = np.isin(
        senses.word, [vocabulary[seed.word] for seed in own if seed.word in vocabulary]
    )
    for word, concept in np.c_[senses.word, senses.concept][chosen].tolist():
        if concept in rated:
            of_word[word].append(rated[concept])
    for seed in own:
        sign, meanings = seed.polarity.sign, of_word[vocabulary.get(seed.word)]
        if sign:
            meanings = [sense for sense in meanings if sense.value * sign >= POLAR]
        outcomes = sum(sense.opinion == OUTCOME for sense in meanings)
        if sign > 0 and seed.opinion == 0 and outcomes >= max(len(meanings) * _OUTCOMES, 1):
            seed = attrs.evolve(seed, opinion=OUTCOME)
        # A list has few values, so each moves towards its senses'. English has graded ratings.
        if meanings and seed.value in KEYS.values() and language.code != "en":
            value = (seed.value + fmean(sense.value for sense in meanings)) / 2
            value = value if sign else min(max(value, -_MOST_NEUTRAL), _MOST_NEUTRAL)
            seed = attrs.evolve(seed, value=round(value, 2))
        yield seed


def _seed(
    word: str, rating: str, language: str, concept: str = "", opinion: float | None = None
) -> Seed:
    value = value_of(rating)
    return Seed(
        word, value, language, polarity=Polarity.of_rating(value), concept=concept, opinion=opinion
    )


def _opinions() -> dict[tuple[str, str], float]:
    """By word and part of speech: the nouns and verbs that judge, and the adjectives that don't."""
    path = Path(__file__).with_name("ratings") / "en-opinions.toml"
    lists = tomli.loads(path.read_text("utf-8"))
    kinds = [
        ("good_outcome_nouns", "n", OUTCOME),
        ("good_outcome_verbs", "v", OUTCOME),
        ("judging_nouns", "n", 1),
        ("judging_verbs", "v", 1),
        ("factual_adjectives", "ar", 0),
    ]
    return {
        (word.replace("_", " "), pos): opinion
        for key, parts_of_speech, opinion in kinds
        for word in lists[key].split()
        for pos in parts_of_speech
    }


def glossed_senses(
    network: Network, wanted: Iterable[str]
) -> dict[tuple[str, str], list[tuple[str, str]]]:
    """The id and English gloss of some English words' concepts, by word and part of speech."""
    senses, glosses = network.senses, network.glosses
    stated = zip(glosses.concept.tolist(), glosses.language.tolist(), glosses.text, strict=True)
    gloss_of = {concept: text for concept, language, text in stated if language == "en"}
    vocabulary = network.vocabulary("en")
    english = np.isin(senses.word, [vocabulary[word] for word in wanted if word in vocabulary])
    words, concepts = network.spellings(senses.word[english].tolist()), senses.concept[english]
    found: dict[tuple[str, str], list[tuple[str, str]]] = {}
    parts_of_speech = network.concepts.pos[concepts].tolist()
    for word, concept, pos in zip(words, concepts.tolist(), parts_of_speech, strict=True):
        sense = network.concepts.id[concept], gloss_of.get(concept, "")
        found.setdefault((word, pos), []).append(sense)
    return found
