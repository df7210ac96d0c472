"""Number the distinct words of texts, asking the lexicon about each once, and many at a time."""

import math
import struct
from collections.abc import Sequence

import attrs
import numpy as np

from connote import Basis, Entries, Entry, Polarity, Token
from connote_texts.engine import roles
from connote_texts.engine.cleaning import chunks_of
from connote_texts.engine.columns import Columns
from connote_texts.engine.constants import Constants
from connote_texts.engine.kernel.texts import Words
from connote_texts.engine.phrases import Phrases, hashed
from connote_texts.engine.signs import plain, sign_scores
from connote_texts.engine.splitting import COMMA, EXCLAMATION, FULL_STOP, QUESTION, Splitter
from connote_texts.engine.word_roles import Listing

NUMBER = struct.Struct("i")
SIGN_BASIS = "sign"

_MOST_CHUNKS = 500_000
"""Chunks to remember. There is no end to distinct ones, since links and numbers are among them."""
_LONGEST_CHUNK, _LONGEST_CLAUSE = 40, 6
"""A longer link, or clause of a language without spaces, will hardly come again."""
_SHORTEST_INFLECTING_NEGATOR = 4
"""*Lacks* is a form of *lack*, but *nos* is none of *no*."""
_STRONG = 0.8
_NEGATORS = roles.NEGATOR | roles.TRAILING_NEGATOR
_SILENT = roles.FUNCTION | _NEGATORS | roles.FALSE_NEGATOR
_PUNCTUATION = {
    COMMA: roles.PAUSE,
    FULL_STOP: roles.STOP,
    QUESTION: roles.STOP | roles.QUESTION,
    EXCLAMATION: roles.STOP | roles.EXCLAMATION,
}
_POLAR = frozenset({Polarity.POSITIVE, Polarity.NEGATIVE})
_CORRECTION, _SPELLING, _RULE = Basis.CORRECTION.value, Basis.SPELLING.value, Basis.RULE.value


@attrs.define(eq=False, on_setattr=attrs.setters.NO_OP)
class Word(Token):
    """A token with its roles."""

    role: int = 0


class Vocabulary(dict[str, bytes]):
    """From a chunk, which stands between two spaces, to the packed numbers of its words.

    Most chunks have come before, and for those no line of Python runs.
    """

    def __init__(self, lexicon: Entries, constants: Constants) -> None:
        self.words: list[Word] = []
        self.columns = Columns(Words)
        self._lexicon, self._constants = lexicon, constants
        self._fold, self._signs = lexicon.language.fold, sign_scores()
        self._listing = Listing.of(lexicon, constants)
        self._longest_chunk = _LONGEST_CHUNK if lexicon.language.spaced else _LONGEST_CLAUSE
        self._role = self._listing.roles.get
        self._splitter = Splitter(lexicon, self._listing)
        self._phrases = Phrases(lexicon, self._listing, self._splitter.pieces, self._phrase)
        self.trie = self._phrases.trie
        self._packed: dict[str, bytes] = {}
        self._pending: list[tuple[int, str]] = []
        """The number and the typed spelling of each word that is still to be looked up."""
        self._spelled = {plain(it): it for it in self._listing.corrected if len(plain(it)) == 1}
        """Each corrected emoji as its correction spells it."""
        classes = lexicon.language.word_classes
        self._adverb_endings = tuple(classes.get("adverb_endings", ()))
        self._capital = roles.CAPITALISED | roles.MAYBE_A_NOUN * (
            "nouns" in classes.get("capitals", ())
        )
        # Where no row says how far it voices an opinion, every word is taken to.
        self._usual_opinion = 1.0 if np.isnan(lexicon.rows.scores.opinion).all() else 0.5
        self.columns.reserve(len(_PUNCTUATION))
        for number, (mark, role) in enumerate(_PUNCTUATION.items()):
            self.words.append(Word(mark, role=role))
            self._packed[mark] = NUMBER.pack(number)
            self.columns.views.role[number], self.columns.views.key[number] = role, hashed(mark)

    def numbers_of(self, texts: Sequence[str]) -> list[bytes]:
        """The packed numbers of each text's words."""
        if len(self) > _MOST_CHUNKS:
            self.clear()
        join, known = b"".join, self.__getitem__
        packed = [join(map(known, chunks_of(text))) for text in texts]
        if self._pending:
            self._look_up()
        return packed

    def __missing__(self, chunk: str) -> bytes:
        if not chunk.isalpha() and (parts := self._splitter.parts(chunk)):
            packed = b"".join(map(self.__getitem__, parts))
        else:
            known = self._packed.get
            packed = b"".join([known(it) or self._new(it) for it in self._splitter.pieces(chunk)])
        if len(chunk) <= self._longest_chunk:
            self[chunk] = packed
        return packed

    def _new(self, piece: str) -> bytes:
        number = len(self.words)
        self.words.append(Word(self._fold(piece)))
        self._pending.append((number, piece))
        packed = self._packed[piece] = NUMBER.pack(number)
        return packed

    def _phrase(self, phrase: str) -> int:
        number = len(self.words)
        self.words.append(Word(phrase))
        self.columns.reserve(number + 1)
        self._answer(number, self._lexicon.folded_places.get(phrase, -1), opens=False)
        return number

    def _look_up(self) -> None:
        """Fill in the words that are new."""
        self.columns.reserve(len(self.words))
        places, corrected = self._lexicon.folded_places, self._listing.corrected
        unlisted: dict[str, list[int]] = {}
        for number, piece in self._pending:
            word = self.words[number]
            text = word.text
            if piece[0].isupper():
                word.role = roles.SHOUTED if piece.isupper() else self._capital
            place = places.get(self._spelled.get(text, text), -1)
            if text in corrected:  # each case may have a correction of its own
                place = self._lexicon.places.get(piece, place)
            if place >= 0 or text in self._signs or self._role(text, 0) & _SILENT:
                self._answer(number, place)
            else:  # as typed if folding adds a foreign letter: HARIKA is not harıka
                unlisted.setdefault(piece if piece.isascii() > text.isascii() else text, []).append(
                    number
                )
        if unlisted:
            self._refine(unlisted)
        self._pending.clear()

    def _refine(self, unlisted: dict[str, list[int]]) -> None:
        answers = self._lexicon.answers(list(unlisted))
        for numbers, entry in zip(unlisted.values(), answers, strict=True):
            for number in numbers:
                word = self.words[number]
                if entry is None:
                    self._answer(number, -1)
                elif (lemma := self._place_of_lemma(entry)) >= 0:  # the rules may deny its score
                    word.role |= roles.SELF_DENIED * entry.negated
                    self._answer(number, lemma)
                else:
                    word.form, word.basis = word.text, str(entry.basis)
                    score = (entry.score or 0.0) if entry.polarity in _POLAR else 0.0
                    opinion = math.nan if entry.opinion is None else entry.opinion
                    self._complete(number, word.text, score, opinion)

    def _place_of_lemma(self, entry: Entry) -> int:
        """Or -1. A rule's `via` is its name, which may be spelled like a word: *identity*."""
        place = self._lexicon.places.get(entry.via, -1)
        if place >= 0 and entry.basis == _RULE and self._lexicon.rows.basis.item(place) != _RULE:
            return -1
        return place

    def _answer(self, number: int, place: int, *, opens: bool = True) -> None:
        """Give a word the answer of the row at a place, or of none for -1."""
        rows, word = self._lexicon.rows, self.words[number]
        lemma, score, opinion = word.text, 0.0, 1.0
        word.form = word.text
        if place >= 0:
            form, scores, word.basis = rows.words[place], rows.scores, rows.basis.item(place)
            if form != lemma and (lemma := self._fold(form)) != word.text:
                word.form = form
            if scores.polarity.item(place) in _POLAR:
                score, opinion = scores.score.item(place), scores.opinion.item(place)
        self._complete(number, lemma, score, opinion, opens=opens)

    def _complete(
        self, number: int, lemma: str, score: float, opinion: float, *, opens: bool = True
    ) -> None:
        """Work out a word's roles, weight and keys from the lexicon's answer."""
        word = self.words[number]
        text = word.text
        word.score, word.role = score, word.role | self._role(text, 0)
        if lemma != text and (inherited := self._role(lemma, 0)):
            negates = len(lemma) >= _SHORTEST_INFLECTING_NEGATOR and not word.role & roles.FUNCTION
            word.role |= inherited & (roles.INFLECTING | _NEGATORS * negates)
        if score or word.role or word.basis == _CORRECTION or text in self._signs:
            self._weigh(word, lemma, opinion)
        if word.basis and word.basis != _SPELLING:
            word.role |= roles.KNOWN
        columns, phrases = self.columns.views, self._phrases
        key = phrases.key(text)
        columns.role[number], columns.weight[number] = word.role, word.weight
        columns.key[number] = hashed(key)
        if not opens:
            return
        node, lemma_node, lemma_key = phrases.opened_by(key), 0, ""
        if lemma != text and not word.role & roles.FUNCTION:
            lemma_node = phrases.opened_by(lemma_key := phrases.key(lemma))
        columns = self.columns.views  # new phrases may have moved them
        columns.opens[number], columns.lemma_opens[number] = node, lemma_node
        columns.lemma_key[number] = hashed(lemma_key) if lemma_key else 0

    def _weigh(self, word: Word, lemma: str, opinion: float) -> None:
        """A correction comes before the table of signs, and both before the grammar."""
        constants, text, role = self._constants, word.text, word.role
        factor = 1.0 if lemma in self._listing.given else constants.inferred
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
        if word.score:
            opinion = self._usual_opinion if math.isnan(opinion) else opinion
            word.weight = constants.weight(word.score, opinion) * factor
            role |= roles.JUDGEMENT * (opinion >= 0.5) | roles.DOUBTFUL * (factor < 1)
            role |= roles.STRONG * (word.score >= _STRONG)
            if text.endswith(self._adverb_endings) and not role & roles.CORRECTED:
                role |= roles.ADVERB
            if " " in text and any(self._role(it, 0) & _NEGATORS for it in text.split()):
                role |= roles.NEGATIVE_IDIOM
        word.role = role
