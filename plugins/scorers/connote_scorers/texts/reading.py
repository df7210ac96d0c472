"""From a text's words to its score."""

import threading
from collections.abc import Sequence
from operator import attrgetter

from connote import Entries, Polarity, Reading, Term
from connote_scorers.texts import words as roles
from connote_scorers.texts.constants import Constants
from connote_scorers.texts.context import weigh_in_context
from connote_scorers.texts.sentence import Sentence
from connote_scorers.texts.vocabulary import Vocabulary
from connote_scorers.texts.words import Word

_DECIMALS = 4
_CASE = roles.CAPITALISED | roles.SHOUTED
_is_token, _is_known = attrgetter("is_token"), attrgetter("known")


class TextReader:
    """Reads texts with one lexicon, and remembers the words that it has met."""

    def __init__(self, lexicon: Entries, constants: Constants) -> None:
        self._constants, self._vocabulary = constants, Vocabulary(lexicon, constants)
        self._capitals_mark_names = "nouns" not in lexicon.language.word_classes.get("capitals", ())
        self._lock = threading.Lock()

    def read(self, texts: Sequence[str]) -> list[Reading]:
        """The reading of each text."""
        with self._lock:
            worded = self._vocabulary.words_of(texts)
        return list(map(self._reading, worded))

    def _reading(self, words: list[Word]) -> Reading:
        """The score is the weights' sum, over their total size and a little for each token.

        Both add up over sentences, so a text's score lies between its sentences' scores. That is
        why a label doesn't drift with length.
        """
        constants, tokens = self._constants, list(filter(_is_token, words))
        if sum(map(_is_known, tokens)) < (constants.least_known * len(tokens) or 1):
            return Reading(None, Polarity.UNKNOWN, tokens)
        terms, length = self._terms(words)
        total = size = 0.0
        for _, weight, _ in terms:
            total += weight
            size += abs(weight)
        score = round(total / (size + constants.dilution * length), _DECIMALS) + 0.0
        if score >= constants.positive_from:
            return Reading(score, Polarity.POSITIVE, tokens, terms)
        if score <= constants.negative_up_to:
            return Reading(score, Polarity.NEGATIVE, tokens, terms)
        return Reading(score, Polarity.NEUTRAL, tokens, terms)

    def _terms(self, words: list[Word]) -> tuple[list[Term], int]:
        """The terms of all the sentences, and the sum of their lengths."""
        found: list[Term] = []
        terms: dict[int, Term] = {}
        triggers: list[int] = []
        start = length = 0
        shortest, last = self._constants.shortest_sentence, len(words) - 1
        for place, word in enumerate(words):
            if word.matters:
                if word.term:
                    terms[place - start] = word.term
                if word.role & roles.TRIGGER:
                    triggers.append(place - start)
            elif place != last:
                continue
            ends = word.role & roles.STOP
            if ends or place == last:
                if size := place - start + (not ends):
                    length += max(size, shortest)
                if terms or len(triggers) > bool(ends):
                    found += self._weighed(Sentence(words[start : place + 1], terms), triggers)
                start, terms, triggers = place + 1, {}, []
        return found, length

    def _weighed(self, sentence: Sentence, triggers: list[int]) -> list[Term]:
        terms, words = sentence.terms, sentence.words
        if cased := [place for place in terms if words[place].role & _CASE]:
            self._mind_capitals(sentence, cased)
        if triggers:
            weigh_in_context(sentence, triggers, self._constants)
        if sum([abs(term.weight) for term in terms.values()]) < self._constants.faint_below:
            for place in terms:
                if not words[place].role & roles.CORRECTED:
                    sentence.scale(place, self._constants.faint, "faint")
        return [term for _, term in sorted(terms.items()) if term.weight]

    def _mind_capitals(self, sentence: Sentence, places: list[int]) -> None:
        """Where most words have no capital, one marks a name, and all capitals add stress."""
        cases = [
            word.role & _CASE
            for word in sentence.words[1:]
            if word.is_token and not word.role & roles.SIGN
        ]
        is_ordinary = 0 in cases and cases.count(roles.CAPITALISED) <= 0.6 * len(cases)
        for place in places:
            word = sentence.words[place]
            if word.role & roles.SHOUTED:
                if is_ordinary and not word.role & roles.DOUBTFUL:
                    sentence.scale(place, self._constants.stressed, "capitals")
            elif not word.role & roles.CORRECTED and self._is_name(sentence, place, is_ordinary):
                del sentence.terms[place]

    def _is_name(self, sentence: Sentence, place: int, is_ordinary: bool) -> bool:
        word = sentence.words[place]
        if not word.known or sentence.role(place - 1) & roles.TITLE:
            return True
        if not self._capitals_mark_names:
            return False
        opens = place == 0 or sentence.role(place - 1) & roles.SIGN
        if is_ordinary and not opens:
            return True
        return bool(word.role & roles.DOUBTFUL and not word.role & roles.JUDGEMENT)
