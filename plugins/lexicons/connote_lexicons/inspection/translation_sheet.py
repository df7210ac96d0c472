"""Choosing the English words whose translation would help a language most."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import attrs
import numpy as np

from connote import (
    ConnoteError,
    GivesGrammar,
    Language,
    Lexicon,
    Network,
    Pipeline,
    language_of,
    read_recipe,
)
from connote_lexicons.inspection.equivalents import Equivalents
from connote_lexicons.inspection.glossary import PARTS_OF_SPEECH
from connote_lexicons.sources.grammar_words import GRAMMAR_WORDS

SHEET_SIZE = 500
"""How many words a sheet has, unless another number is asked for."""
ORDER = Path(__file__).with_name("translation_order.tsv")

_LONGEST_MEANING = 14
"""In words."""
_CUE = 3


@attrs.frozen
class ToTranslate:
    """An English word, and the sense in which it is meant."""

    english: str
    meaning: str

    def cells(self) -> dict[str, str]:
        """Its row in a sheet."""
        return {"english": self.english, "meaning": self.meaning, "translation": ""}


def is_new_language(name: str) -> bool:
    """Whether this is the code or name of a language for which connote can build nothing."""
    language = language_of(name)
    if language.recipe:
        return not language.usable
    return bool(re.fullmatch("[a-z]{3}", name))  # any other is more likely a slip, or a file


def to_translate(target: Pipeline | Lexicon | Language | str, limit: int) -> list[ToTranslate]:
    """The English words that a language or a recipe lacks, the most useful first."""
    if limit < 1:
        raise ConnoteError(f"A review needs a limit of 1 or more, not {limit}.")
    if isinstance(target, Lexicon):
        raise ConnoteError(
            "A saved lexicon doesn't say which English words it translates. Name its language"
            " instead, with --lexicon for each sheet that is filled in already."
        )
    if isinstance(target, str):
        target = language_of(target) if is_new_language(target) else Pipeline(read_recipe(target))
    if isinstance(target, Language):  # English's graph supplies the meanings
        return list(islice(_missing(target, Pipeline(read_recipe("en"))), limit))
    return list(islice(_missing(target.recipe.language, target), limit))


def _missing(language: Language, pipeline: Pipeline) -> Iterator[ToTranslate]:
    if language.code == "en":
        raise ConnoteError("The words to translate are English. Name the language that needs them.")
    graph, english = pipeline.graph, language_of("en")
    if not len(graph.words_in("en")):
        raise ConnoteError("This recipe has no English wordnet, so translations can't help it.")
    known = _known_classes(language, pipeline)
    for word, (word_class, meaning) in GRAMMAR_WORDS.items():
        if word_class not in known:
            yield ToTranslate(word, meaning)
    equivalents, network = Equivalents(graph, language.code), graph.network
    lines = ORDER.read_text("utf-8").splitlines()
    for word, cue in (line.split("\t") for line in lines if not line.startswith("#")):
        nodes = graph.find(word, english)
        senses = network.senses.concept[np.isin(network.senses.word, graph.nodes.word[nodes])]
        meant = [sense for sense in senses.tolist() if cue_of(sense, network) == cue]
        if meant and not equivalents.of(nodes, meant):
            yield ToTranslate(word, _meaning(meant[0], network))


def cue_of(concept: int, network: Network) -> str:
    """A part of speech and a definition's start, which find a sense in WordNet 3.0 or 3.1."""
    start = re.findall("[a-z]+", network.gloss(concept, ["en"]).partition(";")[0].lower())[:_CUE]
    return f"{network.concepts.pos[concept]}:{' '.join(start)}"


def _known_classes(language: Language, pipeline: Pipeline) -> set[str]:
    """The classes of grammar that the language has words for. One way to say *not* is enough."""
    known: set[str] = set()
    if language.has_own_grammar:
        known = {"negators", "contrasts", "function_words", *language.word_classes}
    for source in pipeline.recipe.lexicons:
        if isinstance(source, GivesGrammar):
            known.update(source.grammar(language))
    negation = {"negators", "trailing_negators"}
    return known | negation if known & negation else known


def _meaning(concept: int, network: Network) -> str:
    definition = re.sub(r"\(.*?\)", "", network.gloss(concept, ["en"])).partition(";")[0].split()
    shown = " ".join(definition[:_LONGEST_MEANING]) + "…" * (len(definition) > _LONGEST_MEANING)
    part_of_speech = PARTS_OF_SPEECH.get(str(network.concepts.pos[concept]))
    return f"{part_of_speech}: {shown}" if part_of_speech else shown
