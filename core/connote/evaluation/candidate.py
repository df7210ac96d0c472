"""A lexicon file that is to be measured: labels, scores on any scale, or both."""

from __future__ import annotations

import math
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

import attrs
import numpy as np

from connote.building.lexicon_file import read_lexicon_file
from connote.errors import ConnoteError
from connote.evaluation.gold import Gold
from connote.evaluation.predictions import Predictions
from connote.framework.registry import UNDETERMINED, language_of
from connote.model.language import Language
from connote.model.polarity import POLAR, Basis, Polarity
from connote.tables import Label, read_labels
from connote.tables.scales import UNIT, Scale, rescale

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


def read_candidate(path: Path, language: Language, scale: Scale | None) -> Candidate:
    """Read connote's own file, or any table of words. A missing `scale` is inferred."""
    try:
        return _own(path, language)
    except ConnoteError:
        return _foreign(path, language, scale)


def _own(path: Path, language: Language) -> Candidate:
    rows, code = read_lexicon_file(path)
    answers = zip(rows.scores.polarity.tolist(), rows.scores.score.tolist(), strict=True)
    given = rows.take(np.isin(rows.basis, (Basis.SEED, Basis.CORRECTION))).words
    language = language_of(code) if code else language
    return Candidate(dict(zip(rows.words, answers, strict=True)), language, given)


def _foreign(path: Path, language: Language, scale: Scale | None) -> Candidate:
    labels = read_labels(path, encoding=language.encoding, any_scale=True)
    known = [it for it in labels if it.polarity not in (Polarity.UNKNOWN, "ignore")]
    if not known:
        raise ConnoteError(f"{path} has no word with a label or a score.")
    stated = {it.language for it in known if it.language}
    if len(stated) == 1:
        language = language_of(*stated)
    elif language.code != UNDETERMINED:
        known = [
            it for it in known if language_of(it.language or language.code).code == language.code
        ]
    labelled = all(it.polarity for it in known)
    if labelled and all(it.value == Polarity(it.polarity or "").sign for it in known):
        scale = UNIT  # it has no scores, and the scale was meant for another file
    low, high = scale or _scale_of(known, labelled=labelled)
    senses: dict[str, list[tuple[str, float]]] = {}
    for it in known:
        score = rescale(it.value, (low, high), f"{path}, line {it.line}")
        senses.setdefault(it.word, []).append((it.polarity or "", score))
    answers = {word: _pooled(rows) for word, rows in senses.items()}
    return Candidate(answers, language, scale=(low, high))


def _scale_of(labels: list[Label], *, labelled: bool) -> Scale:
    """Scores with a sign are neutral at zero, and others in the middle of their range."""
    values = [it.value for it in labels] or [0]
    low, high = min(values), max(values)
    if low < 0 or low == high or (labelled and all(it.polarity != "negative" for it in labels)):
        reach = max(-low, high, 1)
        return -reach, reach
    return (0, 1) if high <= 1 else (low, high)


def _pooled(rows: list[tuple[str, float]]) -> tuple[str, float]:
    """One answer for a word with a row for each sense or part of speech."""
    labels, scores = zip(*rows, strict=True)
    return labels[0] if len(set(labels)) == 1 else "", fmean(scores)
