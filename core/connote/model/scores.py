"""What a scorer says of nodes."""

from __future__ import annotations

import attrs
import numpy as np

from connote.model.arrays import Flags, Floats, Ints, Strings
from connote.model.polarity import Polarity


def _as_polarity(values: Strings) -> Strings:
    return np.asarray(values, "U9")


@attrs.frozen(eq=False)
class Scores:
    """Columns with an element for each node asked, in the order asked."""

    score: Floats
    """From -1 to 1, and NaN where the polarity is unknown."""
    polarity: Strings = attrs.field(converter=_as_polarity)
    confidence: Floats = attrs.field()
    """The chance that the polarity is right, and NaN (the default) where the scorer can't say."""
    details: dict[str, Floats] = attrs.field(factory=dict)
    """The scorer's own columns, which `--details` writes."""

    opinion: Floats = attrs.field(kw_only=True)
    """How far a word voices a judgement: 0 for a topic (*murder*), 1 for an opinion (*dull*).

    It is NaN (the default) where the scorer can't say.
    """

    @confidence.default
    @opinion.default
    def _unstated(self) -> Floats:
        return np.full(len(self.score), np.nan)

    @classmethod
    def by_sign(cls, score: Floats, **details: Floats) -> Scores:
        """Label each score by its sign. Zero is ambiguous, and NaN unknown."""
        return cls(score, _signs(score), details=details)

    def __len__(self) -> int:
        return len(self.score)

    def take(self, places: Ints | Flags | None) -> Scores:
        """Some of the rows; all of them for None, as a scorer's `nodes` may be."""
        if places is None:
            return self
        details = {name: column[places] for name, column in self.details.items()}
        columns = self.score[places], self.polarity[places], self.confidence[places]
        return Scores(*columns, details, opinion=self.opinion[places])

    def pool(self, groups: Ints, size: int, weights: Floats | None = None) -> Scores:
        """One row for each of `size` groups, as a word pools its parts of speech.

        Numbers are averaged over the members that are known. The polarity is theirs if they agree,
        or if most are neutral or ambiguous; otherwise it is the sign of the mean. A member of
        another polarity adds nothing to the confidence.
        """
        if len(groups) == size and (np.bincount(groups, minlength=size) == 1).all():
            return self.take(np.argsort(groups))
        known = self.polarity != Polarity.UNKNOWN
        any_known = np.bincount(groups, known, size) > 0
        share = (known | ~any_known[groups]) * (1.0 if weights is None else weights)

        def mean(column: Floats) -> Floats:
            total = np.bincount(groups, np.where(share > 0, column, 0) * share, size)
            with np.errstate(invalid="ignore"):
                return total / np.bincount(groups, share, size)

        score = mean(self.score)
        polarity = _signs(score)
        for label in Polarity:
            support = mean((self.polarity == label) * 1.0)
            polarity[support == 1 if label.sign else support > 0.5] = label
        confidence = mean(self.confidence * (self.polarity == polarity[groups]))
        details = {name: mean(column) for name, column in self.details.items()}
        return Scores(score, polarity, confidence, details, opinion=mean(self.opinion))


def _signs(score: Floats) -> Strings:
    labels = [Polarity.POSITIVE, Polarity.NEGATIVE, Polarity.AMBIGUOUS]
    return np.select([score > 0, score < 0, score == 0], labels, Polarity.UNKNOWN).astype("U9")
