"""From the names and files that a user gives to dimensions, and the plugin that rates words."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from connote.errors import ConnoteError, did_you_mean
from connote.framework.components import Rater
from connote.framework.dimension import Dimension
from connote.framework.registry import DIMENSION, installed, registry
from connote.model.language import Language

Asked = str | Path | Dimension
"""The name of an installed dimension or group, a table of seeds, or a dimension spelled out."""


def rater() -> Rater:
    """The installed one."""
    raters = installed(Rater)
    if len(raters) != 1:
        raise ConnoteError(f"Dimensions need one rater, and {len(raters)} are installed.")
    found: Rater = raters[0]()
    return found


def name_or_path(asked: Any, folder: Path) -> Any:
    """A string as it is if it names an installed dimension or group, and otherwise as a file."""
    if not isinstance(asked, str) or _named(asked):
        return asked
    if Path(asked).suffix or (folder / asked).exists():
        return Path(asked)
    names = sorted({name for one in installed(Dimension) for name in (one.name, one.group) if name})
    hint = did_you_mean(asked, names) or f" There are: {', '.join(names)}."
    raise ConnoteError(f"'{asked}' is no dimension and no file of seeds.{hint}")


def dimensions_of(asked: Iterable[Asked], language: Language) -> tuple[Dimension, ...]:
    """The dimensions that some names and files stand for, each once."""
    found: dict[str, Dimension] = {}
    for item in asked:
        if isinstance(item, str):
            several = _named(item) or [registry().get(DIMENSION, item)]
        else:
            several = rater().dimensions_in(item, language)
        for dimension in several:
            if found.setdefault(dimension.name, dimension) != dimension:
                raise ConnoteError(f"Two dimensions are named '{dimension.name}'. Rename one.")
    return tuple(found.values())


def _named(name: str) -> list[Dimension]:
    meant = (one.name for one in installed(Dimension) if name and name in (one.name, one.group))
    return [registry().get(DIMENSION, one) for one in meant]
