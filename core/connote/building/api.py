"""The two ways to a lexicon from Python: build one, or load one that was saved."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from connote.building.cache_keys import cache_key
from connote.building.foreign_lexicon import read_foreign_lexicon
from connote.building.lexicon import Lexicon
from connote.building.lexicon_file import read_lexicon_file
from connote.building.lexicon_settings import settings_of
from connote.building.pipeline import Pipeline
from connote.building.recipe import read_recipe
from connote.data.reading import StrPath
from connote.errors import ConnoteError
from connote.framework.components import Scorer, SeedGenerator
from connote.framework.registry import UNDETERMINED, language_of, registry
from connote.tables.scales import Scale


def build(
    target: StrPath,
    *,
    words: Iterable[str] | None = None,
    seeds: StrPath | SeedGenerator | None = None,
    corrections: StrPath | None = None,
    lexicons: Iterable[StrPath] = (),
    scorer: str | Scorer | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Lexicon:
    """Build the lexicon of a language (`tr`, `Turkish`, `pt-BR`) or of a recipe file.

    The options are those of `connote build`: exactly these `words`, other `seeds`, a file of
    `corrections`, more `lexicons`, another `scorer`, and `settings` such as `{"scorer.steps": 20}`.
    """
    for name, several in (("words", words), ("lexicons", lexicons)):
        if isinstance(several, str | os.PathLike):
            raise ConnoteError(f"`{name}` takes a list, such as [{os.fspath(several)!r}].")
    recipe = read_recipe(
        target,
        lexicons=lexicons,
        seeds=seeds,
        scorer=scorer,
        corrections=corrections,
        settings=settings,
    )
    pipeline = Pipeline(recipe)
    return pipeline.lexicon if words is None else pipeline.lexicon_of(words)


def load(
    path: StrPath, language: str | None = None, *, scale: Scale | None = None, **options: Any
) -> Lexicon:
    """Load a saved lexicon, or any labelled word list. `language` is for one that states none.

    A whole lexicon answers as the one that was saved. Any other list knows its own words alone.
    `scale` is that of a list's ratings, such as `(1, 9)`; `options` are those of `TableOptions`.
    """
    path, asked = Path(path), registry().language(language) if language else None
    file = read_lexicon_file(path, asked, **options)
    if file is None:
        listed = read_foreign_lexicon(path, asked or language_of(UNDETERMINED), scale, **options)
        if scale is None and min(listed.scale) >= 0:
            raise ConnoteError(
                f"{path} has no number below zero, so it is not clear which is neutral. Give the"
                " scale, such as --file-scale 1..9, or in Python `scale=(1, 9)`."
            )
        return Lexicon(listed.rows(), listed.language)
    spoken = asked or language_of(file.language or UNDETERMINED)
    settings = settings_of(file, spoken, path)
    key = (
        cache_key([path, settings.refiners], spoken) if settings.refiners and path.is_file() else ""
    )
    return Lexicon(file.rows, spoken, settings.refiners, texts=settings.texts, key=key)
