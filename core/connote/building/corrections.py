"""The user's own labels: they pull their neighbours, and they hold whatever else is said."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import attrs
import numpy as np

from connote.building.lexicon import Lexicon
from connote.building.provenance import digest
from connote.framework.registry import language_of
from connote.model.language import Language
from connote.model.polarity import Basis, Polarity
from connote.model.provenance import Provenance
from connote.model.scores import Scores
from connote.model.seeds import Seed
from connote.tables.other_lexicons import read_word_list

WEIGHT = 10.0
"""A correction must outweigh the default seeds on its own senses, or its synonyms wouldn't move."""
HARDEST_PULL = 0.6
"""A label says which way and not how far. Pulling at ±1 would turn neutral neighbours polar."""

_log = logging.getLogger(__name__)


def read_corrections(path: Path, language: Language, **options: Any) -> list[Seed]:
    """The corrections in a table. A word marked `ignore` is neutral, with a weight of zero."""
    corrections = []
    for label in read_word_list(path, language, **options):
        code = language_of(label.language).code if label.language else language.code
        word = " ".join(label.word.split())
        if label.polarity == Polarity.UNKNOWN:
            continue  # as in a saved lexicon, it says nothing
        if label.polarity == "ignore":
            corrections.append(Seed(word, 0, code, weight=0))
        else:
            polarity = Polarity(label.polarity or Polarity.of_sign(label.value))
            value = label.value if polarity.sign else 0
            corrections.append(Seed(word, value, code, polarity=polarity, weight=WEIGHT))
    if not corrections:
        _log.warning(f"{path} has no corrections. In a review file, fill in `correction`.")
    return corrections


def latest(files: Iterable[Sequence[Seed]]) -> list[Seed]:
    """The corrections of several files. Of those that have a word, the last one counts."""
    kept: list[Seed] = []
    for corrections in files:
        again = {(seed.language, seed.word) for seed in corrections}
        kept = [*(seed for seed in kept if (seed.language, seed.word) not in again), *corrections]
    return kept


def with_corrections(seeds: Sequence[Seed], corrections: Sequence[Seed]) -> list[Seed]:
    """The seeds, with the corrections in place of whatever they said of the same words."""
    pulling = [
        attrs.evolve(it, value=max(-HARDEST_PULL, min(it.value, HARDEST_PULL)))
        for it in corrections
        if it.weight
    ]
    folds = {it.language: language_of(it.language).fold for it in pulling}
    corrected = {(it.language, folds[it.language](it.word)) for it in pulling}

    def stands(seed: Seed) -> bool:
        fold = folds.get(seed.language)
        return not fold or (seed.language, fold(seed.word)) not in corrected

    return [*filter(stands, seeds), *pulling]


def corrected_later(lexicon: Lexicon, corrections: Sequence[Seed]) -> Lexicon:
    """A saved lexicon with corrections written over it, which its provenance then tells of."""
    result = corrected(lexicon, corrections)
    if result is lexicon:
        return lexicon
    words = result.rows.take(result.rows.basis == Basis.CORRECTION).words
    provenance = (lexicon.provenance or Provenance()).signed(f"corrected:{digest(corrections)[:8]}")
    count = len(set(map(lexicon.language.fold, words)))
    return attrs.evolve(result, provenance=attrs.evolve(provenance, corrected=count))


def corrected(lexicon: Lexicon, corrections: Sequence[Seed]) -> Lexicon:
    """The lexicon with the corrections written over it, and rows added for words that it lacks.

    A correction holds in every case of its word, except those that have corrections of their own.
    """
    language, rows = lexicon.language, lexicon.rows
    exact = {it.word: it for it in corrections if it.language == language.code}
    if not exact:
        return lexicon
    words = list(exact)
    folded = {form: exact[words[place]] for form, place in language.fold_all(words).items()}
    cases = Counter(map(language.fold, words))

    def lacks_row(word: str) -> bool:
        form = language.fold(word)
        return word not in lexicon and (form not in lexicon.folded_places or cases[form] > 1)

    rows = rows.extended(list(filter(lacks_row, words)))
    chosen = [exact.get(word) or folded.get(language.fold(word)) for word in rows.words]
    places = np.flatnonzero([correction is not None for correction in chosen])
    labels = [correction for correction in chosen if correction]
    values = np.array([label.value for label in labels], float)
    scores = Scores(values, np.array([label.polarity for label in labels]), np.ones(len(labels)))
    key = lexicon.key and digest([lexicon.key, corrections])  # what refiners learn changes too
    return attrs.evolve(lexicon, rows=rows.answer(places, scores, Basis.CORRECTION), key=key)
