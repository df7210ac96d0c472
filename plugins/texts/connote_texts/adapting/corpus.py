"""Read a corpus with a lexicon's own rules, into arrays. Only this file looks inside `Readings`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

import attrs
import numpy as np

from connote import Basis, Flags, Floats, Ints, Lexicon, Readings, Token, progress
from connote.texts import batches

_SET_BY_RULE = frozenset({"rise", "fall", "negation", "excessive"})
"""The rules that give a word a weight of their own, whatever it had."""


@attrs.frozen(eq=False)
class Corpus:
    """Some texts as a lexicon reads them. A word stands for all the forms that it answers."""

    words: list[Token]
    spellings: Counter[tuple[int, str]]
    """How often each word, by its place in `words`, was typed in each way, apart from case."""
    scores: Floats
    """Zero for a text that is unknown."""
    is_known: Flags
    signs: Ints
    """1 for each positive text, -1 for each negative one, and 0 for the rest."""
    tokens: Ints
    """The place in `words` of each token, text after text."""
    lengths: Ints
    """How many tokens each text has."""
    term_words: Ints
    """The place in `words` of each term, text after text."""
    term_weights: Floats
    term_factors: Floats
    """What the rules multiplied its word's weight by, or NaN if they gave it one of their own."""
    term_counts: Ints
    """How many terms each text has."""

    @cached_property
    def owners(self) -> Ints:
        """The text of each token."""
        return np.repeat(np.arange(len(self.lengths), dtype=np.int32), self.lengths)

    @cached_property
    def is_new(self) -> Flags:
        """Whether each word is one that the lexicon lacks, or only guesses."""
        return np.array([word.basis in ("", Basis.SPELLING) for word in self.words], bool)


def read(lexicon: Lexicon, texts: Sequence[str], task: str) -> Corpus:
    """Read the texts, showing progress under the name `task`."""
    words: list[Token] = []
    places: dict[str, int] = {}
    spellings, parts = Counter[tuple[int, str]](), []

    def place_of(token: Token) -> int:
        if token.form not in places:
            places[token.form] = len(words)
            words.append(token)
        return places[token.form]

    for readings in _readings(lexicon, texts, task):
        numbers, tokens, counts = np.unique(
            readings.tokens, return_inverse=True, return_counts=True
        )
        met = [readings.vocabulary[number] for number in numbers.tolist()]
        for token, count in zip(met, counts.tolist(), strict=True):
            spellings[place_of(token), token.text] += count
        scores, terms = np.array(readings.scores, float), readings.terms
        factors = [
            term.weight / term.token.weight
            if term.token.weight and _SET_BY_RULE.isdisjoint(term.rules)
            else np.nan
            for term in terms
        ]
        parts.append(
            (
                np.nan_to_num(scores),
                ~np.isnan(scores),
                np.array([polarity.sign for polarity in readings.polarities], np.int8),
                np.array([place_of(token) for token in met], np.int32)[tokens],
                np.diff(readings.token_starts),
                np.array([place_of(term.token) for term in terms], np.int32),
                np.array([term.weight for term in terms], float),
                np.array(factors, float),
                np.diff(readings.term_starts),
            )
        )
    return Corpus(words, spellings, *map(np.concatenate, zip(*parts, strict=True)))


def _readings(lexicon: Lexicon, texts: Sequence[str], task: str) -> Iterator[Readings]:
    with progress.task(task, len(texts)) as advance:
        for _, batch in batches(texts):
            yield lexicon.read(batch)
            advance(len(batch))
