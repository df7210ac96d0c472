"""No polarity for grammar and numbers."""

import re
from collections.abc import Mapping
from typing import ClassVar

import attrs
import numpy as np

from connote import Flags, Floats, Language
from connote_refiners.rules import Rule

_NUMBER = re.compile(r"[-+%$€£]?\d[\d.,:/%]*")


@attrs.frozen
class FunctionWords(Rule):
    """Articles, pronouns, negators and the language's other function words are neutral, as are
    numbers."""

    name: ClassVar[str] = "function-words"

    def rulings(self, folded: list[str], marks: Mapping[str, Flags], language: Language) -> Floats:
        is_neutral = np.array([_is_grammar(word, language) for word in folded], bool)
        for mark in ("number", "function", "negator"):
            is_neutral |= marks.get(mark, False)
        return np.where(is_neutral, 0.0, np.nan)


def _is_grammar(word: str, language: Language) -> bool:
    is_negator = word in language.negators or word in language.trailing_negators
    return is_negator or word in language.function_words or bool(_NUMBER.fullmatch(word))
