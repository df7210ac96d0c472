"""The default recipes."""

from typing import Any

BASE: dict[str, Any] = {
    "lexicons": ["kenet-english"],
    "mapper": "senses",
    "seeds": "model-labelled",
    "scorer": "spread",
    "texts": "rules",
    "refiners": ["identity", "function-words", "lemma", "borrowed", "compounds", "spelling"],
}
"""What every recipe inherits. Its English wordnet lends seeds to a language's own dictionary."""

_OWN_LEXICONS = {
    "en": ["kenet-english"],
    "tr": ["kenet", "kenet-english"],
    "pt": ["omw", "wiktionary", "papel", "wndb"],
}
"""English and Turkish need only the package index."""


def recipe(code: str, sources: list[str]) -> dict[str, Any]:
    """The default recipe of a language that these sources have."""
    return {"lexicons": _OWN_LEXICONS.get(code, [*filter(None, sources), "wndb"])}


def foundations(recipe: dict[str, Any], own_words: int) -> tuple[str, ...]:
    """What a default recipe knows its language from."""
    sources = [it for it in recipe["lexicons"] if it not in ("wndb", "kenet-english")]
    if recipe["lexicons"] == _OWN_LEXICONS["en"]:
        sources = recipe["lexicons"]
    return (*sources, f"{own_words} own words") if own_words else tuple(sources)
