"""What a component may do besides its one required method. It needs only to have the members."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, ClassVar, Protocol, runtime_checkable

from connote.framework.components import Account, LexiconSource, TextRules
from connote.model.arrays import Floats
from connote.model.entries import Entries
from connote.model.graph import Graph
from connote.model.language import Language
from connote.model.network import Network
from connote.model.resource import Resource, Work
from connote.model.seeds import Seed, Seeds


@runtime_checkable
class NeedsResources(Protocol):
    def resources(self, language: Language) -> Iterable[Resource]:
        """The published files that a component reads, to be listed and credited."""


@runtime_checkable
class GivesCredit(Protocol):
    def credits(self, language: Language) -> Iterable[Work]:
        """The works that a component draws on, besides its `resources`."""


@runtime_checkable
class ClaimsFiles(Protocol):
    @classmethod
    def claims(cls, path: Path, head: bytes) -> bool:
        """Whether `--lexicon FILE` is in this source's format, and so is its option `path`."""


@runtime_checkable
class ClaimsWithOptions(Protocol):
    claimed_with: ClassVar[Mapping[str, Any]]
    """A source's further options for a file that it has claimed."""


@runtime_checkable
class AddsBridges(Protocol):
    @classmethod
    def bridges(cls, network: Network) -> Iterable[LexiconSource]:
        """The sources to add to a build, so that its wordnets' ids join."""


@runtime_checkable
class GivesGrammar(Protocol):
    def grammar(self, language: Language) -> Mapping[str, Iterable[str]]:
        """The words that a source of translations has for classes such as `negators`."""


@runtime_checkable
class TakesGrammar(Protocol):
    def with_grammar(self, classes: Mapping[str, Iterable[str]], size: int) -> Any:
        """Rules for texts that know those words too, and suit a lexicon of `size` rows."""


@runtime_checkable
class ListsCandidates(Protocol):
    def candidates(self, graph: Graph, language: Language) -> Iterable[Seed]:
        """A seeder's seeds and the words that it dropped, for `connote seeds`."""


@runtime_checkable
class ListsAnnotations(Protocol):
    def annotations(self, graph: Graph, language: Language) -> dict[str, list[Seed]]:
        """Each person's labels, by name, so that a seeder used as gold shows their agreement."""


@runtime_checkable
class LabelledByModel(Protocol):
    @property
    def by_model(self) -> bool:
        """Whether a language model gave a seeder's labels, which a paper must say."""


@runtime_checkable
class ReadsTables(Protocol):
    reads_tables: ClassVar[bool]
    """True of the one seeder that takes `--seeds FILE` and `--gold FILE` as its option `path`."""

    def as_csv(self, seeds: Iterable[Seed]) -> str:
        """A table that gives these seeds back. It is a static method."""


@runtime_checkable
class ExplainsScores(Protocol):
    def explain(self, graph: Graph, seeds: Seeds, node: int) -> Account:
        """A scorer's reasons for a node's score, for `connote explain`."""


class Averaging(Protocol):
    def of(self, ratings: Floats) -> Floats:
        """From a row of ratings for each seed to one for each node, with NaN where none reaches."""

    def shares(self, node: int) -> Floats:
        """What each seed's rating is multiplied by in a node's."""


@runtime_checkable
class AveragesRatings(Protocol):
    def averages(self, graph: Graph, seeds: Seeds) -> Averaging:
        """A scorer's way to spread all the dimensions that have these seeds' nodes and weights."""


@runtime_checkable
class JustifiesAnswers(Protocol):
    def justify(self, word: str, lexicon: Entries) -> str:
        """A refiner's sentence on a word whose basis is the refiner's name."""


@runtime_checkable
class WrapsRules(Protocol):
    @property
    def plain(self) -> TextRules:
        """Faster rules that find the same words and sentences, and only score texts otherwise."""


@runtime_checkable
class WorksInThreads(Protocol):
    works_in_threads: ClassVar[bool]
    """True of rules for texts, a refiner or a language that several threads may use at once."""


@runtime_checkable
class ScoresOneText(Protocol):
    def score_of_one(self, text: str) -> Any:
        """A reader's quick way to a `TextScore`. If it gives None, the text is read as usual."""


@runtime_checkable
class KeepsWords(Protocol):
    def keep_words(self) -> None:
        """What rules for texts do at exit. A worker process calls it, since it has no `atexit`."""


@runtime_checkable
class AdaptsLexicons(Protocol):
    def adapt(self, lexicon: Any, texts: Any, labels: Any, scale: Any) -> Any:
        """What rules for texts do for `Lexicon.adapt`, which describes the arguments."""


@runtime_checkable
class ScoresTopics(Protocol):
    def about(self, lexicon: Any, topics: Any, by: Any, has_column: bool) -> Any:
        """The `Unit` that rules for texts have for `--about`, or else for `--about-column`."""
