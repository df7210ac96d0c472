"""Number the distinct tokens of a corpus, and ask the lexicon about each just once."""

from array import array
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from connote.arrays import Ints
from connote.lexicon import Lexicon
from connote.polarity import Basis, Polarity
from connote.texts import rules
from connote.texts.accents import unaccented
from connote.texts.phrases import Phrases
from connote.texts.rules import Role
from connote.texts.signs import plain, sign_scores
from connote.texts.tokens import PAUSE, STOP, Tokenizer

END = 0
"""The number of the token that ends every text."""

_CHUNKS_KEPT = 1 << 16
"""Links and handles never stop coming, so what is remembered of chunks needs a bound."""

_NOT = "not "
_CLAUSE = Role.ENDS_CLAUSE
_PUNCTUATION = {
    "": _CLAUSE | Role.ENDS_SENTENCE,
    STOP: _CLAUSE | Role.ENDS_SENTENCE,
    PAUSE: _CLAUSE,
}


class Vocabulary:
    """Columns with an element for each distinct token met so far."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.words: list[str] = []
        self.forms: list[str] = []
        """The word whose row answered, which is the one to correct."""
        self.weight = np.zeros(0)
        self.roles = np.zeros(0, np.int16)
        self.guessed = np.zeros(0, bool)
        self.ruled = np.zeros(0, bool)
        """Whether the grammar or a rule settles the word, so that there is nothing to review."""
        self._parts = np.zeros((2, 0), np.int64)
        self._lexicon, self._phrases = lexicon, Phrases(lexicon.folded_places)
        self._tokenizer, self._grammar = Tokenizer(lexicon), _grammar(lexicon)
        corrected = lexicon.rows.take(lexicon.rows.basis == Basis.CORRECTION).words
        self._dressed = {plain(word): word for word in corrected if len(plain(word)) == 1}
        self._numbers: dict[str, int] = {}
        self._encoded = lru_cache(_CHUNKS_KEPT)(self._encode)
        self._number_all(_PUNCTUATION)

    def read(self, texts: Iterable[str]) -> tuple[Ints, Ints]:
        """The numbers and the roles of the texts' tokens. A phrase is one token."""
        encoded, end, line = self._encoded, array("i", [END]).tobytes(), f" {STOP} "
        pieces = [b"".join(map(encoded, text.replace("\n", line).split())) for text in texts]
        numbers = np.frombuffer(end.join([*pieces, b""]), np.intc).astype(np.intp)
        self._look_up()
        typed, lemma = self._parts
        start, stop, phrase = self._phrases.find(typed[numbers], lemma[numbers])
        negations = np.append(0, np.cumsum(Role.NEGATED.among(self.roles[numbers])))
        numbers[start] = self._number_all(map(self._phrases.spellings.__getitem__, phrase.tolist()))
        self._look_up()
        roles = self.roles[numbers]
        roles[start[negations[stop] > negations[start]]] |= Role.NEGATED.value
        inside = np.zeros(len(numbers), int)
        inside[start + 1] += 1
        inside[stop] -= 1
        kept = np.cumsum(inside) == 0
        return numbers[kept], roles[kept]

    def _encode(self, chunk: str) -> bytes:
        return self._number_all(self._tokenizer.tokens(chunk)).tobytes()

    def _number_all(self, tokens: Iterable[str]) -> "array[int]":
        numbers, words = self._numbers, self.words
        result = array("i")
        for token in tokens:
            if token not in numbers:
                numbers[token] = len(words)
                words.append(token)
            result.append(numbers[token])
        return result

    def _look_up(self) -> None:
        """Fill the columns for the tokens that are new."""
        words = self.words[len(self.forms) :]
        if not words:
            return
        lexicon = self._lexicon
        rows = lexicon.lookup_all(self._dressed.get(word, word) for word in words)
        ruled, guessed = rows.basis == Basis.RULE, rows.basis == Basis.SPELLING
        polar = np.isin(rows.scores.polarity, [Polarity.POSITIVE, Polarity.NEGATIVE])
        scores, known = np.where(polar, rows.scores.score, 0), rows.basis != ""
        forms, roles = [], []
        for place, (word, via) in enumerate(zip(words, rows.via, strict=True)):
            form, role = word, self._grammar.get(word)
            if role is not None:
                scores[place], known[place], ruled[place] = 0, word not in _PUNCTUATION, True
            elif word in sign_scores():
                role = Role.TOKEN
                if rows.basis[place] != Basis.CORRECTION:
                    scores[place], known[place], guessed[place] = sign_scores()[word], True, False
            elif via not in lexicon and via.removeprefix(_NOT) in lexicon:
                form, role = via.removeprefix(_NOT), _NEGATED_WORD
                entry = lexicon[form]
                scores[place] = abs(entry.score or 0) * entry.polarity.sign
            else:
                form, role = via if via in lexicon else word, _WORD
            forms.append(form)
            roles.append(role)
        part, fold = self._phrases.part, lexicon.language.fold
        parts = [list(map(part, words)), list(map(part, map(fold, forms)))]
        self.forms += forms
        self.weight = np.append(self.weight, rules.weights_of(scores, guessed))
        self.roles = np.append(self.roles, (roles | known * Role.KNOWN.value).astype(np.int16))
        self.guessed, self.ruled = np.append(self.guessed, guessed), np.append(self.ruled, ruled)
        self._parts = np.append(self._parts, parts, axis=1)


_WORD = Role.TOKEN | Role.CONTENT
_NEGATED_WORD = _WORD | Role.NEGATED


def _grammar(lexicon: Lexicon) -> dict[str, Role]:
    """The roles of the language's listed words, also as they are typed without accents."""
    language = lexicon.language
    roles = dict.fromkeys(language.function_words, Role.TOKEN)
    for words, role in (
        (language.negators, Role.NEGATOR),
        (language.trailing_negators, Role.TRAILING_NEGATOR),
        (language.contrasts, Role.CONTRAST | _CLAUSE),
    ):
        roles |= {word: roles.get(word, Role.TOKEN) | role for word in words}
    bare = {unaccented(word): roles[word] for word in sorted(roles)}
    return {k: v for k, v in bare.items() if k not in lexicon.folded_places} | roles | _PUNCTUATION
