"""The figures of each group or period, as the JSON report has them."""

from typing import Any

import attrs
import numpy as np

from connote import ConnoteError, Floats, Ints
from connote.tables import parse_polarity
from connote_findings.estimates import Moments, share_intervals
from connote_findings.scored_file import MISSING, Column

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
    def of(cls, columns: dict[str, Column]) -> "ScoredRows":
        """From the columns that the file has. Without `polarity`, a label is the score's sign."""
        column = columns["score"]
        scores = column.numbers()
        if np.isnan(scores).all():
            raise ConnoteError(f"No text of {column.file} has a score to report on.")
        if (outside := abs(scores) > 1).any():
            cell = column.values[column.codes[outside.argmax()]]
            raise ConnoteError(
                f"{column.where(cell)}: the score {cell:.20} is outside -1..1, so it is not"
                " connote's. Score the file with `connote apply`."
            )
        given = np.select([scores > 0, scores == 0, scores < 0], [0, 1, 2], 3)
        if stated := columns.get("polarity"):
            given = stated.numbers(lambda it: _given(it, stated)).astype(int)
            is_blank = stated.numbers(lambda it: it in MISSING) > 0
            if (strays := is_blank & ~np.isnan(scores)).any():
                raise ConnoteError(
                    f"{column.file}, row {strays.argmax() + 1:,} has a score and no polarity, so"
                    " `connote apply` did not write it. If it is a total, delete it."
                )
        tokens, positive, negative = (
            np.nan_to_num(columns[it].numbers()) if it in columns else np.full(len(scores), np.nan)
            for it in ("tokens", "positive", "negative")
        )
        return cls(scores, given, tokens, positive + negative)

    def describe(self, groups: Column) -> list[Figures]:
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


def _given(cell: str, column: Column) -> int:
    if (label := parse_polarity(cell)) is None and cell not in MISSING:
        raise ConnoteError(
            f"{column.where(cell)}: '{cell:.20}' is no polarity. Score the file again."
        )
    return LABELS.index(label if label in LABELS else "unknown")
