"""Protocols: which seeds a method gets, and on which words it is then judged."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar, Literal

import attrs
import numpy as np
from attrs.validators import ge, le

from connote import progress
from connote.building.pipeline import Pipeline
from connote.building.recipe import file_seeder
from connote.errors import ConnoteError
from connote.evaluation.gold import CLASSES, deal, undisputed
from connote.evaluation.predictions import Predictions
from connote.framework import contracts
from connote.framework.components import SeedGenerator
from connote.framework.options import structure
from connote.model.seeds import Seed


@attrs.frozen(eq=False)
class Run:
    """One set of seeds, and what came of it."""

    number: int
    """That of the fold or draw, from 1."""
    seeds: Sequence[Seed]
    predictions: Predictions
    classified: int | None = None
    """How many of all the lexicon's words got a class, if all were scored."""


@attrs.frozen(kw_only=True)
class KFold:
    """Stratified cross-validation: each fold of the gold is judged, with the others as seeds."""

    name: ClassVar[str] = "k-fold"
    folds: int = attrs.field(default=10, validator=ge(2))
    seed: int = 0
    strict: bool = True
    """If false, the recipe's seeds of other languages stay, though they may translate a test."""
    by: Literal["word", "pos"] = "word"
    """With `pos`, each node of a gold word counts, as the scorer left it."""
    by_sign: bool = False

    def runs(self, pipeline: Pipeline, labels: list[Seed]) -> Iterator[Run]:
        language = pipeline.recipe.language
        # Dealt before the graph has a say, so that variants with the same gold share their folds.
        fold_of = deal(labels, language, self.folds, self.seed)
        if len(fold_of) < self.folds:
            raise ConnoteError(f"{len(fold_of)} gold words can't fill {self.folds} folds.")
        kept = [] if self.strict else [it for it in pipeline.seeds if it.language != language.code]
        with progress.task("Folds", self.folds) as advance:
            for fold in range(self.folds):
                held_out = [it for it in labels if fold_of[language.fold(it.word)] == fold]
                training = [it for it in labels if fold_of[language.fold(it.word)] != fold]
                trained = pipeline.with_seeds(training + kept)
                if tested := _in_graph(held_out, pipeline):
                    predict = _of_nodes if self.by == "pos" else _of_words
                    yield Run(fold + 1, trained.seeds, predict(trained, tested))
                advance(1)


@attrs.frozen(kw_only=True)
class Draws:
    """Repeated draws of seeds, each judged on the gold words that it classifies, seeds included."""

    name: ClassVar[str] = "draws"
    draws: int = attrs.field(default=10, validator=[ge(1), le(10_000)])
    """How often to draw, counting up from the seeder's own `seed`."""
    paths: tuple[Path, ...] = ()
    """Files of seeds, each a draw, in place of the recipe's seeder."""
    by_sign: bool = False

    def runs(self, pipeline: Pipeline, labels: list[Seed]) -> Iterator[Run]:
        seeders, tested = self._seeders(pipeline.recipe.seeds), _in_graph(labels, pipeline)
        with progress.task("Draws", len(seeders)) as advance:
            for number, seeder in enumerate(seeders, 1):
                seeds = contracts.seed(seeder, pipeline.graph, pipeline.recipe.language)
                drawn = pipeline.with_seeds(seeds)
                classified = int(np.isin(drawn.lexicon.rows.scores.polarity, CLASSES).sum())
                yield Run(number, seeds, _of_words(drawn, tested, whole=True), classified)
                advance(1)

    def _seeders(self, seeder: SeedGenerator) -> list[SeedGenerator]:
        if self.paths:
            tables = [{"name": file_seeder(), "path": path} for path in self.paths]
            return [structure(table, SeedGenerator, "seeds", Path()) for table in tables]
        if _redrawn(seeder, 1) == seeder:
            raise ConnoteError(
                f"The seeder '{seeder.name}' has no option `seed`, so every draw would be the "
                "same. Use one that has, such as sample, or give the protocol `paths`."
            )
        return [_redrawn(seeder, draw) for draw in range(self.draws)]


@attrs.frozen(kw_only=True)
class Fixed:
    """The recipe as it stands, judged once on the gold."""

    name: ClassVar[str] = "fixed"
    without_seeds: bool = False
    """Leave out the gold words that are seeds or corrections."""
    beyond_graph: bool = False
    """Judge gold words that the graph lacks too, which only a refiner can answer."""
    by_sign: bool = False

    def runs(self, pipeline: Pipeline, labels: list[Seed]) -> Iterator[Run]:
        language = pipeline.recipe.language
        if self.without_seeds:
            known = [*pipeline.seeds, *pipeline.corrections]
            seeded = {language.fold(it.word) for it in known if it.language == language.code}
            labels = [it for it in labels if language.fold(it.word) not in seeded]
        if tested := labels if self.beyond_graph else _in_graph(labels, pipeline):
            yield Run(1, pipeline.seeds, _of_words(pipeline, tested))


Protocol = KFold | Draws | Fixed
PROTOCOLS = {protocol.name: protocol for protocol in (KFold, Draws, Fixed)}


def _in_graph(labels: list[Seed], pipeline: Pipeline) -> list[Seed]:
    return [it for it in labels if len(pipeline.graph.find(it.word, pipeline.recipe.language))]


def _of_words(pipeline: Pipeline, labels: list[Seed], *, whole: bool = False) -> Predictions:
    """Only the gold's words are scored, unless the `whole` lexicon is needed anyway."""
    gold = undisputed(labels)
    words = [it.word for it in gold]
    scores = (pipeline.lexicon if whole else pipeline.lexicon_of(words)).lookup_all(words).scores
    return Predictions.of(gold, scores.polarity, scores.score)


def _of_nodes(pipeline: Pipeline, labels: list[Seed]) -> Predictions:
    graph, recipe = pipeline.graph, pipeline.recipe
    node_of, on_nodes = {}, []
    for label in labels:
        for node in graph.find(label.word, recipe.language).tolist():
            word, pos = graph.network.words.spelling[graph.nodes.word[node]], graph.nodes.pos[node]
            if not label.pos or pos in ("", label.pos):
                node_of[word, pos] = node
                on_nodes.append(attrs.evolve(label, word=word, pos=pos))
    gold = undisputed(on_nodes, by_pos=True)
    nodes = np.array([node_of[it.word, it.pos] for it in gold], np.intp)
    scores = contracts.score(recipe.scorer, graph, pipeline.placed, nodes)
    return Predictions.of(gold, scores.polarity, scores.score)


def _redrawn(part: Any, step: int) -> Any:
    """A seeder with its `seed`, and that of any seeder which it holds, moved on."""
    if not hasattr(part, "seeds"):
        return part
    options = {it.alias: getattr(part, it.name) for it in attrs.fields(type(part)) if it.init}
    moved = {k: v + step if k == "seed" else _redrawn(v, step) for k, v in options.items()}
    return attrs.evolve(part, **moved)
