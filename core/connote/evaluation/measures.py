"""How good some predictions are. docs/evaluating.md defines each measure."""

from __future__ import annotations

from collections.abc import Sequence

import attrs
import numpy as np
import scipy

from connote.evaluation import estimates
from connote.evaluation.estimates import NO_INTERVAL, Interval, share
from connote.evaluation.gold import CLASSES
from connote.evaluation.predictions import Predictions
from connote.model.arrays import Ints, Strings
from connote.model.polarity import Polarity

NO_ANSWER = "no answer"
"""The confusion matrix's column for both `ambiguous` and `unknown`."""


@attrs.frozen(kw_only=True)
class Measures:
    """Shares are fractions, and a measure that the data leave undefined is NaN."""

    accuracy: float
    interval: Interval
    baseline: float
    """The accuracy of giving every word the commonest gold label, which is `majority`."""
    majority: str
    evaluated: float
    """How many words were judged; over several draws of seeds, the mean."""
    coverage: float
    accuracy_if_classified: float
    """Over the words that are neither ambiguous nor unknown."""
    sign: float
    macro_f1: float
    macro_f1_interval: Interval
    kappa: float
    kappa_interval: Interval
    auc: float
    auc_interval: Interval
    spearman: float
    kendall: float
    precision: dict[str, float]
    recall: dict[str, float]
    confusion: dict[str, dict[str, int]]
    """By true label, then by the label given."""

    @classmethod
    def of(cls, predictions: Predictions) -> Measures:
        """The measures over every row. No answer is a wrong one, and no score counts as zero."""
        score = np.nan_to_num(predictions.score)
        counts = confusion(predictions.gold, predictions.polarity)
        right, true, given = counts.diagonal(), counts.sum(1), counts.sum(0)
        total, (positive, negative) = len(predictions), predictions.sides
        present = {i: str(label) for i, label in enumerate(CLASSES) if true[i]}
        columns = [*map(str, CLASSES), NO_ANSWER]
        leaning = [share(np.sign(side).sum(), len(side)) for side in (positive, -negative)]
        auc, auc_error = estimates.delong(*estimates.placements(positive, negative))
        spearman, kendall = estimates.rank_correlations(score, predictions.rating)
        wilson = scipy.stats.binomtest(right.sum(), total).proportion_ci(method="wilson")
        return cls(
            accuracy=share(right.sum(), total),
            interval=(float(wilson.low), float(wilson.high)),
            baseline=share(true.max(), total),
            majority=present[int(true.argmax())],
            evaluated=total,
            coverage=len(predictions.answered) / total,
            accuracy_if_classified=share(right.sum(), given[:-1].sum()),
            sign=0.5 + sum(leaning) / 4,
            macro_f1=_macro_f1(counts),
            macro_f1_interval=estimates.resampled(_macro_f1, counts),
            kappa=estimates.kappa(counts),
            kappa_interval=estimates.resampled(estimates.kappa, counts),
            auc=auc,
            auc_interval=estimates.interval(auc, auc_error),
            spearman=spearman,
            kendall=kendall,
            precision={label: share(right[i], given[i]) for i, label in present.items()},
            recall={label: share(right[i], true[i]) for i, label in present.items()},
            confusion={
                label: dict(zip(columns, counts[i].tolist(), strict=True))
                for i, label in present.items()
            },
        )

    @classmethod
    def of_draws(cls, draws: Sequence[Predictions]) -> Measures:
        """The measures over the words that each draw of seeds classified.

        Accuracy and its baseline are means of the draws. The rest pool the draws, and have no
        interval, since the same words come again in each.
        """
        judged = [draw.classified for draw in draws]
        pooled = cls.of(Predictions.join(judged))
        accuracies = np.array([draw.right.mean() for draw in judged])
        error = scipy.stats.sem(accuracies) if np.ptp(accuracies) else np.nan
        return attrs.evolve(
            pooled,
            accuracy=float(accuracies.mean()),
            interval=estimates.interval(accuracies.mean(), error, len(draws) - 1),
            baseline=float(np.mean([np.mean(d.gold == pooled.majority) for d in judged])),
            evaluated=pooled.evaluated / len(draws),
            coverage=sum(len(it.answered) for it in draws) / sum(map(len, draws)),
            macro_f1_interval=NO_INTERVAL,
            kappa_interval=NO_INTERVAL,
            auc_interval=NO_INTERVAL,
        )


def confusion(true: Strings | Sequence[str], given: Strings | Sequence[str]) -> Ints:
    """Counts with a row for each of `CLASSES`, and a column for each and for any other label."""
    given = np.where(np.isin(given, CLASSES), given, NO_ANSWER)
    levels = np.array(CLASSES), np.array([*CLASSES, NO_ANSWER])
    return np.asarray(
        scipy.stats.contingency.crosstab(np.asarray(true), given, levels=levels).count
    )


def _macro_f1(counts: Ints) -> float:
    """Over the gold's classes. To whoever uses a lexicon, a word with no answer is neutral."""
    square = counts[:, :-1].copy()
    square[:, CLASSES.index(Polarity.NEUTRAL)] += counts[:, -1]
    true, given = square.sum(1), square.sum(0)
    return float(np.mean(2 * square.diagonal()[true > 0] / (true + given)[true > 0]))
