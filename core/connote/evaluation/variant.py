"""One row of an experiment: a recipe, its gold and a protocol."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Protocol as Ability
from typing import runtime_checkable

import attrs

from connote import contracts, provenance
from connote.components import SeedGenerator
from connote.errors import ConnoteError
from connote.evaluation.comparisons import Agreement, agreements
from connote.evaluation.gold import Gold, word_labels
from connote.evaluation.protocols import Draws, Fixed, KFold, Protocol, Run
from connote.evaluation.result import Result
from connote.graph import Graph
from connote.language import Language
from connote.options import walk
from connote.pipeline import Pipeline
from connote.recipe import Recipe
from connote.seeds import Seed


@runtime_checkable
class Annotated(Ability):
    """A seeder whose labels come from several people."""

    def annotations(self, graph: Graph, language: Language) -> Mapping[str, Sequence[Seed]]:
        """Each annotator's labels, by name."""


@attrs.frozen(kw_only=True)
class Variant:
    """A method and how to judge it."""

    name: str
    recipe: Recipe
    gold: SeedGenerator
    protocol: Protocol
    published: float | None = None
    """The accuracy that a paper reports, as a fraction."""
    published_sd: float | None = None
    against: str | None = None
    """The variant to test it against. By default, the first with its gold and kind of protocol."""
    optional: bool = False
    """If it can't run, the experiment says why and goes on."""

    def run(self) -> Result:
        """Judge the method. Variants with the same sources and mapper share a cached graph."""
        pipeline, language = Pipeline(self.recipe), self.recipe.language
        if self.recipe.corrections and not isinstance(self.protocol, Fixed):
            raise ConnoteError(f"The protocol {self.protocol.name} takes no corrections.")
        labels = word_labels(contracts.seed(self.gold, pipeline.graph, language), language.code)
        if not labels:
            raise ConnoteError(f"The gold '{self.gold.name}' labels no word of '{language.code}'.")
        runs = [self._judged(run) for run in self.protocol.runs(pipeline, labels)]
        if not any(len(run.predictions) for run in runs):
            raise ConnoteError(
                f"None of the gold's {len(labels):,} words, such as '{labels[0].word}', is left to "
                "judge. Check that the graph has them, and that the protocol doesn't leave all out."
            )
        parts = self._parts()
        credits = provenance.credits(list(parts.values()), language)
        return attrs.evolve(
            Result.of_runs(self.name, runs, drawn=isinstance(self.protocol, Draws)),
            published=self.published,
            published_sd=self.published_sd,
            agreements=annotators_agreements(self.gold, pipeline.graph, language),
            credits=credits,
            signature=provenance.signature(parts, credits),
        )

    @property
    def random_seeds(self) -> list[int]:
        """The `seed` of its protocol and of each component that has one."""
        parts = walk(list(self._parts().values()), object)
        return [seed for part in parts if isinstance(seed := getattr(part, "seed", None), int)]

    def _judged(self, run: Run) -> Run:
        if not self.protocol.by_sign:
            return run
        return attrs.evolve(run, predictions=run.predictions.by_sign())

    def _parts(self) -> dict[str, object]:
        """Everything that decides its result."""
        parts = attrs.asdict(self.recipe, recurse=False) | {"checksums": None}
        match self.protocol:
            case KFold(strict=True) | Draws(paths=[_, *_]):
                del parts["seeds"]
        return parts | {"gold": self.gold, "protocol": self.protocol}


def annotators_agreements(gold: SeedGenerator, graph: Graph, language: Language) -> list[Agreement]:
    """How far the people behind a seeder agree, if it names several."""
    if not isinstance(gold, Annotated):
        return []
    with contracts.blamed(gold):
        lists = gold.annotations(graph, language)
        return list(agreements({name: Gold.of(labels) for name, labels in lists.items()}))
