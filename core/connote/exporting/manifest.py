"""Writing a manifest: a recipe with everything spelled out, and a record of the files read."""

from pathlib import Path

from connote import data
from connote.building.manifest import FORMAT, Record, RecordedFile, with_relative_paths
from connote.building.provenance import resources
from connote.building.recipe import Recipe
from connote.errors import ConnoteError
from connote.exporting.output import Output
from connote.framework.options import unstructure, walk
from connote.model.provenance import Provenance
from connote.version import __version__

_HEADING = "# A connote manifest. `connote build` on this file writes the same lexicon again.\n\n"


def compose(recipe: Recipe, output: Output, provenance: Provenance, path: Path) -> str:
    """The text of a build's manifest, to be kept at `path`."""
    import tomli_w

    copies = {it.name: data.fetch(it) for it in resources(recipe, recipe.language)}
    published = [
        RecordedFile(
            name=it["name"],
            checksum=data.checksum(copies[it["name"]]) if it["name"] in copies else None,
            published=it["checksum"] or None,
            licence=it["licence"],
            citation=it["citation"] or None,
        )
        for it in provenance.credits
        if it["licence"] or it["name"] in copies
    ]
    paths = dict.fromkeys(walk((recipe, output), Path))
    own = [RecordedFile(name=it.name, path=it, checksum=data.checksum(it)) for it in paths]
    record = Record(
        format=FORMAT,
        connote=__version__,
        signature=provenance.signature,
        notes=tuple(provenance.notes),
        files=(*published, *own),
    )
    table = unstructure(recipe) | {"output": unstructure(output), "manifest": unstructure(record)}
    return _HEADING + tomli_w.dumps(with_relative_paths(table, path.parent.resolve()))


def check_recordable(recipe: Recipe, output: Output) -> None:
    """Refuse inputs that can't be read a second time."""
    for path in walk((recipe, output), Path):
        if str(path) == "-" or (path.exists() and not (path.is_file() or path.is_dir())):
            raise ConnoteError(f"A manifest can't record the pipe '{path}'. Save it as a file.")
