"""The figures of each group or period, as the JSON report has them."""

from typing import Any

import attrs
import numpy as np

from connote import ConnoteError, Floats, Ints
from connote.evaluation import ScoredFile
from connote_findings.estimates import Moments, share_intervals
from connote_findings.groups import Groups

Figures = dict[str, Any]
"""Part of a report, such as a group or a period, as its JSON has it."""

LABELS = ["positive", "neutral", "negative", "unknown"]


@attrs.frozen
class ScoredRows:
    """What `connote apply` said of each row."""

    scores: Floats
    given: Ints
    """Its label, as a place in `LABELS`."""
    tokens: Floats
    counted: Floats
    """How many tokens raised or lowered the score. NaN where the file doesn't say."""

    @classmethod
    def of(cls, file: ScoredFile) -> "ScoredRows":
        """From the columns that the file has."""
        scores = file.numbers("score")
        if np.isnan(scores).all():
            raise ConnoteError(f"No text of {file.name} has a score to report on.")
        for row in np.flatnonzero(abs(scores) > 1):
            raise ConnoteError(
                f"{file.name}, row {row + 1:,}: the score {scores[row]:g} is outside -1..1, so it"
                " is not connote's. Score the file with `connote apply`."
            )
        tokens, positive, negative = (
            np.nan_to_num(file.numbers(name)) if name in file.places else scores * np.nan
            for name in ("tokens", "positive", "negative")
        )
        return cls(scores, file.polarities(scores), tokens, positive + negative)

    def describe(self, groups: Groups) -> list[Figures]:
        """The figures of each group."""
        moments, counts = (
            Moments.of(self.scores, groups.codes, len(groups)),
            groups.count(self.given, len(LABELS)),
        )
        texts, ends = counts.sum(1), share_intervals(counts)
        touched, counted, tokens = map(
            groups.sum, (np.sign(self.counted), self.counted, self.tokens)
        )
        means, intervals = moments.mean.tolist(), moments.interval.tolist()
        return [
            {
                "name": name,
                "texts": int(texts[i]),
                "scored": int(moments.size[i]),
                "mean": means[i],
                "interval": intervals[i],
                "shares": labelled_shares(counts[i] / texts[i], ends[i]),
                "coverage": {
                    "scored": float(moments.size[i] / texts[i]),
                    "with_counted_words": float(touched[i] / texts[i]),
                    "tokens_counted": float(counted[i] / tokens[i]),
                },
            }
            for i, name in enumerate(groups.values)
        ]


def labelled_shares(shares: Floats, ends: Floats) -> Figures:
    """Each share and its interval, under its label."""
    parts = zip(LABELS, shares.tolist(), ends.tolist(), strict=False)
    return {label: {"share": share, "interval": interval} for label, share, interval in parts}


def by_mean(groups: list[Figures]) -> list[Figures]:
    """The most positive first, and those with no score last."""
    return sorted(groups, key=lambda it: -it["mean"] if it["scored"] else np.inf)


def largest(groups: list[Figures], count: int) -> list[Figures]:
    """Those with most texts, in the order given."""
    places = sorted(range(len(groups)), key=lambda it: -groups[it]["texts"])
    return [groups[it] for it in sorted(places[:count])]
