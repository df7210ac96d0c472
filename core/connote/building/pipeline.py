"""From a recipe to a lexicon: sources, mapper, graph, seeder, scorer, refiners, corrections."""

from __future__ import annotations

import gc
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cached_property
from typing import Any, TypeVar

import attrs
import numpy as np
from numpy.typing import NDArray

from connote import data, progress
from connote.building import corrections, provenance
from connote.building.cache_keys import cache_key
from connote.building.dimensions import dimensions_of, rater
from connote.building.firm_seeds import with_firm_seeds
from connote.building.lexicon import Lexicon
from connote.building.placement import check_usable, place
from connote.building.recipe import Recipe
from connote.building.record import record_of, way_to_rebuild, with_dimensions
from connote.data.packing import pack, unpack
from connote.errors import ConnoteError
from connote.framework import contracts
from connote.framework.components import LexiconSource, TextRules, name_of
from connote.framework.dimension import Dimension
from connote.framework.optional import AddsBridges, GivesGrammar, ListsCandidates, TakesGrammar
from connote.framework.registry import SOURCE, registry, skipped_if_broken
from connote.model.arrays import Ints
from connote.model.graph import Graph
from connote.model.network import Network
from connote.model.network_builder import join
from connote.model.polarity import Basis
from connote.model.provenance import Provenance
from connote.model.rows import Rows
from connote.model.scores import Scores
from connote.model.seeds import Seed, Seeds
from connote.tables import TableOptions

Record = TypeVar("Record")


@attrs.frozen
class _Mapped:
    """An entry of the cache's layer of graphs."""

    graph: Graph
    credits: list[dict[str, str]]


@attrs.frozen
class _Built:
    """An entry of the cache's layer of lexicons."""

    rows: Rows
    memory: dict[str, NDArray[Any]]
    provenance: Provenance


@attrs.frozen(slots=False, eq=False)
class Pipeline:
    """A recipe's stages. Each is worked out on first use, or read from the cache."""

    recipe: Recipe
    given_seeds: Sequence[Seed] | None = None
    """In place of the recipe's seeds and corrections. What they give is never cached."""

    @property
    def graph(self) -> Graph:
        """The recipe's sources, joined and mapped."""
        return self._mapped.graph

    @property
    def graph_credits(self) -> list[dict[str, str]]:
        """The files that the graph was made from, interlingual maps included."""
        return self._mapped.credits

    @cached_property
    def corrections(self) -> list[Seed]:
        """The user's own labels."""
        recipe = self.recipe
        options = [self._corrections_options] * len(recipe.correction_files)
        if self.dimensions:
            options = [ratings.label_options for ratings in self._corrected_ratings]
        return corrections.latest(
            corrections.read_corrections(path, recipe.language, **own)
            for path, own in zip(recipe.correction_files, options, strict=True)
            if own is not None  # a file may have only ratings
        )

    @cached_property
    def dimensions(self) -> tuple[Dimension, ...]:
        """What the recipe rates besides polarity."""
        return dimensions_of(self.recipe.dimensions or (), self.recipe.language)

    @cached_property
    def seeds(self) -> list[Seed]:
        """The seeder's seeds, and the corrections."""
        own = self.corrections if self.given_seeds is None else []
        return corrections.with_corrections(self._stated_seeds, own)

    @cached_property
    def _stated_seeds(self) -> list[Seed]:
        if self.given_seeds is not None:
            return list(self.given_seeds)
        return contracts.seed(self.recipe.seeds, self.graph, self.recipe.language)

    def candidates(self) -> tuple[list[Seed], set[Seed]]:
        """The seeds with any that the seeder dropped, and those among them that have no node."""
        if isinstance(seeder := self.recipe.seeds, ListsCandidates):
            with contracts.blamed(seeder):
                stated = list(seeder.candidates(self.graph, self.recipe.language))
            seeds = corrections.with_corrections(stated, self.corrections)
        else:
            seeds = self.seeds
        return seeds, set(place(seeds, self.graph)[1])

    def added_by_corrections(self) -> list[str]:
        """The corrected words that would have no row otherwise. Some may be slips of typing."""
        language = self.recipe.language
        firm = {language.fold(it.word) for it in self._stated_seeds if it.firm}
        own = [it.word for it in self.corrections if it.language == language.code]
        unlisted = [word for word in own if language.fold(word) not in firm]
        return [word for word in unlisted if not len(self.graph.find(word, language))]

    @property
    def placed(self) -> Seeds:
        """The seeds on their nodes."""
        return self._placement[0]

    @cached_property
    def scores(self) -> Scores:
        """Every node's score."""
        return self._score(None)

    @cached_property
    def lexicon(self) -> Lexicon:
        """The lexicon of every word of the recipe's language."""
        recipe = self.recipe
        key = (
            "" if self.given_seeds is not None else cache_key(recipe.lexicon_parts, recipe.language)
        )
        built = _cached("lexicons", key, _Built, self._build)
        lexicon = Lexicon(
            built.rows,
            recipe.language,
            recipe.refiners,
            attrs.evolve(built.provenance, **way_to_rebuild(recipe)),
            texts=_text_rules(recipe, len(built.rows)),
            memory=built.memory,
            key=key,
        )
        return self._rated(lexicon)

    def lexicon_of(self, words: Iterable[str]) -> Lexicon:
        """The lexicon of exactly these words, in this order and as they are spelled, once each."""
        asked = list(dict.fromkeys(words))
        # Refiners may draw on any word. Without them, only the nodes asked need a score.
        is_whole = self.recipe.refiners or self.dimensions
        source = self.lexicon if is_whole else self._lexicon(self._words_like(asked))
        rows = source.lookup_all(asked)
        return attrs.evolve(source, rows=rows, refiners=(), memory={}, key="")

    def with_seeds(self, seeds: Sequence[Seed]) -> Pipeline:
        """The same graph and method from other seeds, as an experiment's folds need."""
        other = Pipeline(attrs.evolve(self.recipe, corrections=None), seeds)
        vars(other)["_mapped"] = self._mapped
        return other

    @cached_property
    def provenance(self) -> Provenance:
        """The signature and credits, and how the seeds fared."""
        recipe = self.recipe
        rest = recipe.seeds, recipe.scorer, recipe.refiners, recipe.corrections
        credited = self._mapped.credits + provenance.credits(rest, recipe.language)
        credited = list({(it["name"], it["checksum"]): it for it in credited}.values())
        found = record_of(recipe, self.seeds, self._placement[1], self.corrections, credited)
        on_concepts = int((self.graph.nodes.concept[self.placed.nodes] >= 0).sum())
        notes = self.graph.network.notes
        return attrs.evolve(found, notes=notes, seeds_used=found.seeds_used + on_concepts)

    @cached_property
    def _mapped(self) -> _Mapped:
        parts = self.recipe.lexicons, self.recipe.mapper
        key = cache_key(parts, self.recipe.language)
        return _cached("graphs", key, _Mapped, self._map)

    def _map(self) -> _Mapped:
        sources = list(self.recipe.lexicons)
        network = join([self._read(source) for source in sources])
        if bridges := _bridges(network):
            network = join([network, *map(self._read, bridges)])
        with progress.task("Mapping relations to edges"):
            graph = contracts.map_(self.recipe.mapper, network)
        parts = sources, bridges, self.recipe.mapper
        return _Mapped(graph, provenance.credits(parts, self.recipe.language))

    def _read(self, source: LexiconSource) -> Network:
        with progress.task(f"Reading {name_of(source)}"):
            return contracts.read(source, self.recipe.language)

    @cached_property
    def _placement(self) -> tuple[Seeds, list[Seed]]:
        placed, missing = place(self.seeds, self.graph)
        check_usable(placed, missing)
        return placed, missing

    def _score(self, nodes: Ints | None) -> Scores:
        graph, seeds = self.graph, self.placed
        with progress.task(f"Scoring by {name_of(self.recipe.scorer)}"):
            return contracts.score(self.recipe.scorer, graph, seeds, nodes)

    def _build(self) -> _Built:
        language = self.recipe.language
        # Another recipe may be tiny, or an experiment's, and never meet an inflected word.
        is_large = (
            attrs.evolve(self.recipe, dimensions=None).is_default and self.given_seeds is None
        )
        with language.preparing() if is_large else nullcontext():
            lexicon = self._lexicon(self._all_words())
        return _Built(lexicon.rows, lexicon.memory, self.provenance)

    def _rated(self, lexicon: Lexicon) -> Lexicon:
        """Ratings have an entry of their own in the cache, so that they build on the polarities."""
        recipe, dimensions = self.recipe, self.dimensions
        if not dimensions:
            return lexicon
        lexicon = attrs.evolve(lexicon, dimensions=dimensions)
        key = lexicon.key and cache_key(
            [recipe.lexicon_parts, dimensions, rater()], recipe.language
        )
        rows = _cached("lexicons", key, Rows, lambda: rater().rate(lexicon, self))
        record = lexicon.provenance and with_dimensions(lexicon.provenance, recipe)
        lexicon = attrs.evolve(lexicon, rows=rows, provenance=record)
        for ratings in self._corrected_ratings:
            lexicon = ratings.over(lexicon)
        return lexicon

    @property
    def _corrections_options(self) -> dict[str, Any]:
        return attrs.asdict(self.recipe.corrections_table or TableOptions())

    @cached_property
    def _corrected_ratings(self) -> list[Any]:
        recipe, options = self.recipe, self._corrections_options
        return [
            rater().corrections(path, self.dimensions, recipe.language, **options)
            for path in recipe.correction_files
        ]

    def _all_words(self) -> Ints:
        language = self.recipe.language
        words = self.graph.words_in(language.code)
        if not len(words):
            found = ", ".join(self.graph.network.languages)
            raise ConnoteError(
                f"The graph has no word of '{language.code}'. Its sources have words of: "
                f"{found or 'no language'}. Check the recipe's language, lexicons and mapper."
            )
        return words

    def _words_like(self, asked: list[str]) -> Ints:
        """The graph's words that differ from one asked in case at most."""
        fold, words = self.recipe.language.fold, self._all_words()
        wanted = {fold(unicodedata.normalize("NFC", word.strip())) for word in asked}
        return words[[fold(it) in wanted for it in self.graph.network.spellings(words.tolist())]]

    def _lexicon(self, words: Ints) -> Lexicon:
        """Score some words' nodes, pool them into sorted rows, refine those, and correct them."""
        graph, recipe = self.graph, self.recipe
        words = np.array(sorted(words.tolist(), key=graph.network.words.spelling.__getitem__), int)
        row_of_word = np.full(len(graph.network.words.spelling) + 1, -1)
        row_of_word[words] = np.arange(len(words))
        nodes = np.flatnonzero(row_of_word[graph.nodes.word] >= 0)
        row = row_of_word[graph.nodes.word[nodes]]

        def any_node(flags: NDArray[np.bool_]) -> NDArray[np.bool_]:
            return np.bincount(row, flags, len(words)) > 0

        basis = np.where(any_node(np.isin(nodes, self.placed.nodes)), Basis.SEED, Basis.GRAPH)
        scores = self._score(nodes).pool(row, len(words))
        rows = Rows.of(graph.network.spellings(words.tolist()), scores, basis)
        marks = {name: any_node(flags[nodes]) for name, flags in graph.marks.items()}
        rows = attrs.evolve(rows, marks=marks)
        if recipe.refiners:  # a published method, which has none, keeps to its graph
            rows = with_firm_seeds(rows, self._stated_seeds, recipe.language)
        lexicon = Lexicon(
            rows, recipe.language, recipe.refiners, self.provenance, texts=recipe.texts
        )
        for refiner in recipe.refiners:
            lexicon = attrs.evolve(lexicon, rows=contracts.refine(refiner, lexicon.rows, lexicon))
        return corrections.corrected(lexicon, self.corrections)


def _text_rules(recipe: Recipe, size: int) -> TextRules:
    """The recipe's, with the grammar that its sources give. A lexicon's file keeps them."""
    rules = recipe.texts
    for source in recipe.lexicons:
        if isinstance(source, GivesGrammar) and isinstance(rules, TakesGrammar):
            with contracts.blamed(source):
                rules = rules.with_grammar(source.grammar(recipe.language), size)
    return rules


def _cached(layer: str, key: str, kind: type[Record], make: Callable[[], Record]) -> Record:
    with _collector_paused():
        return unpack(kind, data.cached(layer, key, lambda: pack(make()))) if key else make()


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A build makes millions of objects and no cycles. To look for some costs an eighth more."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _bridges(network: Network) -> list[LexiconSource]:
    bridges: list[LexiconSource] = []
    for name, ((source, plugin, _), *_) in registry().offers(SOURCE).items():
        with skipped_if_broken(f"{plugin}, in {name}.bridges,"):
            bridges += source.bridges(network) if issubclass(source, AddsBridges) else []
    return bridges
