"""Turn a text into words, asking the lexicon about each just once, and about many at a time."""

import math
from collections.abc import Sequence
from itertools import chain

import numpy as np

from connote import Basis, Entries, Polarity, Term
from connote_scorers.texts import words as roles
from connote_scorers.texts.cleaning import chunks_of
from connote_scorers.texts.constants import Constants
from connote_scorers.texts.listing import Listing
from connote_scorers.texts.phrases import Phrases
from connote_scorers.texts.signs import plain, sign_scores
from connote_scorers.texts.splitting import COMMA, EXCLAMATION, FULL_STOP, QUESTION, Splitter
from connote_scorers.texts.words import Word

SIGN_BASIS = "sign"
_MOST_CHUNKS = 500_000
"""Chunks to remember. There is no end to distinct ones, since links and numbers are among them."""
_SHORTEST_INFLECTING_NEGATOR = 4
"""*Lacks* is a form of *lack*, but *nos* is none of *no*."""
_SILENT = roles.FUNCTION | roles.NEGATOR | roles.TRAILING_NEGATOR | roles.FALSE_NEGATOR


class Vocabulary(dict[str, tuple[Word, ...]]):
    """From a chunk, which stands between two spaces, to its words.

    Most chunks have come before, and for those no line of Python runs.
    """

    def __init__(self, lexicon: Entries, constants: Constants) -> None:
        self._lexicon, self._constants = lexicon, constants
        self._listing = Listing.of(lexicon, constants)
        self._splitter = Splitter(lexicon, self._listing)
        self._phrases = Phrases(lexicon, self._listing, self._splitter.pieces)
        self._words = {
            it: Word(it, role=role, is_token=False, matters=role == roles.STOP, key=it.strip())
            for it in (COMMA, FULL_STOP, QUESTION, EXCLAMATION)
            for role in [roles.PAUSE if it == COMMA else roles.STOP]
        }
        self._pending: dict[str, Word] = {}
        self._spelled = {plain(it): it for it in self._listing.corrected if len(plain(it)) == 1}
        """Each corrected emoji as its correction spells it."""
        self._adverb_endings = tuple(lexicon.language.word_classes.get("adverb_endings", ()))
        # Where no row says how far it voices an opinion, every word is taken to.
        self._usual_opinion = 1.0 if np.isnan(lexicon.rows.scores.opinion).all() else 0.5

    def words_of(self, texts: Sequence[str]) -> list[list[Word]]:
        """The words of each text. A phrase is one word."""
        if len(self) > _MOST_CHUNKS:
            self.clear()
        known = self.__getitem__
        worded = [[*chain.from_iterable(map(known, chunks_of(text)))] for text in texts]
        self._look_up()
        for words in worded:
            for start, end, phrase in reversed([*self._phrases.find(words)]):
                parts = words[start:end]
                denied = any(it.role & roles.SELF_DENIED and it.text not in phrase for it in parts)
                words[start:end] = [self._phrase(phrase, parts, denied=denied)]
        return worded

    def __missing__(self, chunk: str) -> tuple[Word, ...]:
        known = self._words.get
        words = tuple([known(it) or self._new(it) for it in self._splitter.pieces(chunk)])
        self[chunk] = words
        return words

    def _new(self, piece: str) -> Word:
        word = self._pending[piece] = self._words[piece] = Word(self._lexicon.language.fold(piece))
        return word

    def _phrase(self, phrase: str, parts: list[Word], *, denied: bool) -> Word:
        case = roles.CAPITALISED & parts[0].role & parts[-1].role
        name = f" {phrase} {denied} {case}"
        if name not in self._words:
            word = self._words[name] = Word(phrase, role=case)
            self._answer(word, phrase, self._lexicon.folded_places.get(phrase, -1), denied)
        return self._words[name]

    def _look_up(self) -> None:
        """Fill in the words that are new."""
        lexicon, unlisted = self._lexicon, {}
        for piece, word in self._pending.items():
            if piece[0].isupper():
                word.role = roles.SHOUTED if piece.isupper() else roles.CAPITALISED
            place = lexicon.folded_places.get(self._spelled.get(word.text, word.text), -1)
            if word.text in self._listing.corrected:  # each case may have a correction of its own
                place = lexicon.places.get(piece, place)
            if place >= 0 or word.text in sign_scores() or self._role(word.text) & _SILENT:
                self._answer(word, piece, place, negated=False)
            else:
                unlisted[piece] = word
        if unlisted:
            self._refine(unlisted)
        self._pending.clear()

    def _refine(self, unlisted: dict[str, Word]) -> None:
        # As typed where folding adds a foreign letter, so refiners can tell HARIKA from harıka.
        asked = [
            it if it.isascii() > word.text.isascii() else word.text for it, word in unlisted.items()
        ]
        rows, places = self._lexicon.lookup_all(asked), self._lexicon.places
        scores = rows.scores
        columns = rows.basis, scores.polarity, scores.score, scores.opinion, rows.negated
        answers = zip(unlisted.items(), rows.via, *(it.tolist() for it in columns), strict=True)
        for (piece, word), via, basis, polarity, score, opinion, negated in answers:
            if (
                via in places
            ):  # the lemma's own score, which the rules deny as they would after *not*
                self._answer(word, piece, places[via], negated, inflected=True)
            else:
                word.form, word.basis = word.text, basis
                self._complete(word, polarity, score, opinion)

    def _answer(
        self, word: Word, piece: str, place: int, negated: bool, *, inflected: bool = False
    ) -> None:
        """Give a word the answer of the row at a place, or of none for -1."""
        rows, word.form = self._lexicon.rows, word.text
        if place < 0:
            self._complete(word, Polarity.UNKNOWN, 0, 1)
            return
        scores = rows.scores
        word.form, word.basis = rows.words[place], rows.basis.item(place)
        if not inflected and word.form.lower() == word.text:
            word.form = word.text
        if negated:
            word.role |= roles.SELF_DENIED
        polarity, score = scores.polarity.item(place), scores.score.item(place)
        self._complete(word, polarity, score, scores.opinion.item(place))

    def _complete(self, word: Word, polarity: str, score: float, opinion: float) -> None:
        """Work out a word's roles and weight from the lexicon's answer."""
        constants, text = self._constants, word.text
        lemma = text if word.form == text else self._lexicon.language.fold(word.form)
        role = word.role | self._role(text) | (self._role(lemma) & roles.INFLECTING)
        if len(lemma) >= _SHORTEST_INFLECTING_NEGATOR and not role & roles.FUNCTION:
            role |= self._role(lemma) & (roles.NEGATOR | roles.TRAILING_NEGATOR)
        is_polar = polarity in (Polarity.POSITIVE, Polarity.NEGATIVE)
        word.score = score if is_polar else 0.0
        factor = 1.0 if lemma in self._listing.given else constants.inferred
        if word.basis == Basis.CORRECTION:
            role, opinion, factor = role | roles.CORRECTED, 1.0, 1.0
            if is_polar:
                role &= roles.CORRECTED | roles.SELF_DENIED | roles.SHOUTED
        elif text in sign_scores() and word.basis != Basis.CORPUS:
            word.form, word.basis, word.score = text, SIGN_BASIS, sign_scores()[text]
            role, opinion, factor = roles.SIGN, 1.0, constants.signs
        elif role & _SILENT:
            word.form, word.basis, word.score = text, Basis.RULE, 0.0
        elif word.basis == Basis.SPELLING:
            factor = constants.guessed
        elif role & roles.DEGREE and not word.basis:
            word.basis = Basis.RULE
        if word.score:
            opinion = self._usual_opinion if math.isnan(opinion) else opinion
            word.weight = constants.weight(word.score, opinion) * factor
            word.term = Term(word, word.weight)
            role |= roles.JUDGEMENT if opinion >= 0.5 else 0
            role |= roles.DOUBTFUL if factor < 1 else 0
            role |= roles.ADVERB if text.endswith(self._adverb_endings) else 0
            if " " in text and any(self._role(it) & roles.NEGATION for it in text.split()):
                role |= roles.NEGATIVE_IDIOM
        word.role, word.known = role, word.basis not in ("", Basis.SPELLING)
        word.matters = bool(word.weight or role & roles.TRIGGER)
        self._prepare_for_phrases(word, lemma)

    def _prepare_for_phrases(self, word: Word, lemma: str) -> None:
        phrases = self._phrases
        word.key = phrases.key(word.text)
        word.second_keys = phrases.opened_by(word.key)
        if lemma != word.text and not word.role & roles.FUNCTION:
            word.lemma_key = phrases.key(lemma)
            if more := phrases.opened_by(word.lemma_key):
                word.second_keys = {*word.second_keys, *more} if word.second_keys else more

    def _role(self, word: str) -> int:
        return self._listing.roles.get(word, 0)
