"""The files of `grammars/`: a language's closed classes of words, and its rules of inflection."""

from functools import cache
from pathlib import Path
from typing import Any

import attrs
import tomli

from connote_languages.affixes import Layer, parse_layer
from connote_languages.relatives import CLOSE
from connote_languages.spellings import Change, fold_of

FOLDER = Path(__file__).with_name("grammars")


@attrs.frozen
class Grammar:
    """What a file says. docs/languages.md describes the format."""

    words: dict[str, frozenset[str]]
    """By the name of the attribute of `Language`, such as `negators`."""
    dictionary: str
    """The code of simplemma's dictionary; empty where the rules do better alone."""
    shortest: int
    """No rule leaves a lemma of fewer characters."""
    layers: list[Layer]


@cache
def grammar_of(code: str) -> Grammar:
    """A language's grammar, or its close relative's; it is empty if neither has a file."""
    table = _table(code, fold_of(code) or str)
    lemmas = table.pop("lemmas", {})
    words = {
        name: frozenset(word.replace("_", " ") for word in text.split())
        for name, text in table.items()
    }
    words["function_words"] = _function_words(table)
    layers = [*map(parse_layer, lemmas.get("steps", ()))]
    return Grammar(words, lemmas.get("dictionary", code), lemmas.get("shortest", 3), layers)


@cache
def function_words_of(code: str) -> frozenset[str]:
    """Just those, as the file spells them. It is quick enough to ask of every language."""
    return _function_words(_table(code, str))


def _function_words(table: dict[str, Any]) -> frozenset[str]:
    classes = ("function_words", "negators", "trailing_negators", "contrasts")
    listed = " ".join(table.get(name, "") for name in classes)
    return frozenset(word.replace("_", " ") for word in listed.split())


def _table(code: str, fold: Change) -> dict[str, Any]:
    path = FOLDER / f"{code}.toml"
    if not path.exists():
        return _table(CLOSE[code][0], fold) if code in CLOSE else {}
    table = tomli.loads(fold(path.read_text("utf-8")))
    return _table(table.pop("like"), fold) | table if "like" in table else table
