"""No polarity for grammar and numbers."""

import re
from collections.abc import Mapping
from typing import ClassVar

import attrs

from connote import Language
from connote_refiners.rules import Rule

_NUMBER = re.compile(r"[-+%$€£]?\d[\d.,:/%]*")


@attrs.frozen
class FunctionWords(Rule):
    """Articles, pronouns, negators and the language's other function words are neutral, as are
    numbers."""

    name: ClassVar[str] = "function-words"
    marked: ClassVar[Mapping[str, float]] = {"number": 0.0, "function": 0.0, "negator": 0.0}

    def ruling(self, folded: str, language: Language) -> float | None:
        is_negator = folded in language.negators or folded in language.trailing_negators
        is_grammar = is_negator or folded in language.function_words
        return 0.0 if is_grammar or _NUMBER.fullmatch(folded) else None
