"""Edges between words whose spellings show that they are related."""

from collections.abc import Iterable, Iterator

import numpy as np

from connote import Edges, Language, Network, language_of

SHORTEST_STEM = 5
"""Letters that two words must share at the start. Fewer are mostly chance."""
STEM_SHARE = 0.55
"""How much of the longer word those letters must be."""
SHORTEST_NEGATED = 4
"""Letters under a negating affix: *in-dex* and *dis-co* deny nothing."""

_NEIGHBOURS = 3
"""How many of the words after it in the alphabet a word is compared with."""
_LONGEST = 24
_FIRST_SYLLABIC, _SYLLABLE = 0x2E80, 2.5
"""A Chinese, Japanese or Korean character says as much as this many letters."""


def morphology_edges(network: Network) -> Iterator[Edges]:
    """In each language: words with one stem, phrases and their words, and negating affixes."""
    for code in network.languages:
        language, vocabulary = language_of(code), network.vocabulary(code)
        yield from _stems(language, vocabulary)
        yield _phrases(language, vocabulary)
        starts, ends = (
            tuple(sorted(it)) for it in (language.negating_prefixes, language.negating_suffixes)
        )
        prefixed = (
            (w, w.removeprefix(a)) for w in vocabulary if w.startswith(starts) for a in starts
        )
        suffixed = ((w, w.removesuffix(a)) for w in vocabulary if w.endswith(ends) for a in ends)
        yield _negated("negating_prefix", prefixed, vocabulary)
        yield _negated("negating_suffix", suffixed, vocabulary)


def _stems(language: Language, vocabulary: dict[str, int]) -> Iterator[Edges]:
    plain = (it for it in vocabulary if it.isalpha() and len(it) < _LONGEST and not it.istitle())
    ordered = sorted(it for it in plain if it not in language.function_words)
    words = np.array([vocabulary[it] for it in ordered], np.intp)
    spellings = np.array(ordered, f"U{_LONGEST}")
    letters = spellings.view(np.uint32).reshape(-1, _LONGEST)
    length = np.strings.str_len(spellings)
    density = np.where(letters[:, 0] >= _FIRST_SYLLABIC, _SYLLABLE, 1)
    negated = np.zeros(len(words), bool)
    for suffix in language.negating_suffixes:
        negated |= np.strings.rfind(spellings, suffix) > 0
    for step in range(1, _NEIGHBOURS + 1):
        shared = (letters[:-step] != letters[step:]).argmax(axis=1)
        alike = shared >= STEM_SHARE * np.maximum(length[:-step], length[step:])
        alike &= (shared * density[step:] >= SHORTEST_STEM) & (negated[:-step] == negated[step:])
        yield Edges.of("stem", words[:-step][alike], words[step:][alike], 1)


def _phrases(language: Language, vocabulary: dict[str, int]) -> Edges:
    """English is left out, since its phrases have glosses. So is a phrase that holds a negator."""
    negators = language.negators | language.trailing_negators
    split = (it.split() for it in vocabulary if " " in it and language.code != "en")
    pairs = [
        (whole, vocabulary[part])
        for parts in split
        if negators.isdisjoint(parts) and (whole := vocabulary.get(" ".join(parts))) is not None
        for part in parts
        if part in vocabulary and part not in language.function_words
    ]
    phrase, word = np.array(pairs, np.intp).reshape(-1, 2).T
    return Edges.of("phrase", phrase, word, np.bincount(word)[word] ** -0.5)


def _negated(name: str, stems: Iterable[tuple[str, str]], vocabulary: dict[str, int]) -> Edges:
    """From each word to what is left without its affix, if that is a word too."""
    trimmed = ((word, rest.strip("- ")) for word, rest in stems if rest != word)
    pairs = [
        (vocabulary[word], vocabulary[stem])
        for word, stem in trimmed
        if stem in vocabulary and _letters(stem) >= SHORTEST_NEGATED
    ]
    negated, plain = np.array(pairs, np.intp).reshape(-1, 2).T
    return Edges.of(name, negated, plain, 1)


def _letters(word: str) -> float:
    return len(word) * (_SYLLABLE if word[:1] >= chr(_FIRST_SYLLABIC) else 1)
