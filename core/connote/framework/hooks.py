"""Every hook, on one screen. A plugin implements those it needs, each marked with `@hookimpl`."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import pluggy

if TYPE_CHECKING:
    from connote.framework.components import (
        Command,
        Downloader,
        LexiconSource,
        Rater,
        Refiner,
        RelationMapper,
        Scorer,
        SeedGenerator,
        TextRules,
    )
    from connote.framework.dimension import Dimension
    from connote.framework.writer_contract import Writer
    from connote.model.language import Language

hookspec = pluggy.HookspecMarker("connote")
hookimpl = pluggy.HookimplMarker("connote")
"""The decorator for a plugin's hooks, which docs/plugins.md lists."""

# mypy: disable-error-code="empty-body"


@hookspec
def connote_lexicon_sources() -> Iterable[type[LexiconSource]]:
    """Sources, which read a wordnet or dictionary into a network."""


@hookspec
def connote_relation_mappers() -> Iterable[type[RelationMapper]]:
    """Mappers, which turn a network's relations into a graph's edges."""


@hookspec
def connote_seed_generators() -> Iterable[type[SeedGenerator]]:
    """Seeders, which give the known labels."""


@hookspec
def connote_scorers() -> Iterable[type[Scorer]]:
    """Scorers, which go from a graph and seeds to a score for each node."""


@hookspec
def connote_refiners() -> Iterable[type[Refiner]]:
    """Refiners, which answer words that the graph lacks, or overrule it."""


@hookspec
def connote_text_rules() -> Iterable[type[TextRules]]:
    """Rules for texts, which go from words' scores to a text's."""


@hookspec
def connote_dimensions() -> Iterable[Dimension]:
    """Dimensions besides polarity, which `--dimensions` takes by name."""


@hookspec
def connote_raters() -> Iterable[type[Rater]]:
    """The rater, which spreads dimensions with a recipe's scorer. One is built in."""


@hookspec
def connote_languages() -> Iterable[Language]:
    """Languages, each with its default recipe."""


@hookspec
def connote_writers() -> Iterable[type[Writer]]:
    """Writers, which save a lexicon. One that is also a `TableFormat` writes scored texts."""


@hookspec
def connote_downloaders() -> Iterable[type[Downloader]]:
    """Downloaders, which get a published file from its origin or from a mirror."""


@hookspec
def connote_experiments() -> Iterable[Path]:
    """TOML files of experiments, each known by its file's stem."""


@hookspec
def connote_commands() -> Iterable[Command]:
    """Commands, which `connote --help` lists after the built-in ones."""
