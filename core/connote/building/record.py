"""A build's provenance, from its recipe and from how its seeds fared."""

from collections.abc import Sequence
from typing import Any

import attrs

from connote.building.provenance import credits, signature
from connote.building.recipe import Recipe
from connote.framework.components import name_of
from connote.framework.optional import LabelledByModel
from connote.framework.options import as_toml, unstructure, walk, with_paths
from connote.model.provenance import Provenance
from connote.model.seeds import Seed


def record_of(
    recipe: Recipe,
    seeds: Sequence[Seed],
    unplaced: Sequence[Seed],
    corrections: Sequence[Seed],
    credited: list[dict[str, str]],
) -> Provenance:
    """It counts the seeds that are words. `unplaced` are those that the graph lacks."""
    fold, code = recipe.language.fold, recipe.language.code
    corrected = {fold(it.word) for it in corrections if it.language == code}

    def has_row_anyway(seed: Seed) -> bool:
        is_corrected = seed.language == code and fold(seed.word) in corrected
        return is_corrected or (seed.firm and bool(recipe.refiners))

    missing = [seed for seed in unplaced if not has_row_anyway(seed)]
    used = {(seed.language, seed.word) for seed in seeds if not seed.concept}
    used -= {(seed.language, seed.word) for seed in missing}
    seeders = [part for part in walk(recipe.seeds, object) if hasattr(part, "seeds")]
    parts = attrs.asdict(recipe, recurse=False)
    del parts["texts"], parts["dimensions"]  # no polarity depends on them
    return Provenance(
        signature=signature(parts, credited),
        credits=credited,
        seeds=" of ".join(map(name_of, seeders)),
        model_labelled=any(isinstance(it, LabelledByModel) and it.by_model for it in seeders),
        seeds_used=len(used),
        seeds_missing=list(dict.fromkeys(seed.word for seed in missing)),
        corrected=len(corrected),
        **way_to_rebuild(recipe),
    )


def with_dimensions(provenance: Provenance, recipe: Recipe) -> Provenance:
    """The provenance once the recipe's dimensions are rated."""
    files = credits(recipe.dimensions, recipe.language)
    step = signature({"dimensions": recipe.dimensions}, files).partition("|")[2]
    return attrs.evolve(provenance.signed(step), credits=[*provenance.credits, *files])


def way_to_rebuild(recipe: Recipe) -> dict[str, Any]:
    """A provenance's `command` and `recipe`. Unlike the cache's key, they heed the text rules."""
    code = recipe.language.code
    if recipe.is_default:
        return {"command": f"connote build {code}", "recipe": f'language = "{code}"\n'}
    table = unstructure(attrs.asdict(recipe, recurse=False), defaults=False)
    parts = with_paths(table, lambda path: path.name).items()
    lines = [f"{key} = {as_toml(part)}\n" for key, part in parts if part is not None]
    return {"command": "", "recipe": "".join(lines)}
