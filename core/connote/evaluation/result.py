"""One row of a report."""

from collections.abc import Sequence
from functools import cached_property
from statistics import fmean, pstdev
from typing import Any

import attrs

from connote.evaluation.comparison import Agreement, Comparison
from connote.evaluation.measures import Measures
from connote.evaluation.predictions import Predictions
from connote.evaluation.protocols import Run


@attrs.frozen(eq=False)
class Result:
    """How a variant of an experiment, or a file, fared."""

    name: str
    runs: Sequence[Run] = attrs.field(repr=False)
    drawn: bool = False
    """Whether the runs are draws, which each have all the gold, or folds, which share it out."""
    published: float | None = None
    published_sd: float | None = None
    comparison: Comparison | None = None
    agreements: Sequence[Agreement] = ()
    credits: Sequence[dict[str, str]] = attrs.field(default=(), repr=False)
    signature: str = ""

    @cached_property
    def measures(self) -> Measures:
        """How good the predictions are."""
        parts = [run.predictions for run in self.runs]
        return Measures.of_draws(parts) if self.drawn else Measures.of(self.predictions)

    @property
    def predictions(self) -> Predictions:
        """Those of every run."""
        return Predictions.join(run.predictions for run in self.runs)

    @property
    def accuracies(self) -> list[float]:
        """That of each draw on the words that it classified, if the seeds were drawn."""
        return [float(it.predictions.classified.right.mean()) for it in self.runs if self.drawn]

    @property
    def sd(self) -> float | None:
        """The population standard deviation of the draws' accuracies."""
        return pstdev(self.accuracies) if self.drawn else None

    @property
    def classified(self) -> float | None:
        """How many words of the whole lexicon a draw classified, on average."""
        return fmean(run.classified or 0 for run in self.runs) if self.drawn else None

    def as_dict(self) -> dict[str, Any]:
        """The row of the JSON report."""
        plain = "sd", "classified", "accuracies", "published", "published_sd"
        return {
            "name": self.name,
            **attrs.asdict(self.measures),
            **{name: getattr(self, name) for name in plain},
            "comparison": self.comparison and attrs.asdict(self.comparison),
            "agreements": [attrs.asdict(it) for it in self.agreements],
            "worst_errors": self.predictions.worst().rows(),
            "signature": self.signature,
        }
