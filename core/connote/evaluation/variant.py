"""One row of an experiment: a recipe, its gold and a protocol."""

from collections.abc import Mapping

import attrs

from connote.building import provenance
from connote.building.pipeline import Pipeline
from connote.building.recipe import Recipe
from connote.errors import ConnoteError
from connote.evaluation.comparison import agreements
from connote.evaluation.gold import read_gold
from connote.evaluation.protocols import Draws, Fixed, KFold, Protocol, Run
from connote.evaluation.result import Result
from connote.framework.components import SeedGenerator


@attrs.frozen(kw_only=True)
class Row:
    """What a variant has besides its parts."""

    name: str = attrs.field(validator=attrs.validators.min_len(1))
    published: float | None = None
    """The accuracy that a paper reports, as a fraction. A file gives it in percent."""
    published_sd: float | None = None
    annotator: int | None = None
    """Whose list to judge by, from 1, if the gold has several."""
    words_of: str | None = None
    """An earlier variant: only the words that it classified are judged."""
    against: str | None = None
    """The variant to test it against. By default, the first with its gold and kind of protocol."""
    optional: bool = False
    """If it can't run, the experiment says why and goes on."""


@attrs.frozen(kw_only=True)
class Variant(Row):
    """A method and how to judge it."""

    recipe: Recipe
    gold: SeedGenerator
    protocol: Protocol

    def run(self, earlier: Mapping[str, Result] | None = None) -> Result:
        """Judge the method. Variants with the same sources and mapper share a cached graph."""
        pipeline, language = Pipeline(self.recipe), self.recipe.language
        if self.recipe.corrections and not isinstance(self.protocol, Fixed):
            raise ConnoteError(f"The protocol {self.protocol.name} takes no corrections.")
        other = (earlier or {}).get(self.words_of or "")
        if self.words_of and not other:
            raise ConnoteError(
                f"It needs the words of '{self.words_of}', which must run before it."
            )
        labels, lists = read_gold(self.gold, pipeline.graph, language, self.annotator)
        runs = [self._judged(run, other) for run in self.protocol.runs(pipeline, labels)]
        if not any(len(run.predictions) for run in runs):
            raise ConnoteError(
                f"None of the gold's {len(labels):,} words, such as '{labels[0].word}', is left to "
                "judge. Check that the graph has them, and that the protocol doesn't leave all out."
            )
        drawn, parts = isinstance(self.protocol, Draws), self._parts()
        if drawn and (empty := [run.number for run in runs if not run.predictions.classified]):
            raise ConnoteError(f"Draw {empty[0]} classified no gold word: it has no accuracy.")
        # The graph's own credits include the maps that a build adds by itself.
        credited = pipeline.graph_credits + provenance.credits(list(parts.values()), language)
        credits = list({it["checksum"] or it["name"]: it for it in credited}.values())
        return Result(
            self.name,
            runs,
            drawn,
            published=self.published,
            published_sd=self.published_sd,
            agreements=agreements(lists),
            credits=credits,
            signature=provenance.signature(parts, credits),
        )

    def _judged(self, run: Run, other: Result | None) -> Run:
        said = run.predictions
        if other:
            same_draw = (it.predictions for it in other.runs if it.number == run.number)
            theirs = next(same_draw, other.predictions) if other.drawn else other.predictions
            said, _ = said.paired_with(theirs.classified)
        return attrs.evolve(run, predictions=said.by_sign() if self.protocol.by_sign else said)

    def _parts(self) -> dict[str, object]:
        """Everything that decides its result."""
        parts = attrs.asdict(self.recipe, recurse=False)
        match self.protocol:
            case KFold(strict=True) | Draws(paths=[_, *_]):
                del parts["seeds"]
        judging = {"gold": self.gold, "annotator": self.annotator, "words_of": self.words_of}
        return parts | judging | {"protocol": self.protocol}
