"""Choose the words and phrases whose weights a corpus may change."""

from collections.abc import Mapping, Sequence
from itertools import compress

import numpy as np
import scipy

from connote import Basis, Flags, Ints, Language, Lexicon
from connote_texts.adapting.corpus import Corpus
from connote_texts.adapting.names import are_names

FEWEST_TEXTS = 3
"""A rarer word teaches little, and might give away who wrote it."""
FEWEST_PHRASE_TEXTS = 5
_MOST_PHRASES = 2000
_CLOSE = 0.1
"""A phrase must account for this share of the uses of its commoner end."""
_INSEPARABLE = 0.3
"""A full name accounts for this share of the texts of its commoner part."""
_SETTLED = (Basis.RULE, Basis.CORRECTION)

Phrase = tuple[int, ...]
"""The places of its words in the corpus's."""


def candidates(lexicon: Lexicon, texts: Sequence[str], corpus: Corpus) -> dict[str, float]:
    """Each with its weight so far. Corrections, names and what a rule settles are left out."""
    texts_with = _texts_with(corpus.tokens, corpus.owners, len(corpus.words))
    is_settled = np.array([word.basis in _SETTLED for word in corpus.words], bool)
    is_free = (texts_with >= FEWEST_TEXTS) & ~is_settled & ~are_names(lexicon, texts, corpus)
    phrases = _phrases(corpus, is_free, lexicon.language)
    is_free[_full_names(phrases, corpus, texts_with)] = False
    words = {word.form: word.weight for word in compress(corpus.words, is_free)}
    for places in phrases:
        parts = [corpus.words[place] for place in places]
        phrase = " ".join(lexicon.language.fold(part.form) for part in parts)
        is_open = phrase not in lexicon or lexicon[phrase].basis not in _SETTLED
        if is_open and is_free[places[0]] and is_free[places[-1]]:
            words.setdefault(phrase, sum(part.weight for part in parts))
    return dict(sorted(words.items()))


def _texts_with(items: Ints, owners: Ints, size: int) -> Ints:
    """In how many texts each item is."""
    shape = owners.max(initial=0) + 1, size
    uses = scipy.sparse.csr_array((np.ones(len(items), bool), (owners, items)), shape=shape)
    return np.bincount(uses.indices, minlength=size)


def _full_names(phrases: Mapping[Phrase, int], corpus: Corpus, texts_with: Ints) -> list[int]:
    """Where capitals are not used, an unknown word that seldom leaves its neighbour is a name."""
    return [
        place
        for phrase, count in phrases.items()
        for place in phrase
        if len(phrase) == 2
        and corpus.is_new[place]
        and corpus.words[place].form.islower()
        and count >= _INSEPARABLE * texts_with[list(phrase)].max()
    ]


def _phrases(corpus: Corpus, is_free: Flags, language: Language) -> dict[Phrase, int]:
    """Pairs of words that keep together, perhaps around a function word: *waste of time*.

    A phrase hides its words from the rules, so none that the grammar lists may be in one. Each
    comes with the number of its texts.
    """
    grammar = {word for words in language.word_classes.values() for word in words}
    grammar |= language.negators | language.trailing_negators | language.contrasts
    is_plain = np.array([word.form not in grammar for word in corpus.words], bool)
    is_link = np.array([word.form in language.function_words for word in corpus.words], bool)
    tokens, owners, size = corpus.tokens, corpus.owners, len(corpus.words)
    uses = np.bincount(tokens, minlength=size)
    may_end, may_link = (is_free & is_plain)[tokens], (is_link & is_plain)[tokens]
    found: list[tuple[int, list[int]]] = []
    for gap in (1, 2):
        fits = may_end[:-gap] & may_end[gap:] & (owners[:-gap] == owners[gap:])
        starts = np.flatnonzero(fits & may_link[1:-1] if gap == 2 else fits)
        keys = np.zeros(len(starts), np.int64)
        for step in range(gap + 1):
            keys = keys * size + tokens[starts + step]
        _, firsts, numbers = np.unique(keys, return_index=True, return_inverse=True)
        counts, starts = _texts_with(numbers, owners[starts], len(firsts)), starts[firsts]
        commoner = np.maximum(uses[tokens[starts]], uses[tokens[starts + gap]])
        is_close = counts >= np.maximum(FEWEST_PHRASE_TEXTS, _CLOSE * commoner)
        for count, start in zip(counts[is_close].tolist(), starts[is_close].tolist(), strict=True):
            found.append((-count, tokens[start : start + gap + 1].tolist()))
    return {tuple(places): -count for count, places in sorted(found)[:_MOST_PHRASES]}
