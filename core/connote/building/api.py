"""The two ways to a lexicon from Python: build one, or load one that was saved."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from connote.building.lexicon import Lexicon
from connote.building.lexicon_file import read_lexicon_file
from connote.building.pipeline import Pipeline
from connote.building.recipe import read_recipe, recipe_from
from connote.data.reading import StrPath
from connote.errors import ConnoteError
from connote.framework.components import Scorer, SeedGenerator
from connote.framework.registry import UNDETERMINED, language_of, registry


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


def load(path: StrPath, language: str | None = None) -> Lexicon:
    """Load a lexicon file. `language` is for one that doesn't state its own.

    Words that it lacks are answered by the refiners of that language's default recipe.
    """
    rows, stated = read_lexicon_file(Path(path), language or "")
    code = registry().language(language).code if language else stated or UNDETERMINED
    known = registry().find_language(code)
    default = recipe_from({"language": known.code if known else UNDETERMINED}, Path())
    return Lexicon(rows, language_of(code), default.refiners)
