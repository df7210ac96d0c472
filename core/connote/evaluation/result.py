"""One row of a report."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean, pstdev
from typing import Any

import attrs

from connote.errors import ConnoteError
from connote.evaluation.annotators import Agreement
from connote.evaluation.comparison import Comparison
from connote.evaluation.measures import Measures
from connote.evaluation.predictions import Mistake, Predictions
from connote.evaluation.protocols import Run

_WORST_ERRORS = 10


@attrs.frozen(eq=False)
class Result:
    """How a variant of an experiment, or a file, fared."""

    name: str
    measures: Measures
    runs: Sequence[Run] = attrs.field(repr=False)
    accuracies: Sequence[float] = ()
    """That of each draw, if the seeds were drawn."""
    published: float | None = None
    published_sd: float | None = None
    comparison: Comparison | None = None
    agreements: Sequence[Agreement] = ()
    credits: Sequence[dict[str, str]] = attrs.field(default=(), repr=False)
    signature: str = ""

    @classmethod
    def of(cls, name: str, predictions: Predictions) -> Result:
        """The result of predictions that were made elsewhere."""
        return cls.of_runs(name, [Run(1, [], predictions)], drawn=False)

    @classmethod
    def of_runs(cls, name: str, runs: Sequence[Run], *, drawn: bool) -> Result:
        """The result of folds, which share the gold out, or of draws, which each have all of it."""
        parts = [run.predictions for run in runs]
        if not drawn:
            return cls(name, Measures.of(Predictions.join(parts)), runs)
        for run in runs:
            if not run.predictions.classified.any():
                raise ConnoteError(
                    f"Draw {run.number} classified no gold word: it has no accuracy."
                )
        accuracies = [float(part.right[part.classified].mean()) for part in parts]
        return cls(name, Measures.of_draws(parts), runs, accuracies)

    @property
    def predictions(self) -> Predictions:
        """Those of every run."""
        return Predictions.join([run.predictions for run in self.runs])

    @property
    def sd(self) -> float | None:
        """The population standard deviation of the draws' accuracies."""
        return pstdev(self.accuracies) if self.accuracies else None

    @property
    def classified(self) -> float | None:
        """How many words of the whole lexicon a draw classified, on average."""
        return fmean(run.classified or 0 for run in self.runs) if self.accuracies else None

    @property
    def worst_errors(self) -> list[Mistake]:
        """The words that it has most firmly the wrong way round."""
        return self.predictions.worst(_WORST_ERRORS)

    def as_dict(self) -> dict[str, Any]:
        """The row of the JSON report."""
        return {
            "name": self.name,
            **attrs.asdict(self.measures),
            "sd": self.sd,
            "classified": self.classified,
            "accuracies": list(self.accuracies),
            "published": self.published,
            "published_sd": self.published_sd,
            "comparison": self.comparison and attrs.asdict(self.comparison),
            "agreements": [attrs.asdict(it) for it in self.agreements],
            "worst_errors": [attrs.asdict(it) for it in self.worst_errors],
            "signature": self.signature,
        }
