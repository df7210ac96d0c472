"""Read a corpus with a lexicon's own rules, into arrays."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

import attrs
import numpy as np

from connote import Basis, Flags, Floats, Ints, Lexicon, Readings, Token, progress
from connote.texts import batches

_SET_BY_RULE = frozenset({"rise", "fall", "ended", "negation", "excessive"})
"""The rules that give a word a weight of their own, whatever it had."""
_SIGNS = np.array([0, -1, 0, 1], np.int8)
"""Those of unknown, negative, neutral and positive texts."""


@attrs.frozen(eq=False)
class Corpus:
    """Some texts as a lexicon reads them. A word stands for all the forms that it answers."""

    words: list[Token]
    spellings: Counter[tuple[int, str]]
    """How often each word, by its place in `words`, was typed in each way, apart from case."""
    scores: Floats
    """Zero for a text that is unknown."""
    is_known: Flags
    is_foreign: Flags
    """Whether a text was left unread, for being plainly in another language."""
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
        vocabulary, by_text, terms = readings.vocabulary, readings.by_text, readings.by_term
        counts = np.bincount(readings.tokens, minlength=len(vocabulary))
        place, weight = np.zeros(len(counts), np.int32), np.full(len(counts), np.nan)
        for number in np.union1d(np.flatnonzero(counts), terms.form).tolist():
            token = vocabulary[number]
            place[number], weight[number] = place_of(token), token.weight or np.nan
            spellings[place_of(token), token.text] += int(counts[number])
        notes = np.unique(terms.notes).tolist()
        by_rule = [note for note in notes if _SET_BY_RULE.intersection(vocabulary.rules(note))]
        parts.append(
            (
                np.nan_to_num(by_text.score),
                ~np.isnan(by_text.score),
                np.isin(np.arange(len(readings)), list(readings.foreign)),
                _SIGNS[by_text.polarity],
                place[readings.tokens],
                by_text.words,
                place[terms.form],
                terms.weight,
                np.where(np.isin(terms.notes, by_rule), np.nan, terms.weight / weight[terms.form]),
                by_text.positive + by_text.negative,
            )
        )
    return Corpus(words, spellings, *map(np.concatenate, zip(*parts, strict=True)))


def _readings(lexicon: Lexicon, texts: Sequence[str], task: str) -> Iterator[Readings]:
    with progress.task(task, len(texts)) as advance:
        for _, batch in batches(texts):
            yield lexicon.read(batch)
            advance(len(batch))
