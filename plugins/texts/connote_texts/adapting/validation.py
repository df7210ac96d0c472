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
    f1: float
    """Macro-F1 over the labels' classes."""
    accuracy: float

    @classmethod
    def of(cls, scores: Floats, said: Ints, signs: Ints) -> "Figures":
        """The figures of scores and the signs `said`, against people's `signs`."""
        high, low = scores[signs == signs.max()], scores[signs == signs.min()]
        wins = scipy.stats.rankdata(np.append(high, low))[: len(high)].mean() - (len(high) + 1) / 2
        f1 = [
            2 * np.sum((said == it) & (signs == it)) / (np.sum(said == it) + np.sum(signs == it))
            for it in np.unique(signs)
        ]
        return cls(float(wins / len(low)), float(np.mean(f1)), float(np.mean(said == signs)))

    @property
    def worth(self) -> float:
        """What is compared to choose between lexicons."""
        return self.auc + self.f1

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
