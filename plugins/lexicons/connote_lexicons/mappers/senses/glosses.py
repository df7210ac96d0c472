"""Edges from a concept to the content words of its definition."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, count

import numpy as np

from connote import Edges, Flags, Ints, Language, Network, language_of

MENTION_DECAY = 0.5
"""A word that is in n glosses weighs n to the power of minus this in each."""

_TOKEN = re.compile(r"\w+|[\n;,:()]")
_BREAKS = frozenset("\n;,:()")
_DICTIONARY_NEGATORS = frozenset({"lacking", "lack", "lacks", "devoid", "absence"})
"""How English definitions deny, besides the language's everyday negators."""
_TRAILING_REACH = 2
"""The words before it that a trailing negator denies."""


def gloss_edges(network: Network) -> Iterator[Edges]:
    """A long gloss says less of each word, and a word that is in many says less of each gloss.

    A negated word's edge is negative. Where a concept has an English gloss, the others are its
    translations, and would only pull their own words away from those words' senses.
    """
    glosses = network.glosses
    english = glosses.language == "en"
    wanted = english | ~np.isin(glosses.concept, glosses.concept[english])
    for code in sorted(set(glosses.language[wanted].tolist())):
        places = np.flatnonzero(wanted & (glosses.language == code))
        texts = [glosses.text[place].replace("\n", " ") for place in places.tolist()]
        text, word, sign = _content_words(texts, language_of(code), network.vocabulary(code))
        weight = sign / np.bincount(text)[text] / np.bincount(word)[word] ** MENTION_DECAY
        concept = glosses.concept[places[text]] + len(network.words.spelling)
        yield Edges.of("gloss" if code == "en" else "local_gloss", concept, word, weight)


def _content_words(
    texts: list[str], language: Language, vocabulary: dict[str, int]
) -> tuple[Ints, Ints, Ints]:
    """For each known content word in the texts: its text, its number, and -1 if it is denied."""
    distinct, token = _tokens(texts)
    forms = [language.fold(it) for it in distinct]

    def among(*sets: frozenset[str]) -> Flags:
        wanted = frozenset().union(*sets)
        return np.array([form in wanted for form in forms])[token]

    def last(flags: Flags) -> Ints:
        return np.maximum.accumulate(np.where(flags, np.arange(len(flags)), 0))

    found = {form: _look_up(form, language, vocabulary) for form in set(forms)}
    word, inflected_no = np.array([found[form] for form in forms], np.intp)[token].T
    leading = among(language.negators, _DICTIONARY_NEGATORS)
    trailing, clause = among(language.trailing_negators), last(among(_BREAKS))
    denied = (last(leading) > clause) ^ (inflected_no > 0)
    # Where negation follows, a negated verb is the usual negator: Turkish *iyi olmayan*.
    denying = trailing | ((inflected_no > 0) & bool(language.trailing_negators))
    for step in range(1, _TRAILING_REACH + 1):
        denied[:-step] |= denying[step:] & (clause[step:] == clause[:-step])
    content = (word >= 0) & ~leading & ~trailing
    text = np.cumsum(token == 0) - 1
    return text[content], word[content], np.where(denied[content], -1, 1)


def _tokens(texts: list[str]) -> tuple[list[str], Ints]:
    """The distinct tokens, and the number of each token. A line break, number 0, opens each text.

    What stands between two spaces has mostly come before, and is cut only once.
    """
    chunks, tokens = (
        defaultdict[str, int](count().__next__),
        defaultdict[str, int](count().__next__),
    )
    typed = " \n ".join(["", *texts]).split(" ")
    chunk = np.fromiter(map(chunks.__getitem__, typed), np.intp, len(typed))
    cut = list(map(_TOKEN.findall, chunks))
    pieces = np.fromiter(map(tokens.__getitem__, chain.from_iterable(cut)), np.intp)
    sizes = np.fromiter(map(len, cut), np.intp)
    # Each chunk's pieces end at one place in `pieces`, and at another among the texts' tokens.
    shifts = (sizes.cumsum()[chunk] - sizes[chunk].cumsum()).repeat(sizes[chunk])
    return list(tokens), pieces[shifts + np.arange(len(shifts))]


def _look_up(form: str, language: Language, vocabulary: dict[str, int]) -> tuple[int, bool]:
    """A token's word or -1, and whether its inflection denies that word."""
    if form in language.function_words or not form.isalpha():
        return -1, False
    if form in vocabulary:
        return vocabulary[form], False
    lemmas = (it for it in language.lemmas(form) if it.spelling in vocabulary)
    return next(((vocabulary[it.spelling], it.negated) for it in lemmas), (-1, False))
