"""Toki Pona for connote. The entry point in pyproject.toml names this module."""

from connote import Language, LexiconSource, RelationMapper, Scorer, SeedGenerator, hookimpl
from connote_tokipona.language import TOKI_PONA
from connote_tokipona.mapper import Compounds
from connote_tokipona.scorer import Ripple
from connote_tokipona.seeder import Glossed
from connote_tokipona.source import Nimi


@hookimpl
def connote_lexicon_sources() -> list[type[LexiconSource]]:
    return [Nimi]


@hookimpl
def connote_relation_mappers() -> list[type[RelationMapper]]:
    return [Compounds]


@hookimpl
def connote_seed_generators() -> list[type[SeedGenerator]]:
    return [Glossed]


@hookimpl
def connote_scorers() -> list[type[Scorer]]:
    return [Ripple]


@hookimpl
def connote_languages() -> list[Language]:
    return [TOKI_PONA]
