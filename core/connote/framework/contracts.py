"""Calling components, and naming the one that fails or gives something other than it should."""

from __future__ import annotations

import io
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any, NoReturn

import numpy as np

from connote.errors import ConnoteError, PluginError
from connote.framework.components import (
    Component,
    LexiconSource,
    Refiner,
    RelationMapper,
    Scorer,
    SeedGenerator,
    TextRules,
    name_of,
)
from connote.framework.optional import ScoresOneText, WorksInThreads
from connote.framework.writer_contract import Writer, traits_of
from connote.model.arrays import Ints
from connote.model.entries import Entries
from connote.model.graph import Graph
from connote.model.language import Language
from connote.model.network import Network
from connote.model.network_builder import check_size
from connote.model.polarity import Polarity
from connote.model.readings import Readings
from connote.model.rows import Entry, Rows
from connote.model.scores import Scores
from connote.model.seeds import Seed, Seeds
from connote.model.word_refiner import WordRefiner


def read(source: LexiconSource, language: Language) -> Network:
    """A source's network."""
    with blamed(source):
        network = source.read(language)
        _gave(network, Network)
        words, concepts = len(network.words.spelling), len(network.concepts.id)
        senses, relations = network.senses, network.relations
        _within(0, words, senses.word)
        _within(0, concepts, senses.concept, network.glosses.concept)
        _within(-1, words, relations.from_word, relations.to_word)
        _within(-1, concepts, relations.from_concept, relations.to_concept)
        _holds(np.isfinite(relations.weight).all(), "a weight that is not a finite number")
    return network


def map_(mapper: RelationMapper, network: Network) -> Graph:
    """A mapper's graph."""
    with blamed(mapper):
        graph = mapper.map(network)
        _gave(graph, Graph)
        edges = graph.edges
        check_size(len(graph), len(edges.first))
        _within(-1, len(network.words.spelling), graph.nodes.word)
        _within(0, len(graph), edges.first, edges.second)
        _holds(len(edges.first) == len(edges.second) == len(edges.weight), "ragged edges")
        _holds(np.isfinite(edges.weight).all(), "a weight that is not a finite number")
    return graph


def seed(seeder: SeedGenerator, graph: Graph, language: Language) -> list[Seed]:
    """A seeder's seeds."""
    with blamed(seeder):
        seeds = list(seeder.seeds(graph, language))
        for each in seeds:
            _gave(each, Seed)
        _holds(all(-1 <= each.value <= 1 for each in seeds), "a value outside -1 to 1")
    return seeds


def score(scorer: Scorer, graph: Graph, seeds: Seeds, nodes: Ints | None = None) -> Scores:
    """A scorer's scores."""
    with blamed(scorer):
        scores = scorer.score(graph, seeds, nodes)
        _check_scores(scores, len(graph if nodes is None else nodes))
    return scores


def refine(refiner: Refiner, rows: Rows, lexicon: Entries) -> Rows:
    """A refiner's rows."""
    with blamed(refiner):
        refined = refiner.refine(rows, lexicon)
        _gave(refined, Rows)
        _holds(refined.words == rows.words, "other words than it was given")
        if refined is not rows:
            _check_scores(refined.scores, len(rows))
    return refined


def answers(
    refiners: Sequence[Refiner], words: list[str], lexicon: Entries, *, guessing: bool
) -> list[Entry | None]:
    """The entries of words that have no row, once each refiner has had its turn."""
    entries: list[Entry | None] = [None] * len(words)
    for refiner in refiners:
        if not isinstance(refiner, WordRefiner):
            rows = refine(refiner, Rows.of_entries(words, entries), lexicon)
            entries = [it if it.basis else None for it in rows]
        elif (guessing or not refiner.guesses) and (refiner.overrules or not all(entries)):
            try:
                _answer(refiner, words, entries, lexicon)
            except Exception as error:
                _blame(refiner, error)
    return entries


def _answer(
    refiner: WordRefiner, words: list[str], entries: list[Entry | None], lexicon: Entries
) -> None:
    places: Sequence[int] = range(len(words))
    if not refiner.overrules and any(entries):
        places = [place for place in places if not entries[place]]
        words = [words[place] for place in places]
    for place, entry in zip(places, refiner.answer(words, lexicon), strict=True):
        if entry:
            _holds(entry.score is not None and abs(entry.score) <= 1, "no score from -1 to 1")
            entries[place] = entry


class CheckedReader:
    """The reader of some rules for texts. Unless it works `in_threads`, they take turns at it."""

    def __init__(self, rules: TextRules, lexicon: Entries, *, in_threads: bool) -> None:
        self._rules = rules
        self._turn = nullcontext() if in_threads else threading.RLock()
        with blamed(rules):
            read = self._read = rules.reader(lexicon)
        self._score_of_one = read.score_of_one if isinstance(read, ScoresOneText) else None

    def read(self, texts: Sequence[str]) -> Readings:
        """It is held to one reading for each text, so that no row can slip."""
        with blamed(self._rules), self._turn:
            readings = self._read(texts)
            _holds(len(readings) == len(texts), "too few or too many readings for the texts")
            return readings if type(readings) is Readings else Readings.of(readings)

    def score_of_one(self, text: str) -> Any:
        """A text's `TextScore`, if the reader has a quick way to it."""
        try:
            return self._score_of_one and self._score_of_one(text)
        except Exception as error:
            _blame(self._rules, error)


def works_in_threads(part: object) -> bool:
    """Whether a component or a language says that it does."""
    return isinstance(part, WorksInThreads) and part.works_in_threads


def written(writer: Writer, rows: Rows, language: Language) -> str | bytes:
    """What a writer makes of some rows: text, or bytes if it says that it is `binary`."""
    file: Any = io.BytesIO() if traits_of(writer).binary else io.StringIO(newline="")
    with blamed(writer):
        writer.write(rows, language, file)
        content: str | bytes = file.getvalue()
    return content


@contextmanager
def blamed(component: Component) -> Iterator[None]:
    """Turn a component's crash into one line that names it and its package."""
    try:
        yield
    except Exception as error:
        _blame(component, error)


def _blame(component: Component, error: Exception) -> NoReturn:
    """The same for what is called for each text, where a context would take too long."""
    if isinstance(error, ConnoteError | MemoryError | OSError):
        raise error
    package = type(component).__module__.partition(".")[0]
    fault = f"gave {error}" if isinstance(error, _BreachError) else f"failed with {error!r}"
    raise PluginError(f"'{name_of(component)}', of the plugin {package}, {fault}.") from error


class _BreachError(Exception):
    """What a component gave that it shouldn't have."""


def _check_scores(scores: Scores, size: int) -> None:
    _gave(scores, Scores)
    for column in (
        scores.score,
        scores.polarity,
        scores.confidence,
        scores.opinion,
        *scores.details.values(),
    ):
        _holds(column.shape == (size,), f"a column of shape {column.shape} for {size} rows")
    _holds(not (np.abs(scores.score) > 1).any(), "a score outside -1 to 1")
    _holds(not (np.abs(scores.confidence - 0.5) > 0.5).any(), "a confidence outside 0 to 1")
    labelled = {polarity: scores.polarity == polarity for polarity in Polarity}
    _holds(sum(map(np.count_nonzero, labelled.values())) == size, "a polarity that doesn't exist")
    matched = np.array_equal(labelled[Polarity.UNKNOWN], np.isnan(scores.score))
    _holds(matched, "a score for an unknown word, or NaN for a known one")


def _gave(value: object, kind: type) -> None:
    if not isinstance(value, kind):
        raise _BreachError(f"a {type(value).__name__} in place of a connote.{kind.__name__}")


def _within(low: int, high: int, *columns: Ints) -> None:
    for column in columns:
        inside = not len(column) or (column.min() >= low and column.max() < high)
        _holds(inside and column.dtype.kind in "iu", "a number that is no word, concept or node")


def _holds(condition: object, otherwise: str) -> None:
    if not condition:
        raise _BreachError(otherwise)
