"""Number the distinct tokens of a corpus, and ask the lexicon about each just once."""

from collections.abc import Iterable

import numpy as np

from connote.model.arrays import Floats, Ints
from connote.model.entries import Entries
from connote.model.language import Language
from connote.model.polarity import Basis, Polarity
from connote.model.scores import Scores
from connote.texts import rules
from connote.texts.numbering import Numbering
from connote.texts.preparation import prepared
from connote.texts.rules import Role
from connote.texts.signs import sign_scores


class Vocabulary:
    """Columns with an element for each distinct token met so far."""

    def __init__(self, lexicon: Entries) -> None:
        self._lexicon = lexicon
        tokenizer, self._phrases, self._grammar, self._dressed = prepared(lexicon)
        self._numbering = Numbering(tokenizer)
        self.words = self._numbering.tokens
        self.forms: list[str] = []
        """The word whose row answered, which is the one to correct."""
        self.weight = np.zeros(0)
        self.roles = np.zeros(0, np.int16)
        self.guessed = np.zeros(0, bool)
        self.ruled = np.zeros(0, bool)
        """Whether the grammar or a rule settles the word, so that there is nothing to review."""
        self._parts = np.zeros((2, 0), np.int64)

    def read(self, texts: Iterable[str]) -> tuple[Ints, Ints]:
        """The numbers and the roles of the texts' tokens. A phrase is one token."""
        numbers = self._numbering.of_texts(texts)
        self._look_up()
        typed, lemma = self._parts
        start, stop, phrase = self._phrases.find(typed[numbers], lemma[numbers])
        negations = np.append(0, np.cumsum(Role.NEGATED.among(self.roles[numbers])))
        numbers[start] = self._numbering.number(
            self._phrases.spellings[it] for it in phrase.tolist()
        )
        self._look_up()
        roles = self.roles[numbers]
        roles[start[negations[stop] > negations[start]]] |= Role.NEGATED.value
        inside = np.zeros(len(numbers), int)
        inside[start + 1] += 1
        inside[stop] -= 1
        kept = np.cumsum(inside) == 0
        return numbers[kept], roles[kept]

    def _look_up(self) -> None:
        """Fill the columns for the tokens that are new."""
        words = self.words[len(self.forms) :]
        if not words:
            return
        lexicon, language, signs = self._lexicon, self._lexicon.language, sign_scores()
        rows = lexicon.lookup_all(map(self._dressed.get, words, words))
        listed, sources = lexicon.places, zip(words, rows.via, strict=True)
        forms = [via if via in listed else word for word, via in sources]
        scores, basis = _polar_scores(rows.scores), rows.basis.copy()
        roles = np.full(len(words), Role.TOKEN | Role.CONTENT, np.int16)
        for place, (word, via) in enumerate(zip(words, rows.via, strict=True)):
            if word in self._grammar:
                role = self._grammar[word]
                if role != Role.TOKEN or basis[place] != Basis.CORRECTION:
                    forms[place], scores[place], roles[place] = word, 0, role
                    basis[place] = Basis.RULE if role & Role.TOKEN else ""
            elif word in signs:
                forms[place], roles[place] = word, Role.TOKEN
                if basis[place] != Basis.CORRECTION:
                    scores[place], basis[place] = signs[word], Basis.SEED
            elif " " in word and word.partition(" ")[0] in language.negators:
                roles[place] = Role.TOKEN  # *ce n'est pas mal* doesn't deny *pas mal* again
            elif rows.negated[place] and via in listed:
                # Its lemma's own score, which the rules then deny as they would after *not*.
                entry = lexicon[via]
                forms[place] = entry.word
                scores[place] = abs(entry.score or 0) * entry.polarity.sign
                roles[place] |= (Role.NEGATED if scores[place] else _denying(language)).value
        roles[basis != ""] |= Role.KNOWN.value
        guessed, ruled = basis == Basis.SPELLING, (basis == Basis.RULE) | ~Role.TOKEN.among(roles)
        parts = self._phrases.parts(words), self._phrases.parts(map(language.fold, forms))
        self.forms += forms
        self.weight = np.append(self.weight, rules.weights_of(scores))
        self.roles = np.append(self.roles, roles)
        self.guessed, self.ruled = np.append(self.guessed, guessed), np.append(self.ruled, ruled)
        self._parts = np.append(self._parts, parts, axis=1)


def _denying(language: Language) -> Role:
    """A neutral word's negative form denies its neighbours, as in *zevk almadım* or *nemám rád*."""
    role = Role.NEGATED | Role.NEGATOR if language.negators else Role.NEGATED
    return role | Role.TRAILING_NEGATOR if language.trailing_negators else role


def _polar_scores(scores: Scores) -> Floats:
    polar = (scores.polarity == Polarity.POSITIVE) | (scores.polarity == Polarity.NEGATIVE)
    return np.where(polar, scores.score, 0)
