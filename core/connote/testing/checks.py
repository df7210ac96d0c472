"""A check for each kind of component."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import attrs
import numpy as np
import rustworkx

from connote.building.lexicon import Lexicon
from connote.data.packing import pack
from connote.errors import PluginError
from connote.framework import contracts
from connote.framework.components import (
    Component,
    LexiconSource,
    Refiner,
    RelationMapper,
    Scorer,
    SeedGenerator,
)
from connote.framework.options import types_of
from connote.framework.registry import language_of
from connote.framework.writer_contract import Writer
from connote.model.graph import Graph
from connote.model.language import Language
from connote.model.network import Network
from connote.model.polarity import Polarity
from connote.model.rows import Rows
from connote.model.scores import Scores
from connote.model.seeds import Seed, Seeds
from connote.testing.samples import sample_graph, sample_lexicon, sample_network, sample_seeds

Result = TypeVar("Result")

_TOLERANCE = 1e-6
"""Sums in another order differ by less, and a lexicon file shows only four decimals."""


def check_source(source: LexiconSource, language: Language | None = None) -> Network:
    """The source gives words, none of them blank. Returns its network."""
    network = _checked(source, lambda: contracts.read(source, language or language_of("en")))
    _require(source, len(network.words.spelling) + len(network.concepts.id), "gives nothing")
    _require(source, all(map(str.strip, network.words.spelling)), "gives a blank word")
    return network


def check_mapper(mapper: RelationMapper, network: Network | None = None) -> Graph:
    """The mapper gives edges, with finite weights, between nodes that exist. Returns its graph."""
    given = network or sample_network()
    graph = _checked(mapper, lambda: contracts.map_(mapper, given), given)
    _require(mapper, len(graph.edges.first), "gives no edge")
    return graph


def check_seeder(
    seeder: SeedGenerator, graph: Graph | None = None, language: Language | None = None
) -> list[Seed]:
    """The seeder gives seeds from -1 to 1, with weights above 0. Returns them."""
    given, language = sample_graph() if graph is None else graph, language or language_of("en")
    seeds = _checked(seeder, lambda: contracts.seed(seeder, given, language), given)
    _require(seeder, seeds, "gives no seed")
    _require(seeder, all(seed.weight > 0 for seed in seeds), "gives a weight that is not above 0")
    return seeds


def check_scorer(scorer: Scorer, graph: Graph | None = None, seeds: Seeds | None = None) -> Scores:
    """Scores are in range, unknown where no seed reaches, and the same whichever nodes are asked.

    Returns the scores of all the nodes.
    """
    given = sample_graph() if graph is None else graph
    placed = seeds or sample_seeds(given)
    scores = _checked(scorer, lambda: contracts.score(scorer, given, placed), given, placed)
    links = given.rx.to_undirected() if isinstance(given.rx, rustworkx.PyDiGraph) else given.rx
    seeded = set(placed.nodes.tolist())
    islands = (it for it in rustworkx.connected_components(links) if seeded.isdisjoint(it))
    unreached = scores.polarity[[node for island in islands for node in island]]
    _require(scorer, (unreached == Polarity.UNKNOWN).all(), "labels a node that no seed reaches")
    nodes = np.arange(len(given))[::-2]
    with _as_assertion():
        some = contracts.score(scorer, given, placed, nodes)
    same = np.allclose(some.score, scores.score[nodes], atol=_TOLERANCE, equal_nan=True)
    same = same and np.array_equal(some.polarity, scores.polarity[nodes])
    _require(scorer, same, "scores a node differently when only some are asked")
    return scores


def check_refiner(refiner: Refiner, lexicon: Lexicon | None = None) -> None:
    """The refiner gives back the words that it is given: the lexicon's own, others, or none."""
    given = sample_lexicon() if lexicon is None else lexicon

    def check(rows: Rows) -> None:
        _checked(refiner, lambda: contracts.refine(refiner, rows, given), rows, given.rows)

    check(given.rows)
    check(Rows.unknown(["", "zzz", "two words", *(f"{word}s" for word in given.rows.words[:20])]))
    check(Rows.unknown([]))


def check_writer(writer: Writer, lexicon: Lexicon | None = None) -> str | bytes:
    """The writer writes something. Returns the text, or the bytes of a binary writer."""
    given = sample_lexicon() if lexicon is None else lexicon
    content = _checked(
        writer, lambda: contracts.written(writer, given.rows, given.language), given.rows
    )
    _require(writer, content, "writes nothing")
    return content


def check_language(language: Language) -> None:
    """The language's code page exists, and its sets of words are folded, as they are looked up."""
    try:
        "".encode(language.encoding)
    except LookupError as error:
        raise AssertionError(f"'{language.name}' has an {error}.") from error
    for name in ("function_words", "negators", "trailing_negators", "contrasts"):
        unfolded = sorted(word for word in getattr(language, name) if language.fold(word) != word)
        _require(language, not unfolded, f"has unfolded {name}: {unfolded}")


def _checked(component: Component, call: Callable[[], Result], *inputs: object) -> Result:
    """What every kind of component owes."""
    kind = type(component)
    if not isinstance(getattr(kind, "name", None), str):
        raise AssertionError(f"{component!r} is no instance of a class with a `name`.")
    _require(component, attrs.has(kind) and _is_frozen(component), "is not made by @attrs.frozen")
    _require(component, kind.__doc__, "has no docstring")
    before = list(map(_snapshot, inputs))
    with _as_assertion():
        types_of(kind)
        first = _snapshot(result := call())
        _require(component, list(map(_snapshot, inputs)) == before, "changes its inputs")
        _require(component, _snapshot(call()) == first, "gives another result the second time")
    return result


def _is_frozen(component: Component) -> bool:
    try:
        component.__setattr__("name", component.name)
    except AttributeError as error:
        return isinstance(error, attrs.exceptions.FrozenError)
    return False


def _snapshot(value: object) -> object:
    """A copy that `==` can compare, NaN and all."""
    if not attrs.has(type(value)):
        return repr(value)
    arrays = pack(value)
    if isinstance(value, Graph):  # its views are shared by every scorer
        arrays |= {"matrix": value.matrix.data, "rx": np.array(value.rx.weighted_edge_list())}
    return {name: array.tobytes() for name, array in arrays.items()}


@contextmanager
def _as_assertion() -> Iterator[None]:
    try:
        yield
    except PluginError as error:
        raise AssertionError(str(error)) from error


def _require(owner: Component | Language, condition: object, otherwise: str) -> None:
    if not condition:
        raise AssertionError(f"'{owner.name}' {otherwise}.")
