"""The two ways to a lexicon from Python: build one, or load one that was saved."""

import logging
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import attrs
import numpy as np

from connote.building.cache_keys import cache_key
from connote.building.dimensions import Asked, dimensions_of
from connote.building.foreign_lexicon import load_dictionary
from connote.building.lexicon import Lexicon
from connote.building.lexicon_file import LexiconFile, read_lexicon_file
from connote.building.lexicon_settings import settings_of
from connote.building.pipeline import Pipeline
from connote.building.recipe import read_recipe
from connote.data.contents import StrPath
from connote.errors import ConnoteError
from connote.framework.components import Scorer, SeedGenerator
from connote.framework.registry import UNDETERMINED, language_of, registry
from connote.model.language import Language
from connote.model.polarity import Basis
from connote.model.rows import Rows
from connote.tables.scales import Scale

_log = logging.getLogger(__name__)


def build(
    target: StrPath,
    *,
    words: Iterable[str] | None = None,
    seeds: StrPath | SeedGenerator | None = None,
    corrections: StrPath | Sequence[StrPath] | None = None,
    lexicons: Iterable[StrPath] = (),
    scorer: str | Scorer | None = None,
    dimensions: Iterable[Asked] = (),
    settings: Mapping[str, Any] | None = None,
) -> Lexicon:
    """Build the lexicon of a language (`tr`, `Turkish`, `pt-BR`) or of a recipe file.

    The options are those of `connote build`: exactly these `words`, other `seeds`, a file of
    `corrections`, more `lexicons`, another `scorer`, `dimensions` besides polarity, and `settings`
    such as `{"scorer.steps": 20}`.
    """
    for name, several in (("words", words), ("lexicons", lexicons), ("dimensions", dimensions)):
        if isinstance(several, str | os.PathLike):
            raise ConnoteError(f"`{name}` takes a list, such as [{os.fspath(several)!r}].")
    recipe = read_recipe(
        target,
        lexicons=lexicons,
        seeds=seeds,
        scorer=scorer,
        corrections=corrections,
        dimensions=dimensions,
        settings=settings,
    )
    pipeline = Pipeline(recipe)
    return pipeline.lexicon if words is None else pipeline.lexicon_of(words)


def load(
    path: StrPath | Iterable[StrPath],
    language: str | None = None,
    *,
    scale: Scale | None = None,
    loose: bool = False,
    **options: Any,
) -> Lexicon:
    """Load a saved lexicon, or anyone's dictionary. `language` is for one that states none.

    A whole lexicon answers as the one that was saved. A dictionary, in one file or several, knows
    its own words alone, and with `loose` in any inflection and without accents. `scale` is that of
    its ratings, such as `(1, 9)`; `options` are those of `TableOptions`.
    """
    paths = [Path(path)] if isinstance(path, str | os.PathLike) else [*map(Path, path)]
    path, asked = paths[0], registry().language(language) if language else None
    file = read_lexicon_file(path, asked, **options)
    if file is None:
        return load_dictionary(paths, asked or language_of(UNDETERMINED), scale, loose, options)
    if paths[1:] or loose:
        raise ConnoteError(f"{path} is built already: it takes no --loose, and no second file.")
    spoken = asked or language_of(file.language or UNDETERMINED)
    settings = settings_of(file, spoken, path)
    key = (
        cache_key([path, settings.refiners], spoken) if settings.refiners and path.is_file() else ""
    )
    rows = _with_opinions(file.rows, spoken, path) if _predates_opinions(file) else file.rows
    parts = rows, spoken, settings.refiners, settings.provenance
    # A column that was deleted takes its dimension with it.
    saved, columns = dimensions_of(settings.dimensions, spoken), rows.scores.details.keys()
    dimensions = tuple(one for one in saved if columns >= set(one.columns))
    return Lexicon(*parts, texts=settings.texts, key=key, dimensions=dimensions)


def _predates_opinions(file: LexiconFile) -> bool:
    """Whether connote 0.1.0 made it with its default scorer and from graded seeds, as its own are.

    Other scorers and plain labels give no opinions today either.
    """
    basis, scores = file.rows.basis, file.rows.scores
    seeds = scores.score[basis == Basis.SEED]
    is_from_labels = len(seeds) and np.isin(seeds, (-1, 0, 1)).all()
    is_scored = np.isin(basis, (Basis.SEED, Basis.GRAPH, Basis.LEMMA))
    has_confidence = not np.isnan(scores.confidence[is_scored]).all()
    is_early = file.settings is None and np.isnan(scores.opinion).all()
    return bool(is_early and has_confidence and not is_from_labels)


def _with_opinions(rows: Rows, language: Language, path: Path) -> Rows:
    """The rows with their language's opinions, or *holiday* would weigh as *wonderful* does."""
    if not (language.usable and language.size):
        return rows
    try:
        opinion = build(language.code).lookup_all(rows.words).scores.opinion
    except ConnoteError as error:
        _log.warning(
            f"{path} has no column `opinion`, so in a text its topics weigh as much as judgements."
            f" connote's own lexicon would supply it, but can't be built. {error}"
        )
        return rows
    opinion = np.where(rows.basis == "", np.nan, opinion)
    return attrs.evolve(rows, scores=attrs.evolve(rows.scores, opinion=opinion))
