"""The built-in languages: all that the Open Multilingual Wordnet and its extension have."""

from collections.abc import Iterator
from pathlib import Path

from connote import Language
from connote_lexicons.languages import recipes


def languages() -> Iterator[Language]:
    """Every language of the catalogue, and the one from which all recipes inherit."""
    yield Language(code="und", name="Undetermined", recipe=recipes.BASE)
    _, *lines = Path(__file__).with_name("catalogue.tsv").read_text("utf-8").splitlines()
    for line in lines:
        code, name, aliases, sources, size = line.split("\t")
        yield Language(
            code=code,
            name=name,
            aliases=tuple(aliases.split()),
            size=int(size),
            recipe=recipes.recipe(code, sources.split()),
        )
