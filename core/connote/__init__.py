"""Build polarity lexicons by spreading a few known labels over wordnets and dictionaries.

    lexicon = connote.build("tr")
    lexicon["güzel"].score
    lexicon.lookup("güzeldi").polarity
    lexicon.save("tr.tsv")

The names here, and the packages `connote.data`, `connote.tables`, `connote.evaluation`,
`connote.limits`, `connote.progress`, `connote.texts` and `connote.testing`, are public.
The rest may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from connote.version import __version__ as __version__

if TYPE_CHECKING:
    from connote.api import build as build
    from connote.api import load as load
    from connote.arrays import Flags as Flags
    from connote.arrays import Floats as Floats
    from connote.arrays import Ints as Ints
    from connote.arrays import Strings as Strings
    from connote.components import Account as Account
    from connote.components import LexiconSource as LexiconSource
    from connote.components import Refiner as Refiner
    from connote.components import RelationMapper as RelationMapper
    from connote.components import Scorer as Scorer
    from connote.components import SeedGenerator as SeedGenerator
    from connote.components import Writer as Writer
    from connote.errors import ConnoteError as ConnoteError
    from connote.errors import did_you_mean as did_you_mean
    from connote.exporting.export import Export as Export
    from connote.exporting.output import Output as Output
    from connote.graph import Edges as Edges
    from connote.graph import Graph as Graph
    from connote.graph import Nodes as Nodes
    from connote.hooks import hookimpl as hookimpl
    from connote.inspection.explanation import explain as explain
    from connote.inspection.questions import review as review
    from connote.inspection.review_file import save_review as save_review
    from connote.language import Language as Language
    from connote.language import Lemma as Lemma
    from connote.lexicon import Lexicon as Lexicon
    from connote.network import SAME_CONCEPT as SAME_CONCEPT
    from connote.network import Network as Network
    from connote.network_builder import NetworkBuilder as NetworkBuilder
    from connote.pipeline import Pipeline as Pipeline
    from connote.polarity import POLAR as POLAR
    from connote.polarity import Basis as Basis
    from connote.polarity import Polarity as Polarity
    from connote.recipe import Recipe as Recipe
    from connote.recipe import read_recipe as read_recipe
    from connote.registry import language_of as language_of
    from connote.rows import Entry as Entry
    from connote.rows import Rows as Rows
    from connote.scores import Scores as Scores
    from connote.seeds import Seed as Seed
    from connote.seeds import Seeds as Seeds

# Each name is imported on first use, so that `connote --help` doesn't wait for numpy.
_NAMES_BY_MODULE = {
    "api": "build load",
    "arrays": "Flags Floats Ints Strings",
    "components": "Account LexiconSource Refiner RelationMapper Scorer SeedGenerator Writer",
    "errors": "ConnoteError did_you_mean",
    "exporting.export": "Export",
    "exporting.output": "Output",
    "graph": "Edges Graph Nodes",
    "hooks": "hookimpl",
    "inspection.explanation": "explain",
    "inspection.questions": "review",
    "inspection.review_file": "save_review",
    "language": "Language Lemma",
    "lexicon": "Lexicon",
    "network": "SAME_CONCEPT Network",
    "network_builder": "NetworkBuilder",
    "pipeline": "Pipeline",
    "polarity": "POLAR Basis Polarity",
    "recipe": "Recipe read_recipe",
    "registry": "language_of",
    "rows": "Entry Rows",
    "scores": "Scores",
    "seeds": "Seed Seeds",
}
_HOMES = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names.split()}

if not TYPE_CHECKING:
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'connote' has no attribute '{name}'")
        return getattr(import_module(f"connote.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
