"""A number for each row of a scored file, and each group's figures as the JSON report has them."""

from typing import Any

import attrs
import numpy as np

from connote import ConnoteError, Floats, Ints
from connote.evaluation import ScoredFile
from connote_findings.groups import Groups
from connote_findings.means import Differences, Moments, against_the_rest
from connote_findings.shares import share_intervals

Figures = dict[str, Any]
"""Part of a report, such as a group or a period, as its JSON has it."""

LABELS = ["positive", "neutral", "negative", "unknown"]


@attrs.frozen
class Measure:
    """A column of numbers, such as arousal. NaN is no score."""

    numbers: Floats
    texts: Ints
    """Which text each row is from. Its sentences or topics may have a row each."""

    def moments(self, groups: Groups) -> Moments:
        """Those of each group."""
        parts = groups.parts(self.texts, self.numbers)
        return Moments.of_texts(parts.size, parts.total).merged(parts.group, len(groups))

    def against_the_rest(self, groups: Groups) -> Differences:
        """Each group's mean, less that of the other groups together."""
        return against_the_rest(groups.parts(self.texts, self.numbers), len(groups))

    def describe(self, groups: Groups) -> list[Figures]:
        """The figures of each group."""
        moments, rows = self.moments(groups), groups.sum(np.ones(len(self.texts)))
        parts = groups.parts(self.texts, np.ones(len(self.texts)))
        texts = np.bincount(parts.group, minlength=len(groups))
        means, intervals = moments.mean.tolist(), self._intervals(moments).tolist()
        return [
            {
                "name": name,
                "texts": int(texts[i]),
                "rows": int(rows[i]),
                "scored": int(moments.size[i]),
                "mean": means[i],
                "interval": intervals[i],
            }
            for i, name in enumerate(groups.names)
        ]

    def _intervals(self, moments: Moments) -> Floats:
        return moments.interval(float(np.nanvar(self.numbers)))


@attrs.frozen
class Tone(Measure):
    """The scores, with the rest of what `connote apply` said of each row."""

    given: Ints
    """Its label, as a place in `LABELS`."""
    tokens: Floats
    counted: Floats
    """How many tokens raised or lowered the score. NaN where the file doesn't say."""

    @classmethod
    def of(cls, file: ScoredFile, texts: Ints, *, is_of_words: bool) -> "Tone":
        """From the columns that the file has. A word's weight may lie beyond -1..1."""
        scores = file.numbers("score")
        if (outside := abs(scores) > 1).any() and not is_of_words:
            row = int(outside.argmax())
            raise ConnoteError(
                f"{file.where(row)}: the score {scores[row]:g} is outside -1..1, so it is not"
                " connote's. Score the file with `connote apply`."
            )
        tokens, positive, negative = (
            np.nan_to_num(file.numbers(name)) if name in file.places else scores * np.nan
            for name in ("tokens", "positive", "negative")
        )
        return cls(scores, texts, file.polarities(scores), tokens, positive + negative)

    def describe(self, groups: Groups) -> list[Figures]:
        """The figures of each group, with its shares of labels and its coverage."""
        described, counts = super().describe(groups), groups.count(self.given, len(LABELS))
        rows = counts.sum(1)
        shares = counts / rows[:, None]
        ends = share_intervals(shares * groups.worth(self.texts, np.ones(len(self.texts)))[:, None])
        touched, counted, tokens = map(
            groups.sum, (np.sign(self.counted), self.counted, self.tokens)
        )
        for i, figures in enumerate(described):
            figures["shares"] = labelled_shares(shares[i], ends[i])
            figures["coverage"] = {
                "scored": float(figures["scored"] / rows[i]),
                "with_counted_words": float(touched[i] / rows[i]),
                "tokens_counted": float(counted[i] / tokens[i]),
            }
        return described

    def _intervals(self, moments: Moments) -> Floats:
        limit = max(float(np.nanmax(abs(self.numbers))), 1)
        return super()._intervals(moments).clip(-limit, limit)


def labelled_shares(shares: Floats, ends: Floats) -> Figures:
    """Each share and its interval, under its label."""
    parts = zip(LABELS, shares.tolist(), ends.tolist(), strict=False)
    return {label: {"share": share, "interval": interval} for label, share, interval in parts}


def by_mean(groups: list[Figures]) -> list[Figures]:
    """The highest first, and those with no score last."""
    return sorted(groups, key=lambda group: -group["mean"] if group["scored"] else np.inf)


def largest(groups: list[Figures], count: int) -> list[Figures]:
    """Those with most texts, in the order given."""
    places = sorted(range(len(groups)), key=lambda place: -groups[place]["texts"])
    return [groups[place] for place in sorted(places[:count])]
