"""Chinese, whose wordnet has simplified characters while many texts have traditional ones."""

from functools import cache
from typing import Any


def simplified(word: str) -> str:
    """Both scripts fold to the simplified one: *快樂* is *快乐*."""
    return "".join(map(_simplified, word))


@cache
def _simplified(character: str) -> str:
    """One at a time, so that a word folds alike by itself and inside a text."""
    return str(_converter().convert(character)) if character.isalpha() else character


@cache
def _converter() -> Any:
    import opencc

    return opencc.OpenCC("t2s")
