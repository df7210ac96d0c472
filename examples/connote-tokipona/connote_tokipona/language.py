"""The language: its names, a little grammar, and its default recipe."""

from connote import Language

TOKI_PONA = Language(
    code="tok",
    name="Toki Pona",
    aliases=("tokipona",),
    size=40,
    function_words="li e la pi o en mi sina ona ni",
    trailing_negators="ala",
    contrasts="taso",
    recipe={
        "lexicons": ["nimi"],
        "mapper": "compounds",
        "seeds": "glossed",
        "scorer": "ripple",
    },
)
