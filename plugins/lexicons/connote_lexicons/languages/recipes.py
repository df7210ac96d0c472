"""The default recipes."""

from typing import Any

BASE: dict[str, Any] = {
    "lexicons": ["kenet-english"],
    "mapper": "senses",
    "seeds": "model-labelled",
    "scorer": "spread",
    "texts": "rules",
    "refiners": ["identity", "function-words", "lemma", "spelling"],
}
"""What every recipe inherits. Its English wordnet lends seeds to a language's own dictionary."""

_OWN_LEXICONS = {
    "en": ["kenet-english"],
    "tr": ["kenet", "kenet-english"],
    "pt": ["omw", "wiktionary", "papel", "wndb"],
}
"""English and Turkish need only the package index."""


def recipe(code: str, sources: list[str]) -> dict[str, Any]:
    """The default recipe of a language that these sources of NLTK's data have."""
    return {"lexicons": _OWN_LEXICONS.get(code, [*sources, "wndb"])}
