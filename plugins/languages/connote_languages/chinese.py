"""Chinese, whose wordnet has simplified characters while many texts have traditional ones."""

from functools import cache
from typing import Any


def simplified(word: str) -> str:
    """Both scripts fold to the simplified one: *快樂* is *快乐*."""
    return word.translate(_SIMPLIFIED)


class _Simplified(dict[int, str]):
    """One character at a time, so that a word folds alike by itself and inside a text."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        self[code] = _converter().convert(character) if character.isalpha() else character
        return self[code]


_SIMPLIFIED = _Simplified()


@cache
def _converter() -> Any:
    import opencc

    return opencc.OpenCC("t2s")
