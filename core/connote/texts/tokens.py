"""Cut what stands between two spaces into words, signs and punctuation."""

import html
import re
import unicodedata
from collections.abc import Iterator, Set
from functools import cache
from typing import TYPE_CHECKING

from connote.limits import MAX_WORD_LENGTH
from connote.model.entries import Entries
from connote.texts.signs import plain, sign_scores
from connote.texts.unspaced import LongestMatch

if TYPE_CHECKING:
    import regex

PAUSE, STOP = ",", "."
"""The tokens for any punctuation that ends a clause, and for any that ends a sentence."""

_GRAMMAR = r"""
    (?i: https?\b | www\. ) \S*
  | [\w.+-]{0,64} @ \w+ (?: \.\w+ )*                        # a handle, or an e-mail address
  | [a-z\d.-]{1,64} \. [a-z]{2,3} (?: /\S* | (?<=\.com|\.org) \b )   # a link with no scheme
  | (?! (?<=\S) [()] ) (?P<face> (?i: FACES ) ) (?! [\p{L}\d] ) (?<! \d:\d )
  | </? [a-z]+ /?>
  | \d+ (?: [.,:]\d+ )* (?! \w )
  | (?P<emoji> (?= [\p{Extended_Pictographic}\p{Regional_Indicator}♡] ) \X )
  | (?P<word> [\p{L}\d] (?: [\p{L}\p{M}\d\u200c\u200d] | ['·] (?=\p{L}) )* )
  | (?P<stop> [\p{Sentence_Terminal}…]+ )
  | (?P<pause> [\p{Terminal_Punctuation}()\[\]—–¿¡|]+ )
"""


@cache
def _pattern() -> "regex.Pattern[str]":
    import regex

    faces = [sign for sign in sign_scores() if max(sign) < "\u0100" and not sign.isalpha()]
    choice = "|".join(f"{regex.escape(face)}+" for face in sorted(faces, key=len, reverse=True))
    return regex.compile(_GRAMMAR.replace("FACES", choice), regex.VERBOSE)


class Tokenizer:
    """Gives folded words, plain signs, PAUSE and STOP. Links, handles and numbers give nothing."""

    def __init__(self, lexicon: Entries, grammar: Set[str]) -> None:
        language = lexicon.language
        self._fold = language.fold
        self._listed = lexicon.folded_places
        self._grammar = grammar
        self._unspaced = None if language.spaced else LongestMatch(lexicon, self._grammar)
        self._stretch = re.compile(r"(.)\1\1+")
        self._repeats = re.compile(r"(.)\1\1|^(..)\2").search
        self._laugh = re.compile(r"(..)\1+.?")

    def tokens(self, chunk: str) -> list[str]:
        """The tokens of a piece of text that has no space in it."""
        chunk = unicodedata.normalize("NFC", chunk.replace("\xad", "").replace("\u2060", ""))
        if chunk.isalpha():
            return self._words(chunk)
        tokens = []
        for match in _pattern().finditer(html.unescape(chunk).replace("’", "'")):
            text, kind = match[0], match.lastgroup
            if kind == "word":
                tokens += self._words(text)
            elif kind == "face":
                tokens.append(_face(text.lower()))
            elif kind:
                tokens.append(plain(text) if kind == "emoji" else STOP if kind == "stop" else PAUSE)
        return tokens

    def _words(self, run: str) -> list[str]:
        word = self._fold(run)
        if word in self._listed or word in self._grammar:
            return [word]
        if self._unspaced:
            return self._unspaced.split(word)
        if len(word) > MAX_WORD_LENGTH:
            return []
        if "'" in word:
            return list(self._around_apostrophes(word))
        if run.isascii() and not word.isascii():  # the refiners can tell HARIKA from harıka
            return [run]
        return [self._unstretched(word) if self._repeats(word) else word]

    def _around_apostrophes(self, word: str) -> Iterator[str]:
        """The stem of *l'amour* or *Ali'nin*, and any part that the grammar lists, such as *n'*."""
        parts = word.split("'")
        # What is elided has a letter or two, or is listed. After the stem come only endings.
        stem = next((it for it in parts if len(it) > 2 and f"{it}'" not in self._grammar), None)
        for part in parts:
            if part is stem:
                yield part
            elif listed := [it for it in (f"{part}'", part) if it in self._grammar]:
                yield listed[0]

    def _unstretched(self, word: str) -> str:
        """*nooo* as *no*, and *jajajaj* as *jaja*. Other words are the refiners' business."""
        short = word[:4] if self._laugh.fullmatch(word) else self._stretch.sub(r"\1", word)
        return short if short in self._grammar or short in sign_scores() else word


def _face(typed: str) -> str:
    """`:)))` as `:)`."""
    once = typed.rstrip(typed[-1]) + typed[-1]
    return once if once in sign_scores() else once + typed[-1]
