"""The key under which a stage's result is cached: a hash of all that could change it."""

import os
import re
import sys
from functools import cache
from importlib.metadata import Distribution
from pathlib import Path

import attrs

from connote import data
from connote.building.provenance import digest, resources
from connote.framework.components import LexiconSource
from connote.framework.optional import AddsBridges
from connote.framework.options import is_opaque, unstructure, walk
from connote.framework.registry import LANGUAGE, installed, registry
from connote.model.language import Language

_CORE_LAYERS = (
    "building",
    "calibration.py",
    "characters.py",
    "framework",
    "model",
    "tables",
    "data",
)


def cache_key(parts: object, language: Language) -> str:
    """A hash of some components' options, files, code and libraries.

    It is empty, so that nothing is cached, if a component's options can't be seen.
    """
    held = list(walk(parts, object))
    if any(map(is_opaque, held)):
        return ""
    files = [*map(data.fetch, resources(parts, language)), *walk(parts, Path)]
    classes = [type(it) for it in (*held, language) if attrs.has(type(it))]
    classes += [source for source in installed(LexiconSource) if issubclass(source, AddsBridges)]
    modules = [it.__module__ for it in classes]
    modules += [it.module for it in registry().offers(LANGUAGE).get(language.code, ())]
    packages = sorted({module.partition(".")[0] for module in modules} - {"connote"})
    core = Path(data.__file__).parents[1]
    code = [_state(core / layer) for layer in _CORE_LAYERS] + [*map(_code, packages)]
    distributions = [registry().distributions.get(package) for package in packages]
    libraries = [_libraries(it) for it in distributions if it]
    return digest(
        [language.code, unstructure(parts), [*map(data.fingerprint, files)], code, libraries]
    )


def _code(package: str) -> list[tuple[str, int, int]]:
    module = sys.modules.get(package)
    places = getattr(module, "__path__", None) or [getattr(module, "__file__", None)]
    return [file for place in places if place for file in _state(Path(place))]


def _state(place: Path) -> list[tuple[str, int, int]]:
    """The size and age of a file, or of each in a folder, data included: an edit changes one."""
    files = [str(place)] if place.is_file() else []
    for folder, folders, names in os.walk(place):
        folders[:] = [name for name in folders if name != "__pycache__"]
        files += [f"{folder}{os.sep}{name}" for name in names]
    states = {file: os.stat(file) for file in sorted(files)}  # noqa: PTH116 (five times as fast)
    return [(file, state.st_size, state.st_mtime_ns) for file, state in states.items()]


@cache
def _libraries(distribution: Distribution) -> list[str]:
    """The installed versions of what a distribution requires: a lemmatiser's may move a score."""
    required = [line for line in distribution.requires or () if "extra ==" not in line]
    names = {_plain_name(re.split(r"[^\w.-]", line)[0]) for line in required}
    # A folder `name-version.dist-info` gives both, in a tenth of the time of reading metadata.
    installed = (it.name for folder in sys.path for it in Path(folder).glob("*.dist-info"))
    return sorted({it for it in installed if _plain_name(it.partition("-")[0]) in names})


def _plain_name(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()
