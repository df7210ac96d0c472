"""Running an experiment's variants, and testing them against each other."""

from collections.abc import Mapping, Sequence

import attrs
import numpy as np
import scipy

from connote import progress
from connote.building import provenance
from connote.errors import ConnoteError
from connote.evaluation.comparison import Comparison
from connote.evaluation.report import Report
from connote.evaluation.result import Result
from connote.evaluation.variant import Variant
from connote.framework.options import walk


@attrs.frozen
class Experiment:
    """Variants of a method, to be judged side by side. `read_experiment` makes one from TOML."""

    name: str
    variants: Sequence[Variant]
    title: str = ""
    description: str = ""
    skipped: Mapping[str, str] = attrs.field(factory=dict)
    """Optional variants that lack an option, each with the reason."""
    origin: Mapping[str, object] = attrs.field(factory=dict)
    """What the signature says of its file, and of the changes made to it."""
    reach: Mapping[str, Sequence[str]] = attrs.field(factory=dict)
    """The variants that each of the user's settings changed."""

    def run(self) -> Report:
        """Judge every variant."""
        results: dict[str, Result] = {}
        skipped = dict(self.skipped)
        self._check_settings(skipped)
        for variant in self.variants:
            try:
                with progress.task(variant.name):
                    results[variant.name] = variant.run(results)
            except ConnoteError as error:
                if not variant.optional:
                    raise type(error)(f"In the variant '{variant.name}': {error}") from error
                skipped[variant.name] = str(error)
                self._check_settings(skipped)
        if not results:
            reasons = " ".join(dict.fromkeys(skipped.values()))
            raise ConnoteError(f"No variant could run. {reasons}")
        ran = [variant for variant in self.variants if variant.name in results]
        rows = [_compared(results[it.name], results.get(_rival(it, ran))) for it in ran]
        notes = [" ".join(self.description.split())] if self.description else []
        return Report(self.title or self.name, self._signature(ran, rows), rows, notes, skipped)

    def _check_settings(self, skipped: Mapping[str, str]) -> None:
        """A mistyped option or a broken file mustn't pass for one that was never given."""
        for key, names in self.reach.items():
            if all(name in skipped for name in names):
                raise ConnoteError(f"No variant that {key} changes can run. {skipped[names[0]]}")

    def _signature(self, ran: Sequence[Variant], rows: Sequence[Result]) -> str:
        seeds = (getattr(part, "seed", None) for part in walk(ran, object))
        parts = {
            "numpy": np.__version__,
            "scipy": scipy.__version__,
            "experiment": self.name,
            **self.origin,
            "protocol": list(dict.fromkeys(variant.protocol for variant in ran)),
            "seed": sorted({seed for seed in seeds if isinstance(seed, int)}),
        }
        credits = {credit["checksum"]: credit for row in rows for credit in row.credits}
        return provenance.signature(parts, credits.values())


def _rival(variant: Variant, variants: Sequence[Variant]) -> str:
    def task(it: Variant) -> object:
        return it.recipe.language.code, it.gold, it.annotator, it.protocol.name

    return variant.against or next(it.name for it in variants if task(it) == task(variant))


def _compared(ours: Result, theirs: Result | None) -> Result:
    if theirs is None or theirs is ours or ours.drawn != theirs.drawn:
        return ours
    if ours.drawn:
        comparison = Comparison.of_draws(ours.accuracies, theirs.accuracies, theirs.name)
    else:
        comparison = Comparison.of_items(ours.predictions, theirs.predictions, theirs.name)
    return attrs.evolve(ours, comparison=comparison)
