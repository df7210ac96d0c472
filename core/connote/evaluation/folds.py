"""Dealing labelled words into folds."""

import hashlib
from collections.abc import Iterable

from connote.model.language import Language
from connote.model.seeds import Seed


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
