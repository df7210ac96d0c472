"""No polarity for grammar and numbers."""

import re
from typing import ClassVar

import attrs
import numpy as np

from connote import Entries, Entry, Language, Rows, WordRefiner
from connote_refiners.rules import overruled, ruling

_NUMBER = re.compile(r"[-+%$€£]?\d[\d.,:/%]*")


@attrs.frozen
class FunctionWords(WordRefiner):
    """Articles, pronouns, negators and the language's other function words are neutral, as are
    numbers."""

    name: ClassVar[str] = "function-words"
    overrules: ClassVar[bool] = True

    def answer(self, words: list[str], lexicon: Entries) -> list[Entry | None]:
        language = lexicon.language
        return [ruling(it, 0.0, self.name) if _is_grammar(it, language) else None for it in words]

    def refine(self, rows: Rows, lexicon: Entries) -> Rows:
        chosen = np.array([_is_grammar(it, lexicon.language) for it in rows.words], bool)
        for mark in ("number", "function", "negator"):
            chosen |= rows.marks.get(mark, False)
        return overruled(rows, chosen, 0, self.name)


def _is_grammar(word: str, language: Language) -> bool:
    word = language.fold(word)
    is_negator = word in language.negators or word in language.trailing_negators
    return is_negator or word in language.function_words or bool(_NUMBER.fullmatch(word))
