"""The built-in languages: all that the Open Multilingual Wordnet and its extension have."""

from collections.abc import Iterator
from pathlib import Path

from connote import Language
from connote_lexicons.languages import recipes
from connote_lexicons.languages.built_in import BuiltIn, Vowelless
from connote_lexicons.languages.chinese import Chinese
from connote_lexicons.languages.japanese import Japanese
from connote_lexicons.languages.turkish import Turkic, Turkish

CATALOGUE = Path(__file__).with_name("catalogue.tsv")
"""scripts/catalogue.py writes it."""

_CLASSES: dict[str, type[BuiltIn]] = {
    "ja": Japanese,
    "tr": Turkish,
    **dict.fromkeys(("zh", "yue"), Chinese),
    **dict.fromkeys(("az", "crh", "gag"), Turkic),
    **dict.fromkeys(("ar", "arz", "fa", "he", "ur"), Vowelless),
}


def languages() -> Iterator[Language]:
    """Every language of the catalogue, and the one from which all recipes inherit."""
    yield Language(code="und", name="Undetermined", recipe=recipes.BASE)
    _, *lines = CATALOGUE.read_text("utf-8").splitlines()
    for line in lines:
        code, name, aliases, sources, size, encoding, spaced = line.split("\t")
        yield _CLASSES.get(code, BuiltIn)(
            code=code,
            name=name,
            aliases=tuple(aliases.split(",")) if aliases else (),
            size=int(size),
            recipe=recipes.recipe(code, sources.split(",")),
            encoding=encoding,
            spaced=spaced == "yes",
        )
