"""How a corpus uses its words."""

import re
from collections import defaultdict
from collections.abc import Iterable

import attrs

from connote import Lexicon, Readings
from connote.texts import as_texts, batches

_REACH = 80
"""An example has at most this many characters on each side of its word."""
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+|(?<=[。！？\n])")


@attrs.define
class Use:
    """A word in all its forms."""

    basis: str = ""
    texts: int = 0
    weight: float = 0.0
    """The sum of what it weighs by itself, whichever way, over all its uses."""
    company: float = 0.0
    """The sum of those texts' tones without it, each from -1 to 1."""
    inside: int = 0
    """How often it stands straight after another word, where a capital is a choice."""
    capitals: int = 0
    """How many of those uses have one."""
    examples: dict[str, str] = attrs.field(factory=dict)
    """Its first few texts, each with the form that it has there."""


class Usage:
    """The `Use` of each word of some texts, by its spelling in the tokens' `form`."""

    def __init__(self, lexicon: Lexicon, texts: Iterable[str], examples: int) -> None:
        self.words = defaultdict[str, Use](Use)
        self.tones: list[float] = []
        """For each text: 1 if all that it says is positive, and -1 if all is negative."""
        self._fold, self._examples = lexicon.language.fold, examples
        for _, batch in batches(as_texts(texts)):
            self._add(batch, lexicon.read(batch))

    def _add(self, texts: list[str], readings: Readings) -> None:
        vocabulary, tokens, first = readings.vocabulary, readings.by_token, 0
        columns = tokens.form.tolist(), tokens.start.tolist(), tokens.weight.tolist()
        for text, last in zip(texts, readings.by_text.token_end.tolist(), strict=True):
            numbers, starts, weights = (column[first:last] for column in columns)
            first, total, extent = last, sum(weights), sum(map(abs, weights))
            self.tones.append(_tone(total, extent))
            met, is_cased = set(), not (text.isupper() or text.istitle())
            for place, (number, start) in enumerate(zip(numbers, starts, strict=True)):
                if number < 0:
                    continue
                word = vocabulary.form[number] or vocabulary.text[number]
                use, weight = self.words[word], weights[place]
                use.weight += abs(vocabulary.weight[number])
                if is_cased and start and place and numbers[place - 1] >= 0:
                    use.inside += 1
                    use.capitals += text[start : start + 1].isupper()
                if word in met:
                    continue
                met.add(word)
                use.basis = vocabulary.basis[number]
                use.texts += 1
                use.company += _tone(total - weight, extent - abs(weight))
                if len(use.examples) < self._examples:
                    use.examples[text] = vocabulary.text[number]

    def sentences(self, word: str) -> list[str]:
        """A word's examples, cut down to its sentence."""
        return [self._around(typed, text) for text, typed in self.words[word].examples.items()]

    def _around(self, typed: str, text: str) -> str:
        pieces = (" ".join(piece.split()) for piece in (*_SENTENCE_END.split(text), text))
        sentence = next((it for it in pieces if typed in self._fold(it)), " ".join(text.split()))
        start = max(self._fold(sentence).find(typed) - _REACH, 0)
        end = start + len(typed) + 2 * _REACH
        return f"{'…' * (start > 0)}{sentence[start:end]}{'…' * (end < len(sentence))}"


def _tone(total: float, extent: float) -> float:
    """Weights that together are slighter than one clear judgement give a fainter tone."""
    return total / max(extent, 0.5)
