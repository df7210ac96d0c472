"""The column `settings` of a lexicon file: all that the lexicon has besides its rows."""

import logging
from pathlib import Path
from typing import Any

import attrs
import numpy as np
import tomli
import xxhash

from connote.building.lexicon_file import LexiconFile
from connote.building.manifest import with_relative_paths
from connote.building.recipe import default_table, default_text_rules
from connote.errors import ConnoteError
from connote.framework.components import Component, Refiner, TextRules, name_of
from connote.framework.dimension import Dimension
from connote.framework.options import as_toml, structure, unstructure
from connote.framework.registry import COMPONENT_KINDS, installed, registry
from connote.model.language import Language
from connote.model.polarity import Basis, Polarity
from connote.model.provenance import Provenance
from connote.model.rows import Rows

_log = logging.getLogger(__name__)


@attrs.frozen(kw_only=True)
class Settings:
    """What a lexicon has besides its rows."""

    rows: int = 0
    """How many were saved. A copy with fewer was filtered."""
    scores: str = ""
    """A hash of those rows' scores, in any order. A copy with others was edited."""
    refiners: tuple[Refiner, ...] = ()
    texts: TextRules = attrs.field(factory=default_text_rules)
    provenance: Provenance | None = None
    dimensions: tuple[str | Dimension, ...] = ()
    """In a file, an installed one goes by its name, and any other without its seeds."""


def with_settings(rows: Rows, settings: Settings, folder: Path) -> Rows:
    """The rows with that column, filled in the first alone, unless there is nothing to say."""
    texts, provenance = settings.texts, settings.provenance
    kept = Settings(
        scores=_hash_of(rows) if provenance else "",
        refiners=tuple(it for it in settings.refiners if _is_installed(it, Refiner)),
        texts=texts if _is_installed(texts, TextRules) else default_text_rules(),
        provenance=provenance and attrs.evolve(provenance, seeds_missing=[]),
        dimensions=tuple(map(_as_saved, settings.dimensions)),
    )
    stated = with_relative_paths(unstructure(kept, defaults=False), folder.resolve())
    if not (stated and len(rows)):
        return rows
    # A file's name may hold bytes that are no UTF-8.
    first = as_toml({"rows": len(rows), **stated}).encode(errors="replace").decode()
    cells = [first, *[""] * (len(rows) - 1)]
    return attrs.evolve(rows, keys=rows.keys | {"settings": cells})


def _as_saved(dimension: str | Dimension) -> str | Dimension:
    if isinstance(dimension, str):
        return dimension
    is_installed = dimension in installed(Dimension)
    return dimension.name if is_installed else attrs.evolve(dimension, seeds=None)


def _hash_of(rows: Rows) -> str:
    scores = rows.scores.score
    return xxhash.xxh32_hexdigest(np.sort(scores[~np.isnan(scores)].round(4) + 0.0).tobytes())


def _is_installed(component: Component, contract: type) -> bool:
    """Only a plugin's component can be made again from its name and options."""
    kind = next(it for it in COMPONENT_KINDS if it.contract is contract)
    offers = registry().offers(kind).get(name_of(component), ())
    if not (is_offered := any(it.item is type(component) for it in offers)):
        _log.warning(f"The file goes without '{name_of(component)}', which no plugin offers.")
    return is_offered


def settings_of(file: LexiconFile, language: Language, path: Path) -> Settings:
    """A file's settings. Words that someone left out must stay unknown, so then no refiner runs."""
    table: dict[str, Any] = {}
    if file.settings is None and _is_whole_without_settings(file.rows):
        table = {"refiners": default_table(language)["refiners"]}
    try:
        if file.settings:
            table = tomli.loads(f"settings = {file.settings}")["settings"]
        settings: Settings = structure(table, Settings, "settings", path.parent)
    except (ConnoteError, tomli.TOMLDecodeError, RecursionError) as error:
        raise ConnoteError(
            f"{path}: its `settings` can't be used. {str(error).rstrip('.')}. Install the plugins"
            " that made the file, or empty that cell to use its rows alone."
        ) from error
    provenance = settings.provenance
    if provenance and not provenance.edited and settings.scores != _hash_of(file.rows):
        edited = attrs.evolve(provenance.signed("edited"), edited=True)
        settings = attrs.evolve(settings, provenance=edited)
    if len(file.rows) < settings.rows and settings.refiners:
        _log.warning(
            f"{path} has {len(file.rows):,} of the {settings.rows:,} rows that were saved, so words"
            " without a row are unknown, inflected ones too."
        )
        return attrs.evolve(settings, refiners=())
    return settings


def _is_whole_without_settings(rows: Rows) -> bool:
    """Whether these are all the rows of a default recipe, in a file of format 1.

    That had no settings and no opinions. Its whole lexicons are sorted, come nearly all from the
    graph, and have the neutral and the doubtful rows that a filter would drop.
    """
    scores, fewest_rows, least_built, doubtful = rows.scores, 1000, 0.9, 0.5
    return bool(
        len(rows) >= fewest_rows
        and np.isnan(scores.opinion).all()
        and np.isin(rows.basis, (Basis.GRAPH, Basis.SEED, Basis.RULE)).mean() > least_built
        and (scores.polarity[rows.basis == Basis.RULE] == Polarity.NEUTRAL).any()
        and (scores.confidence < doubtful).any()
        and rows.words == sorted(rows.words)
    )
