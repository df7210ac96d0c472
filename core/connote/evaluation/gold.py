"""The labels that a method is judged by. They are seeds too, and any seeder gives them."""

import hashlib
from collections.abc import Iterable
from statistics import fmean

import attrs

from connote.errors import ConnoteError
from connote.framework import contracts
from connote.framework.components import SeedGenerator
from connote.framework.optional import ListsAnnotations
from connote.framework.registry import UNDETERMINED
from connote.model.graph import Graph
from connote.model.language import Language
from connote.model.polarity import Polarity
from connote.model.seeds import Seed

CLASSES = (Polarity.POSITIVE, Polarity.NEUTRAL, Polarity.NEGATIVE)
"""The labels that answer. `ambiguous` and `unknown` don't."""


def read_gold(
    seeder: SeedGenerator, graph: Graph, language: Language, annotator: int | None = None
) -> tuple[list[Seed], dict[str, list[Seed]]]:
    """A seeder's labels for a language's words, or one annotator's; and each annotator's list.

    A label on a concept is that of all its words at once, so no fold could hold it out.
    """
    name, code = seeder.name, language.code
    with contracts.blamed(seeder):
        lists = seeder.annotations(graph, language) if isinstance(seeder, ListsAnnotations) else {}
    if annotator is None:
        stated = contracts.seed(seeder, graph, language)
    elif 1 <= annotator <= len(lists):
        stated = list(lists.values())[annotator - 1]
    else:
        raise ConnoteError(f"The gold '{name}' has {len(lists)} annotators, not {annotator}.")
    labels = [it for it in stated if not it.concept and code in (it.language, UNDETERMINED)]
    if not labels:
        of_language = "" if code == UNDETERMINED else f" of '{code}'"
        raise ConnoteError(f"The gold '{name}' labels no word{of_language}.")
    return labels, lists


def undisputed(labels: Iterable[Seed], *, by_pos: bool = False) -> list[Seed]:
    """One label for each word, or each word and part of speech, whose labels all agree."""
    groups: dict[tuple[str, str], list[Seed]] = {}
    for label in labels:
        groups.setdefault((label.word, label.pos if by_pos else ""), []).append(label)
    return [
        attrs.evolve(group[0], pos=pos, value=fmean(it.value for it in group))
        for (_, pos), group in groups.items()
        if group[0].polarity in CLASSES and len({it.polarity for it in group}) == 1
    ]


def deal(labels: Iterable[Seed], language: Language, folds: int, seed: int) -> dict[str, int]:
    """Each word's fold, from 0, by its form in lower case. Every class is spread evenly.

    A word's cases and parts of speech stay together, or a seed would give away its own test.
    The shuffle is by hash, so it depends neither on the labels' order nor on a library's version.
    """
    classes: dict[str, set[str]] = {}
    for label in labels:
        classes.setdefault(language.fold(label.word), set()).add(label.polarity)

    def place(word: str) -> tuple[list[str], bytes]:
        return sorted(classes[word]), hashlib.sha256(f"{seed}:{word}".encode()).digest()

    return {word: turn % folds for turn, word in enumerate(sorted(classes, key=place))}
