"""Choose the words and phrases whose weights a corpus may change."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
import scipy

from connote import Basis, Flags, Ints, Language, Lexicon
from connote_texts.adapting.reading import Corpus

FEWEST_TEXTS = 3
"""A rarer word teaches little, and might give away who wrote it."""
FEWEST_PHRASE_TEXTS = 5
_MOST_PHRASES = 2000
_CLOSE = 0.1
"""A phrase must account for this share of the uses of its commoner end."""
_LOWER_CASE = 0.2
"""A word is taken for a name if less than this share of its uses lack a capital."""
_INSEPARABLE = 0.3
"""A full name accounts for this share of the texts of its commoner part."""
_UNKNOWN = ("", Basis.SPELLING)
_LETTERS = re.compile(r"\w+")

Phrase = tuple[int, ...]
"""The places of its words in the corpus's."""


def candidates(lexicon: Lexicon, texts: Sequence[str], corpus: Corpus) -> dict[str, float]:
    """Each with its weight so far. Corrections, names and what a rule settles are left out."""
    names, fold = _names(texts, lexicon.language), lexicon.language.fold
    has_capital_nouns = "nouns" in lexicon.language.word_classes.get("capitals", ())
    is_free = _texts_with(corpus.tokens, corpus.owners, len(corpus.words)) >= FEWEST_TEXTS
    for place in np.flatnonzero(is_free).tolist():
        word = corpus.words[place]
        is_noun = has_capital_nouns and word.basis not in _UNKNOWN
        listed = lexicon.folded_places.get(fold(word.form))
        is_name = listed is not None and lexicon.rows.words[listed][:1].isupper()
        is_name |= not names.isdisjoint(_LETTERS.findall(word.form))
        is_free[place] = word.basis not in (Basis.RULE, Basis.CORRECTION) and (
            is_noun or not is_name
        )
    phrases = _phrases(corpus, is_free, lexicon.language)
    is_free[_full_names(phrases, corpus)] = False
    words = {it.form: it.weight for it, free in zip(corpus.words, is_free, strict=True) if free}
    for places in (it for it in phrases if is_free[it[0]] and is_free[it[-1]]):
        parts = [corpus.words[place] for place in places]
        phrase = " ".join(fold(it.form) for it in parts)
        if phrase not in lexicon or lexicon[phrase].basis not in (Basis.RULE, Basis.CORRECTION):
            words.setdefault(phrase, sum(it.weight for it in parts))
    return dict(sorted(words.items()))


def _texts_with(items: Ints, owners: Ints, size: int) -> Ints:
    """In how many texts each item is."""
    shape = owners.max(initial=0) + 1, size
    uses = scipy.sparse.csr_array((np.ones(len(items), bool), (owners, items)), shape=shape)
    return np.bincount(uses.indices, minlength=size)


def _names(texts: Sequence[str], language: Language) -> set[str]:
    """The words, folded, that these texts nearly always start with a capital."""
    chunks: Counter[str] = Counter()
    for text in texts:
        chunks.update(text.split())
    capitalised: Counter[str] = Counter()
    lower: Counter[str] = Counter()
    for chunk, uses in chunks.items():
        for word in _LETTERS.findall(chunk):
            if not word.isupper():
                (capitalised if word[0].isupper() else lower)[language.fold(word)] += uses
    return {it for it, uses in capitalised.items() if lower[it] < _LOWER_CASE * (lower[it] + uses)}


def _full_names(phrases: Mapping[Phrase, int], corpus: Corpus) -> list[int]:
    """Where capitals are not used, an unknown word that seldom leaves its neighbour is a name."""
    texts = _texts_with(corpus.tokens, corpus.owners, len(corpus.words))
    return [
        place
        for phrase, count in phrases.items()
        for place in phrase
        if len(phrase) == 2
        and corpus.words[place].basis in _UNKNOWN
        and corpus.words[place].form.islower()
        and count >= _INSEPARABLE * texts[list(phrase)].max()
    ]


def _phrases(corpus: Corpus, is_free: Flags, language: Language) -> dict[Phrase, int]:
    """Pairs of words that keep together, perhaps around a function word: *waste of time*.

    A phrase hides its words from the rules, so none that the grammar lists may be in one. Each
    comes with the number of its texts.
    """
    grammar = {word for words in language.word_classes.values() for word in words}
    grammar |= language.negators | language.trailing_negators | language.contrasts
    is_plain = np.array([it.form not in grammar for it in corpus.words], bool)
    is_link = np.array([it.form in language.function_words for it in corpus.words], bool)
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
