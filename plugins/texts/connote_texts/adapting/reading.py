"""Read a corpus with a lexicon's own rules, into arrays."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import attrs
import numpy as np

from connote import Flags, Floats, Ints, Lexicon, Polarity, Readings, Term, Token, progress
from connote.texts import batches


@attrs.frozen(eq=False)
class Corpus:
    """Some texts as a lexicon reads them. A word stands for all the forms that it answers."""

    scores: Floats
    """Zero for a text that is unknown."""
    is_known: Flags
    signs: Ints
    """1 for each positive text, -1 for each negative one, and 0 for the rest."""
    words: list[Token]
    tokens: Ints
    """The place in `words` of each token, text after text."""
    lengths: Ints
    """How many tokens each text has."""
    kinds: list[Term]
    """The distinct terms."""
    terms: Ints
    """The place in `kinds` of each term, text after text."""
    term_counts: Ints

    @cached_property
    def owners(self) -> Ints:
        """The text of each token."""
        return np.repeat(np.arange(len(self.lengths), dtype=np.int32), self.lengths)


def read(lexicon: Lexicon, texts: Sequence[str], task: str) -> Corpus:
    """Read the texts, showing progress under the name `task`."""
    words: list[Token] = []
    numbers: dict[str, int] = {}
    kinds: dict[Term, int] = {}
    parts = []

    def number(token: Token) -> int:
        if token.form not in numbers:
            numbers[token.form] = len(words)
            words.append(token)
        return numbers[token.form]

    for readings in _readings(lexicon, texts, task):
        met, places = np.unique(readings.tokens, return_inverse=True)
        tokens = np.array([number(readings.vocabulary[it]) for it in met.tolist()], np.int32)
        found = [kinds.setdefault(it, len(kinds)) for it in readings.terms]
        parts.append(
            (
                np.array(readings.scores, float),
                np.array([_SIGNS[it] for it in readings.polarities], np.int8),
                tokens[places],
                np.diff(readings.token_starts),
                np.array(found, np.int32),
                np.diff(readings.term_starts),
            )
        )
    scores, signs, tokens, lengths, terms, counts = map(np.concatenate, zip(*parts, strict=True))
    is_known = ~np.isnan(scores)
    scores[~is_known] = 0
    return Corpus(scores, is_known, signs, words, tokens, lengths, list(kinds), terms, counts)


_SIGNS = {it: it.sign for it in Polarity}


def _readings(lexicon: Lexicon, texts: Sequence[str], task: str) -> Iterator[Readings]:
    with progress.task(task, len(texts)) as advance:
        for _, batch in batches(texts):
            yield lexicon.read(batch)
            advance(len(batch))
