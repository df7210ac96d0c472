"""The table `[output]` of a recipe: which of a lexicon's rows are written, and how."""

from pathlib import Path
from typing import Any, Literal

import attrs

from connote.building import manifest
from connote.building.recipe import is_lexicon_file, is_recipe_file, read_toml
from connote.data.contents import StrPath
from connote.errors import ConnoteError
from connote.framework.options import structure
from connote.tables import TableOptions

By = Literal["word", "pos", "sense"]


def _optional_path(path: StrPath | None) -> Path | None:
    return None if path is None else Path(path)


@attrs.frozen(kw_only=True)
class Output:
    """The options of `connote build` that change the file and not the lexicon."""

    format: str | None = None
    """A writer's name. By default, the file's extension chooses."""
    by: By | None = None
    """What a row stands for. By default a word, unless the format needs senses."""
    details: bool = False
    """Whether to add the scorer's own columns."""
    min_confidence: float | None = attrs.field(default=None)
    """Leave out the rows that are less sure than this, from 0 to 1."""
    words: Path | None = attrs.field(default=None, converter=_optional_path)
    """A list of exactly the words to write."""
    column: str | None = None
    """The column of `words` to read, where it is in doubt."""
    words_table: TableOptions | None = None
    """How to read `words`, where its file leaves that in doubt."""

    @min_confidence.validator
    def _check_confidence(self, _attribute: object, least: float | None) -> None:
        if least is not None and not 0 <= least <= 1:
            raise ConnoteError(
                f"The least confidence runs from 0 to 1, such as 0.8, not {least:g}."
            )


def read_output(target: StrPath, **changes: Any) -> Output:
    """The output that a recipe or manifest states, if any, with those changes that aren't None."""
    path = Path(target)
    table = read_toml(path) if is_recipe_file(target) and not is_lexicon_file(target) else {}
    output: Output = structure(table.get("output", {}), Output, "output", path.parent)
    if changes.get("words"):
        output = attrs.evolve(output, column=None, words_table=None)
    output = attrs.evolve(output, **{k: v for k, v in changes.items() if v is not None})
    if "manifest" in table:
        manifest.verify_own(table["manifest"], path, output)
    return output
