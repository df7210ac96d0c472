"""What a word weighs and which roles it plays, by the lexicon's answer and the grammar."""

import math
from collections.abc import Sequence

import attrs
import numpy as np

from connote import Basis, Entries, Entry, Polarity, Token
from connote_texts.engine import roles
from connote_texts.engine.constants import Constants
from connote_texts.engine.listing import Listing
from connote_texts.engine.ratings import MARK, RATING, score_of
from connote_texts.engine.signs import plain, sign_scores

SIGN_BASIS, SITUATION_BASIS = "sign", "situation"

_SHORTEST_INFLECTING_NEGATOR = 4
"""*Lacks* is a form of *lack*, but *nos* is none of *no*."""
_STRONG = 0.8
_NEGATORS = roles.NEGATOR | roles.TRAILING_NEGATOR
_SILENT = roles.FUNCTION | _NEGATORS | roles.FALSE_NEGATOR
_POLAR = frozenset({Polarity.POSITIVE, Polarity.NEGATIVE})
_CORRECTION, _SPELLING, _RULE = Basis.CORRECTION.value, Basis.SPELLING.value, Basis.RULE.value


@attrs.define(eq=False, on_setattr=attrs.setters.NO_OP)
class Word(Token):
    """A token with what the kernel needs to know of it."""

    role: int = 0
    lemma: str = ""
    """Folded, and empty unless it is another word."""


class Words:
    """Makes the `Word` for a piece of text."""

    def __init__(self, lexicon: Entries, listing: Listing, constants: Constants) -> None:
        self._lexicon, self._listing, self._constants = lexicon, listing, constants
        self._fold, self._signs = lexicon.language.fold, sign_scores()
        self._role = listing.roles.get
        self._spelled = {plain(sign): sign for sign in listing.corrected if len(plain(sign)) == 1}
        """Each corrected emoji as its correction spells it."""
        classes = lexicon.language.word_classes
        self._adverb_endings = tuple(classes.get("adverb_endings", ()))
        self._capital = roles.CAPITALISED
        if "nouns" in classes.get("capitals", ()):
            self._capital |= roles.MAYBE_A_NOUN
        # Where no row says how far it voices an opinion, every word is taken to.
        self._usual_opinion = 1.0 if np.isnan(lexicon.rows.scores.opinion).all() else 0.5

    def of_phrase(self, phrase: str) -> Word:
        """A folded phrase of the lexicon or the grammar."""
        word = Word(phrase)
        self._answer(word, self._lexicon.folded_places.get(phrase, -1))
        return word

    def of_situation(self, wording: str, score: float) -> Word:
        """A situation, unless adapting has given these very words a score."""
        place = self._lexicon.folded_places.get(wording, -1)
        if place >= 0 and self._lexicon.rows.basis.item(place) == Basis.CORPUS:
            return self.of_phrase(wording)
        weight = self._constants.weight(score, 1.0) * self._constants.situations
        word = Word(wording, wording, SITUATION_BASIS, score, weight, roles.KNOWN | roles.JUDGEMENT)
        if negates := self._role(wording, 0) & _NEGATORS:  # *lack of* is a complaint, and denies
            word.role |= negates
        elif any(part == "not" or self._role(part, 0) & _NEGATORS for part in wording.split()):
            word.role |= roles.NEGATIVE_IDIOM
        return word

    def of_pieces(self, pieces: Sequence[str]) -> list[Word]:
        """Words as they were typed. The refiners are asked about all that have no row at once."""
        places, corrected = self._lexicon.folded_places, self._listing.corrected
        words = [Word(self._fold(piece)) for piece in pieces]
        unlisted: dict[str, list[Word]] = {}
        capitalised: dict[str, list[Word]] = {}
        for word, piece in zip(words, pieces, strict=True):
            text = word.text
            if piece[0].isupper():
                word.role = roles.SHOUTED if piece.isupper() else self._capital
            place = places.get(self._spelled.get(text, text), -1)
            if text in corrected:  # each case may have a correction of its own
                place = self._lexicon.places.get(piece, place)
            if RATING.fullmatch(text):
                self._rate(word)
            elif place >= 0 or text in self._signs or self._role(text, 0) & _SILENT:
                self._answer(word, place)
            else:
                folds_wrongly = piece.isascii() and not text.isascii()  # HARIKA is not harıka
                waiting = capitalised if word.role & roles.CAPITALISED else unlisted
                waiting.setdefault(piece if folds_wrongly else text, []).append(word)
        if unlisted:
            self._ask(unlisted, guessing=True)
        if capitalised:  # where only a guess is left, the rules take such a word for a name
            self._ask(capitalised, guessing=False)
        return words

    def _ask(self, waiting: dict[str, list[Word]], *, guessing: bool) -> None:
        answers = self._lexicon.answers(list(waiting), guessing=guessing)
        for alike, entry in zip(waiting.values(), answers, strict=True):
            for word in alike:
                self._refine(word, entry)

    def _rate(self, word: Word) -> None:
        word.text = word.form = word.text.removeprefix(MARK)
        word.basis, word.score = SIGN_BASIS, score_of(word.text)
        word.weight = self._constants.weight(word.score, 1.0) * self._constants.signs
        word.role = roles.SIGN | roles.KNOWN

    def _refine(self, word: Word, entry: Entry | None) -> None:
        if entry is None:
            self._answer(word, -1)
        elif (lemma := self._place_of_lemma(entry)) >= 0:
            if entry.negated:  # the rules will deny the lemma's score
                word.role |= roles.SELF_DENIED
            self._answer(word, lemma)
        else:
            word.form, word.basis = word.text, str(entry.basis)
            word.score = (entry.score or 0.0) if entry.polarity in _POLAR else 0.0
            self._complete(word, math.nan if entry.opinion is None else entry.opinion)

    def _place_of_lemma(self, entry: Entry) -> int:
        """Or -1. A rule's `via` is its name, which may be spelled like a word: *identity*."""
        place = self._lexicon.places.get(entry.via, -1) if entry.via else -1
        if place >= 0 and entry.basis == _RULE and self._lexicon.rows.basis.item(place) != _RULE:
            return -1
        return place

    def _answer(self, word: Word, place: int) -> None:
        """Give a word the answer of the row at a place, or of none for -1."""
        rows, opinion = self._lexicon.rows, 1.0
        word.form = word.text
        if place >= 0:
            form, scores, word.basis = rows.words[place], rows.scores, rows.basis.item(place)
            if form != word.text and (lemma := self._fold(form)) != word.text:
                word.form, word.lemma = form, lemma
            if scores.polarity.item(place) in _POLAR:
                word.score, opinion = scores.score.item(place), scores.opinion.item(place)
        self._complete(word, opinion)

    def _complete(self, word: Word, opinion: float) -> None:
        """Work out a word's roles and weight from the lexicon's answer."""
        word.role |= self._role(word.text, 0)
        if inherited := self._role(word.lemma, 0):
            word.role |= inherited & roles.INFLECTING
            if len(word.lemma) >= _SHORTEST_INFLECTING_NEGATOR and not word.role & roles.FUNCTION:
                word.role |= inherited & _NEGATORS
        if word.score or word.role or word.basis == _CORRECTION or word.text in self._signs:
            self._weigh(word, opinion)
        if word.basis and word.basis != _SPELLING:
            word.role |= roles.KNOWN

    def _weigh(self, word: Word, opinion: float) -> None:
        """A correction comes before the table of signs, and both before the grammar."""
        constants, text, role = self._constants, word.text, word.role
        factor = 1.0 if (word.lemma or text) in self._listing.given else constants.inferred
        if word.basis == _CORRECTION:
            role, opinion, factor = role & ~roles.CAPITALISED | roles.CORRECTED, 1.0, 1.0
            if word.score:
                role &= roles.CORRECTED | roles.SELF_DENIED | roles.SHOUTED
        elif text in self._signs and word.basis != Basis.CORPUS:
            word.form, word.basis, word.score = text, SIGN_BASIS, self._signs[text]
            role, opinion, factor = roles.SIGN, 1.0, constants.signs
        elif role & _SILENT or (role & roles.DEGREE and not word.basis):
            word.form, word.basis, word.score = text, _RULE, 0.0
        elif word.basis == _SPELLING:
            factor = constants.guessed
        word.role = role
        if word.score:
            opinion = self._usual_opinion if math.isnan(opinion) else opinion
            word.weight = constants.weight(word.score, opinion) * factor
            word.role |= self._polar_roles(word, opinion, factor)

    def _polar_roles(self, word: Word, opinion: float, factor: float) -> int:
        role, text = 0, word.text
        if opinion >= 0.5:
            role |= roles.JUDGEMENT
        if factor < 1:
            role |= roles.DOUBTFUL
        if word.score > 0 and not self._listing.classes["names"]:  # then any praise may be a name
            role |= roles.NAME
        if word.score >= _STRONG:
            role |= roles.STRONG
        if text.endswith(self._adverb_endings) and not word.role & roles.CORRECTED:
            role |= roles.ADVERB
        if " " in text and any(self._role(part, 0) & _NEGATORS for part in text.split()):
            role |= roles.NEGATIVE_IDIOM
        return role
