"""The contracts between connote and its plugins.

A component is a frozen attrs class with a `name`, a docstring and one required method. Its fields
are its options in a recipe. It needn't inherit from anything: these are protocols. A component may
also have optional methods, which docs/plugins.md lists.
"""

from __future__ import annotations

import inspect
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol

import attrs

if TYPE_CHECKING:
    from io import BufferedRandom
    from pathlib import Path

    from connote.model.arrays import Ints
    from connote.model.entries import Entries
    from connote.model.graph import Graph
    from connote.model.language import Language
    from connote.model.network import Network
    from connote.model.readings import Reader
    from connote.model.resource import Resource
    from connote.model.rows import Rows
    from connote.model.scores import Scores
    from connote.model.seeds import Seed, Seeds


class Command(NamedTuple):
    """`connote NAME`. Its module is imported only when it is run."""

    name: str
    summary: str
    module: str
    """The name of one that has `add_arguments(parser)` and `run(arguments)`."""


class Component(Protocol):
    name: ClassVar[str]


class LexiconSource(Component, Protocol):
    """A wordnet, dictionary or other resource that relates words."""

    def read(self, language: Language) -> Network:
        """Read one resource. `language` is the recipe's, for files that don't state their own."""


class RelationMapper(Component, Protocol):
    """What decides the graph's nodes, and how much each relation counts."""

    def map(self, network: Network) -> Graph:
        """Turn the joined sources into nodes and signed, weighted edges."""


class SeedGenerator(Component, Protocol):
    """A seeder: where the known polarities come from."""

    def seeds(self, graph: Graph, language: Language) -> Iterable[Seed]:
        """Give the known labels. `graph.network` has all the sources, mapped or not."""


class Scorer(Component, Protocol):
    """A way to spread the seeds' polarities over the graph."""

    def score(self, graph: Graph, seeds: Seeds, nodes: Ints | None = None) -> Scores:
        """Score `nodes`, or every node. A node's score mustn't depend on which others are asked."""


class Refiner(Component, Protocol):
    """What answers words that the graph lacks, or overrules it, as by their lemmas."""

    def refine(self, rows: Rows, lexicon: Entries) -> Rows:
        """Give the same words back, with some answered or overruled.

        It is called once with the graph's words, and later with any that the lexicon lacks.
        """


class TextRules(Component, Protocol):
    """How a text's score follows from its words, negation and the like."""

    def reader(self, lexicon: Entries) -> Reader:
        """Prepare to score texts with a lexicon. It is called once for each lexicon."""


class Rater(Component, Protocol):
    """What rates words on dimensions. `lexicon` is a `Lexicon`, and `pipeline` a `Pipeline`."""

    def dimensions_in(self, asked: Any, language: Language) -> list[Any]:
        """The dimensions in a table of seeds, or the one that a user spelled out, checked."""

    def rate(self, lexicon: Any, pipeline: Any) -> Rows:
        """The lexicon's rows, with the columns of its dimensions among their details."""

    def answer(self, rows: Rows, lexicon: Any) -> Rows:
        """Rows that were looked up, with ratings for the words that refiners answered."""

    def corrections(self, path: Path, dimensions: Any, language: Language, **options: Any) -> Any:
        """Has `over(lexicon)` for a table's ratings, and `label_options` for its labels or None."""

    def justify(self, word: str, pipeline: Any, shown: int) -> Mapping[str, Sequence[str]]:
        """Under a sentence on each of a word's ratings, the seeds that counted most."""


class Downloader(Component, Protocol):
    """A way to get published files. connote tries each in turn, and verifies what it gives."""

    def download(self, resource: Resource, file: BufferedRandom) -> None:
        """Fill the file, or raise a `ConnoteError` with just the reason."""


def summary_of(component: type) -> str:
    """The first paragraph of a class's docstring, on one line."""
    return " ".join((inspect.getdoc(component) or "").partition("\n\n")[0].split())


def name_of(component: object) -> str:
    """A component's `name`. An object of the user's own may have none, and goes by its class."""
    return str(getattr(component, "name", type(component).__name__))


@attrs.frozen
class Account:
    """A scorer's reasons for one node's score, as its optional method `explain` gives them."""

    summary: str
    """A sentence in the scorer's own terms."""
    contributions: Mapping[int, float]
    """What each seed's node did for this one: above zero towards positive, below for negative."""
    paths: Mapping[int, Sequence[int]] = attrs.field(factory=dict)
    """The nodes from this one to a seed. Where none is given, connote finds the strongest."""
