"""The built-in languages: all of the Open Multilingual Wordnet, its extension and GATITOS."""

from collections.abc import Iterator
from pathlib import Path

from connote import Language
from connote_languages import recipes, relatives
from connote_languages.built_in import BuiltIn
from connote_languages.column_names import COLUMN_NAMES
from connote_languages.japanese import Japanese
from connote_languages.korean import Korean
from connote_languages.turkish import Turkic, Turkish

CATALOGUE = Path(__file__).with_name("catalogue.tsv")
"""scripts/catalogue.py writes it."""

FEWEST_WORDS = 500
"""With fewer, and neither a list of its own nor a close relative, hardly any text gets a score."""

_CLASSES: dict[str, type[BuiltIn]] = {
    "ja": Japanese,
    "ko": Korean,
    "tr": Turkish,
    **dict.fromkeys(("az", "crh", "gag"), Turkic),
}


def languages() -> Iterator[Language]:
    """Every language of the catalogue, and the one from which all recipes inherit."""
    yield Language(code="und", name="Undetermined", recipe=recipes.BASE, column_names=COLUMN_NAMES)
    _, *lines = CATALOGUE.read_text("utf-8").splitlines()
    for line in lines:
        code, name, aliases, sources, size, own_words, encoding, spaced = line.split("\t")
        recipe, close = recipes.recipe(code, sources.split(",")), relatives.CLOSE.get(code, ())
        yield _CLASSES.get(code, BuiltIn)(
            code=code,
            name=name,
            aliases=tuple(aliases.split(",")) if aliases else (),
            size=int(size),
            recipe=recipe,
            rests_on=recipes.foundations(recipe, int(own_words)),
            usable=int(size) >= FEWEST_WORDS or int(own_words) > 0 or bool(close),
            relatives=close + relatives.MIXED_IN.get(code, ()),
            encoding=encoding,
            column_names=COLUMN_NAMES,
            spaced=spaced == "yes",
        )
