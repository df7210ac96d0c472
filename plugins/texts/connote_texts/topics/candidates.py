"""Find the nouns and pairs of nouns that judgements go to."""

from collections import Counter, defaultdict

import numpy as np

from connote import Basis, Flags, Ints, Language, Lexicon, Network, Readings
from connote_texts.engine import roles
from connote_texts.engine.kernel.texts import NEGATIVE, POSITIVE
from connote_texts.matching import Matcher, texts_of_tokens
from connote_texts.topics.mentions import Mentions
from connote_texts.topics.nouns import Nouns
from connote_texts.topics.shares import NO_THING
from connote_texts.topics.tone import tones_of
from connote_texts.topics.units import read

_LEAST_TEXTS = 2
_FOR_SYNONYMS = 200
"""How many further nouns may join the topics as their synonyms."""
_BOUND = 0.4
"""Two nouns are a phrase if the rarer has this share of its uses in it: *battery life*."""


def candidates(
    lexicon: Lexicon, texts: list[str], network: Network | None, most: int
) -> dict[str, list[str]]:
    """The most judged things, each with its synonyms."""
    (readings, rules), language = read(lexicon, texts), lexicon.language
    uses = Counter(readings.tokens.tolist())
    lemmas = {form: _lemmas(lexicon, readings, form) for form in uses}
    nouns = Nouns(network, language, {word for words in lemmas.values() for word in words})
    numbers, spellings = {"": 0}, defaultdict[str, Counter[str]](Counter)
    noun_of_form = np.zeros(len(readings.vocabulary) + 1, int)
    for form, words in lemmas.items():
        noun = nouns.among(words) if language.function_words.isdisjoint(words[:2]) else ""
        noun_of_form[form] = numbers.setdefault(noun, len(numbers))
        spellings[noun][readings.vocabulary.text[form]] += uses[form]
    is_listed = np.array([bool(nouns.is_noun(noun)) for noun in numbers])
    of_token = _used_as_nouns(readings, noun_of_form[readings.by_token.form], is_listed)
    names, mentions = _mentions(readings, of_token, list(numbers), " " * language.spaced)

    tones = tones_of(readings, mentions, language.code, rules)
    judged = Counter(tones.topic[np.isin(tones.by_row.polarity, (NEGATIVE, POSITIVE))].tolist())
    commonest = judged.most_common(most + _FOR_SYNONYMS)
    ranked = [names[noun] for noun, count in commonest if count >= _LEAST_TEXTS]
    ranked = [noun for noun in ranked if not _is_conjugated(noun, spellings[noun], language)]
    topics: dict[str, list[str]] = {}
    for noun in _distinct(lexicon, ranked):
        same = next((other for other in topics if nouns.are_synonyms(other, noun)), noun)
        topics.setdefault(same, []).append(noun)
    return {
        (name := _usual(noun, spellings[noun])): [word for word in words if word != name]
        for noun, words in list(topics.items())[:most]
    }


def _lemmas(lexicon: Lexicon, readings: Readings, form: int) -> list[str]:
    """A form's word in the lexicon, and then what that may be an inflection of."""
    vocabulary, language = readings.vocabulary, lexicon.language
    word = language.fold(vocabulary.form[form]) or vocabulary.text[form]
    if lemma := language.listed_lemma(word):
        return [word, lemma]
    if vocabulary.basis[form] == Basis.SEED:  # a seed may be an inflected form
        guesses = (guess.spelling for guess in language.lemmas(word))
        return [word, *(guess for guess in guesses if guess in lexicon.folded_places)]
    return [word]


def _used_as_nouns(readings: Readings, noun: Ints, is_listed: Flags) -> Ints:
    """Each token's noun, or 0.

    A word that the wordnet lacks must follow words like *the* half as often as the nouns do.
    """
    role, weight = readings.by_token.role, readings.by_token.weight
    is_opinion = (role & roles.JUDGEMENT != 0) & (weight != 0)
    noun = np.where((role & NO_THING != 0) | is_opinion, 0, noun)
    is_introduced = np.roll(role, 1) & (roles.FUNCTION | roles.STOP) != 0
    uses, introduced = (np.bincount(noun, it, len(is_listed)) for it in (None, is_introduced))
    usual = introduced[is_listed].sum() / max(uses[is_listed].sum(), 1)
    return np.where((is_listed | (introduced >= uses * usual / 2))[noun], noun, 0)


def _mentions(
    readings: Readings, noun: Ints, names: list[str], joint: str
) -> tuple[list[str], Mentions]:
    """The names of the nouns and then of their pairs, and where each is mentioned."""
    text, size, uses = texts_of_tokens(readings), len(names), np.bincount(noun)
    starts = np.flatnonzero((noun[:-1] > 0) & (noun[1:] > 0) & (text[:-1] == text[1:]))
    pairs, pair, counts = np.unique(
        noun[starts] * size + noun[starts + 1], return_inverse=True, return_counts=True
    )
    left, right = np.divmod(pairs, size)
    is_phrase = (counts >= _BOUND * np.minimum(uses[left], uses[right])) & (counts > _LEAST_TEXTS)
    starts, pair = starts[is_phrase[pair]], pair[is_phrase[pair]]
    last = np.arange(len(noun))
    noun[starts + 1], noun[starts], last[starts] = 0, size + pair, starts + 1
    phrases = [names[a] + joint + names[b] for a, b in zip(left, right, strict=True)]
    first = np.flatnonzero(noun)
    judges = np.zeros(len(first), bool)
    return names + phrases, Mentions(noun[first], text[first], first, last[first], judges)


def _distinct(lexicon: Lexicon, nouns: list[str]) -> list[str]:
    """Less those that `--about` would take for an earlier one, as *using* for *use*."""
    found = Matcher(lexicon, nouns).find(lexicon.read(nouns), nouns)
    pairs = zip(found.entry.tolist(), found.text.tolist(), strict=True)
    repeated = {max(pair) for pair in pairs if pair[0] != pair[1] and _are_alike(nouns, pair)}
    return [noun for place, noun in enumerate(nouns) if place not in repeated]


def _are_alike(nouns: list[str], pair: tuple[int, int]) -> bool:
    return nouns[pair[0]].count(" ") == nouns[pair[1]].count(" ")


def _is_conjugated(noun: str, spellings: Counter[str], language: Language) -> bool:
    """A noun's forms keep most of it. Forms that don't are a verb's: *puede* is of *poder*."""
    stem = language.unaccented(noun)[:-1]
    kept = sum(uses for form, uses in spellings.items() if stem in language.unaccented(form))
    return kept < spellings.total() / 2


def _usual(noun: str, spellings: Counter[str]) -> str:
    """The noun, unless the texts have another form of it twice as often: *windows*."""
    for spelling, uses in spellings.most_common(1):
        if uses > 2 * spellings[noun]:
            return spelling
    return noun
