"""How a corpus uses its words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np

from connote import Lexicon
from connote.texts import Tally, as_texts, batches

_REACH = 80
"""An example has at most this many characters on each side of its word."""
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+|(?<=[。！？\n])")


class Usage:
    """For each word, in all its forms: how many texts have it, and its first few sentences."""

    def __init__(self, lexicon: Lexicon, texts: Iterable[str], examples: int) -> None:
        self.tally, self.texts = Tally(), Counter[str]()
        self._fold, self._found = lexicon.language.fold, defaultdict[str, dict[str, str]](dict)
        for _, batch in batches(as_texts(texts)):
            self.tally.add(readings := lexicon.read(batch))
            tokens = map(readings.vocabulary.__getitem__, readings.tokens.tolist())
            owners = np.repeat(np.arange(len(batch)), np.diff(readings.token_starts)).tolist()
            pairs = zip(tokens, owners, strict=True)
            for (word, text), typed in {(it.form, at): it.text for it, at in pairs}.items():
                self.texts[word] += 1
                if len(self._found[word]) < examples:
                    self._found[word][batch[text]] = typed

    def sentences(self, word: str) -> list[str]:
        """Those of a word, which is spelled as the tokens' `form` is."""
        return [self._around(typed, text) for text, typed in self._found[word].items()]

    def _around(self, typed: str, text: str) -> str:
        sentences = (" ".join(it.split()) for it in (*_SENTENCE_END.split(text), text))
        sentence = next((it for it in sentences if typed in self._fold(it)), " ".join(text.split()))
        start = max(self._fold(sentence).find(typed) - _REACH, 0)
        end = start + len(typed) + 2 * _REACH
        return f"{'…' * (start > 0)}{sentence[start:end]}{'…' * (end < len(sentence))}"
