"""Measure on labels that were not fitted."""

from typing import NamedTuple

import numpy as np
import scipy

from connote import Flags, Floats, Ints
from connote_texts.adapting.cuts import fit_cuts

FOLDS = 5
_SURE = 2.0
"""How many standard errors above a half an AUC must be to show that anything was learnt."""


class Figures(NamedTuple):
    """How well some labelled texts were scored. Each is a share, from 0 to 1."""

    auc: float
    """The chance that a text of the highest class outscores one of the lowest."""
    macro_f1: float
    """The mean F1 of the labels' classes."""
    accuracy: float
    kappa: float
    """Cohen's: the accuracy beyond that of chance. It may be below 0."""

    @classmethod
    def of(cls, scores: Floats, said: Ints, signs: Ints) -> "Figures":
        """The figures of scores and the signs `said`, against people's `signs`."""
        high, low = scores[signs == signs.max()], scores[signs == signs.min()]
        wins = scipy.stats.rankdata(np.append(high, low))[: len(high)].mean() - (len(high) + 1) / 2
        classes = np.unique(signs)[:, None]
        is_said, is_true = said == classes, signs == classes
        f1 = 2 * (is_said & is_true).sum(1) / (is_said.sum(1) + is_true.sum(1))
        accuracy, chance = np.mean(said == signs), is_said.mean(1) @ is_true.mean(1)
        kappa = (accuracy - chance) / (1 - chance)
        return cls(*map(float, (wins / len(low), f1.mean(), accuracy, kappa)))

    def rounded(self) -> dict[str, float]:
        """By name, as a lexicon's record keeps them."""
        return {name: round(value, 4) for name, value in self._asdict().items()}

    @property
    def worth(self) -> float:
        """What is compared to choose between lexicons."""
        return self.auc + self.macro_f1

    def beats_chance(self, signs: Ints) -> bool:
        """By the variance that the Mann-Whitney statistic has when scores mean nothing."""
        high, low = np.sum(signs == signs.max()), np.sum(signs == signs.min())
        return bool(self.auc > 0.5 + _SURE * np.sqrt((high + low + 1) / (12 * high * low)))


def folds_of(signs: Ints) -> Ints:
    """Each text's fold. Every class is dealt out evenly."""
    folds = np.zeros(len(signs), int)
    folds[np.argsort(signs, kind="stable")] = np.arange(len(signs)) % FOLDS
    return folds


def cross_validated(scores: Floats, is_known: Flags, signs: Ints) -> Figures:
    """The figures when each fold is labelled by the cuts that the other folds teach."""
    folds, said = folds_of(signs), np.zeros(len(signs), int)
    for fold in range(FOLDS):
        held = folds == fold
        said[held] = fit_cuts(scores[~held], signs[~held]).signs(scores[held])
    return Figures.of(scores, said * is_known, signs)
