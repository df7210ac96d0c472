"""A lexicon file that is to be measured: labels, scores on any scale, or both."""

from __future__ import annotations

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import attrs
import numpy as np

from connote.building.foreign_lexicon import read_foreign_lexicon
from connote.building.lexicon_file import read_lexicon_file
from connote.errors import ConnoteError
from connote.evaluation.gold import Gold
from connote.evaluation.predictions import Predictions
from connote.framework.registry import language_of
from connote.model.language import Language
from connote.model.polarity import POLAR, Basis, Polarity
from connote.tables.scales import UNIT, Scale

_ABSENT = (Polarity.UNKNOWN, math.nan)


@attrs.frozen
class Candidate:
    """Each word's label, which is empty if the file has none, and its score from -1 to 1."""

    answers: dict[str, tuple[str, float]]
    language: Language
    seeds: list[str] | None = None
    """The words that it was given, if it says so."""
    scale: Scale = UNIT
    """That of the file's own numbers."""

    def assumptions(self, *, graded: bool) -> Iterator[str]:
        """What was taken for granted in reading it."""
        low, high = self.scale
        if self.scale != UNIT:
            yield f"Its scores are read on the scale {low:g}..{high:g}."
        if graded and not all(label for label, _ in self.answers.values()):
            middle, reach = (low + high) / 2, POLAR * (high - low) / 2
            yield f"Scores between {middle - reach:g} and {middle + reach:g} count as neutral."

    def predictions(self, gold: Gold, language: Language, *, graded: bool) -> Predictions:
        """Its answers for the gold's words, as they are spelled or in another case.

        A score without a label has that of its sign or, if `graded`, is neutral near zero.
        """
        words = list(self.answers)
        folded = {key: self.answers[words[i]] for key, i in language.fold_all(words).items()}
        found = [
            self.answers.get(it) or folded.get(language.fold(it), _ABSENT) for it in gold.words
        ]
        label_of = Polarity.of_rating if graded else Polarity.of_sign
        labels = [label or label_of(score) for label, score in found]
        return Predictions(gold, np.array(labels, "U9"), np.array([score for _, score in found]))


def read_candidate(
    path: Path, language: Language, scale: Scale | None, **options: Any
) -> Candidate:
    """Read connote's own file, or any list of words. A missing `scale` is inferred."""
    try:
        file = read_lexicon_file(path, **options)
    except ConnoteError:  # A list with a row for each sense, or on another scale, is still a list.
        file = None
    if file is None:
        listed = read_foreign_lexicon(path, language, scale, **options)
        return Candidate(listed.answers, listed.language, scale=listed.scale)
    rows = file.rows
    answers = zip(rows.scores.polarity.tolist(), rows.scores.score.tolist(), strict=True)
    given = rows.take(np.isin(rows.basis, (Basis.SEED, Basis.CORRECTION))).words
    language = language_of(file.language) if file.language else language
    return Candidate(dict(zip(rows.words, answers, strict=True)), language, given)
