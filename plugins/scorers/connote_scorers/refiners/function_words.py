"""No polarity for grammar and numbers."""

import re
from typing import ClassVar

import attrs
import numpy as np

from connote import Entries, Rows
from connote_scorers.refiners.rules import overruled

_NUMBER = re.compile(r"[-+%$€£]?\d[\d.,:/%]*")


@attrs.frozen
class FunctionWords:
    """Articles, pronouns, negators and the language's other function words are neutral, as are
    numbers."""

    name: ClassVar[str] = "function-words"

    def refine(self, rows: Rows, lexicon: Entries) -> Rows:
        language = lexicon.language
        grammar = language.function_words | language.negators | language.trailing_negators
        folded = map(language.fold, rows.words)
        chosen = np.array([it in grammar or bool(_NUMBER.fullmatch(it)) for it in folded], bool)
        for mark in ("number", "function", "negator"):
            chosen |= rows.marks.get(mark, False)
        return overruled(rows, chosen, 0, self.name)
