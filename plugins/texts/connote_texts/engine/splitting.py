"""Cut what stands between two spaces into words, signs and punctuation."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import accumulate
from typing import TYPE_CHECKING

import numpy as np

from connote import Entries
from connote.limits import MAX_WORD_LENGTH
from connote_texts.engine import roles
from connote_texts.engine.cleaning import plain_letters
from connote_texts.engine.disguises import Disguises
from connote_texts.engine.listing import Listing
from connote_texts.engine.ratings import RATING
from connote_texts.engine.signs import plain, sign_scores
from connote_texts.engine.unspaced import LongestMatch, is_joined

if TYPE_CHECKING:
    import regex

COMMA, FULL_STOP, QUESTION, EXCLAMATION, DASH, DOT = " ,", " .", " ?", " !", " -", " ·"
"""The pieces for all punctuation. No piece of a user's has a space, so none can stand for them."""
PUNCTUATION = {
    COMMA: roles.PAUSE,
    DASH: roles.PAUSE | roles.DASH,
    FULL_STOP: roles.STOP,
    DOT: roles.STOP | roles.DOT,
    QUESTION: roles.STOP | roles.QUESTION,
    EXCLAMATION: roles.STOP | roles.EXCLAMATION,
}

Piece = tuple[str, int, int]
"""A word, a sign or one of `PUNCTUATION`, with its start and its end."""

_PIECE = r"""
    (?= [\x00-\xff] ) (?:                                   # which spares other scripts these
        (?i: https?\b | www\. ) \S*
      | [\p{Latin}\d_.+-]{0,64}+ @ \w+ (?: \.[\p{Latin}\d]\w* )*   # a handle, or e-mail
      | [a-z\d.-]{1,64} \. [a-z]{2,3} (?: /\S* | (?<=\.com|\.org) \b )   # a link with no scheme
      | \b [A-Za-z] : [\\/] \S*                             # a path on a drive
      | (?! (?<=\S) [()] | (?<=\w) :[\\/\w] )
        (?= FIRSTS ) (?P<face> (?i: FACES ) ) (?! [\p{L}\d] ) (?<! \d:\d )
    )
  | \d++ (?: [.,:]\d+ )* (?! \w ) | \d++ (?: [.,:]\d+ )++ \p{Latin}* | (?<=\d) [.,] (?=\d)
  | (?<! \w ) (?P<dotted> (?: \p{L} \. ){2,} (?: \p{L} \b )? | (?! I ) \p{Lu} \. $ )
  | (?P<emoji> \p{Regional_Indicator}{1,2}
              | [\p{Extended_Pictographic}♡] (?: \u200d. | [\p{M}\p{Emoji_Modifier}] )* )
  | \# (?P<hashtag> \p{L} [\p{L}\p{M}\d]* )
  | (?P<masked> \p{L}++ \*++ \p{L} [\p{L}*]*+ | \p{L}++ \*{3,}+ )
  | (?P<word> [\p{L}\d] (?: [\p{L}\p{M}\d\u200c\u200d]++ | ['·-] (?=\p{L}) )*+ )
  | (?P<stop> [\p{Sentence_Terminal}…]+ )
  | (?P<pause> [\p{Terminal_Punctuation}()\[\]—–¿¡|]+ | ^-+$ | --+ )
"""
_WORD_WITH_MARKS = re.compile(r"\W*[^\W\d_]*\W*")
_NUMBER = re.compile(r"\W*\d[\W\d]*")
_LOST_APOSTROPHE = re.compile(r"(?<=\w)[?\ufffd]+(?=\w)")
_REPEATS = re.compile(r"(.)\1\1|^(..)\2")
_STRETCH, _LAUGH = re.compile(r"(.)\1\1+"), re.compile(r"(..)\1+.?")


class Splitter:
    """Gives words as they are typed, plain signs and punctuation.

    Links, handles and numbers give nothing, unless the lexicon was given them as words.
    """

    def __init__(self, lexicon: Entries, listing: Listing) -> None:
        language = lexicon.language
        self._fold, self._listed, self._listing = language.fold, lexicon.folded_places, listing
        self._disguises = Disguises(lexicon, listing)
        self._roles, self._suffixes = listing.roles, language.negating_suffixes
        self.unspaced = None if language.spaced else LongestMatch(lexicon, listing)
        self._odd_words = _odd_words(listing)

    @property
    def kept_marks(self) -> str:
        """The marks that may belong to a word, as `!` does if *yay!* was given a score."""
        return "".join(word for word in self._odd_words if _WORD_WITH_MARKS.fullmatch(word))

    @property
    def has_numbers(self) -> bool:
        """Whether a number, such as *10/10*, was given a score."""
        return any(map(_NUMBER.fullmatch, self._odd_words))

    def words(self, chunk: str) -> list[str]:
        """The pieces without their places."""
        return [text for text, _, _ in self.pieces(chunk)]

    def pieces(self, chunk: str) -> list[Piece]:
        """The pieces of a stretch of text that has no space in it."""
        if chunk.isalpha() and "ʼ" not in chunk and unicodedata.is_normalized("NFKC", chunk):
            return self._placed(self._words(chunk), chunk, 0)
        if RATING.fullmatch(chunk):
            return [(chunk, 0, len(chunk))]
        if self.unspaced and unicodedata.category(chunk[0]) == "Mn" and is_joined(chunk):
            return [(chunk, 0, len(chunk))]  # the scan found no word that this mark belongs to
        letters = plain_letters(chunk)
        pieces = self._around_odd_words(letters.text)
        if not (letters.steps and pieces):
            return pieces
        texts, starts, ends = zip(*pieces, strict=True)
        typed = letters.typed(np.array(starts), np.array(ends))
        return list(zip(texts, typed[0].tolist(), typed[1].tolist(), strict=True))

    def _around_odd_words(self, chunk: str) -> list[Piece]:
        if not self._odd_words or not self._odd_pattern.search(self._fold(chunk)):
            return self._pieces(chunk)
        pieces, start = [], 0
        for place, part in enumerate(self._odd_pattern.split(self._fold(chunk))):
            found = [(part, 0, len(part))] if place % 2 else self._pieces(part)
            pieces += [(text, start + first, start + last) for text, first, last in found]
            start += len(part)
        return self._unfolded(pieces, chunk, 0)

    @cached_property
    def _odd_pattern(self) -> "regex.Pattern[str]":
        import regex

        letter = r"[a-z\d]" if self.unspaced else r"[\p{L}\d]"
        inside = rf"(?<={letter})(?={letter})|(?<=\d[.,/])(?=\d)|(?<=\d)(?=[.,/]\d)"
        choice = "|".join(map(regex.escape, self._odd_words))
        return regex.compile(f"(?!{inside})({choice})(?!{inside})")

    def _pieces(self, chunk: str) -> list[Piece]:
        mended = _LOST_APOSTROPHE.sub("'", chunk)
        if "'" in mended and self._fold(mended) in self._roles:
            return [(mended, 0, len(chunk))]
        pieces = []
        for match in _pattern().finditer(chunk):
            text, kind, (start, end) = match[0], match.lastgroup, match.span()
            if kind == "word":
                pieces += self._placed(self._words(text), text, start)
            elif kind == "hashtag":
                words = self._of_parts(self._disguises.in_hashtag(text[1:]))
                pieces += self._placed(words, text[1:], start + 1)
            elif kind == "masked":
                pieces += self._placed(self._of_parts(self._disguises.unmasked(text)), text, start)
            elif kind:
                pieces.append((_sign_or_mark(text, kind), start, end))
        return pieces

    def _placed(self, words: list[str], run: str, start: int) -> list[Piece]:
        """The words that a run gave. One that isn't spelled as it was typed takes up the rest."""
        if words == [run]:
            return [(run, start, start + len(run))]
        folded, pieces, end = self._fold(run), [], 0
        for word in words:
            spelling = self._fold(word)
            first = folded.find(spelling, end)
            is_respelled = first < 0 or (len(words) == 1 and folded.isalpha())
            first, end = (end, len(folded)) if is_respelled else (first, first + len(spelling))
            pieces.append((word, first, end))
        return self._unfolded(pieces, run, start)

    def _unfolded(self, pieces: list[Piece], run: str, start: int) -> list[Piece]:
        """From places in a folded run to those in its chunk. Folding may add and drop letters."""
        if len(self._fold(run)) == len(run):
            return [(text, start + first, start + last) for text, first, last in pieces]
        ends = np.array(list(accumulate(len(self._fold(letter)) for letter in run)))
        place = [*np.searchsorted(ends, np.arange(ends[-1]), "right").tolist(), len(run)]
        last = len(place) - 1
        return [
            (text, start + place[min(a, last)], start + place[min(b, last)])
            for text, a, b in pieces
        ]

    def _words(self, run: str) -> list[str]:
        word = self._fold(run)
        if "-" in word and not self._is_hyphenated_word(word):
            return self._of_parts([part for part in run.split("-") if not part.isdigit()])
        if word in self._listed or word in self._roles:
            return [run]
        if self.unspaced:
            return self.unspaced.split(word)
        if not 0 < len(word) <= MAX_WORD_LENGTH:
            return []
        if "'" in word:
            return list(self._around_apostrophes(run))
        return [self._unstretched(word) or run if _REPEATS.search(word) else run]

    def _of_parts(self, parts: list[str]) -> list[str]:
        return [word for part in parts for word in self._words(part)]

    def _is_hyphenated_word(self, word: str) -> bool:
        """Is it listed, or negated by its ending (*pain-free*)? A correction's spelling decides."""
        corrected = self._listing.corrected
        if word not in corrected and word.replace("-", " ") in corrected:
            return False
        is_listed = word in self._listed or word in self._roles
        return is_listed or word.rpartition("-")[2] in self._suffixes

    def _around_apostrophes(self, run: str) -> Iterator[str]:
        """The stem of *l'amour* or *Ali'nin*, and any part that the grammar lists, such as *n'*."""
        has_stem = False
        for part in run.split("'"):
            folded = self._fold(part)
            # What is elided has a letter or two, or is listed. After the stem come only endings.
            if f"{folded}'" in self._roles and not has_stem:
                yield f"{part}'"
            elif len(part) > 2 and not has_stem:
                has_stem = True
                yield part
            elif folded in self._roles:
                yield part

    def _unstretched(self, word: str) -> str:
        """*nooo* as *no*, and *jajajaj* as *jaja*. Other words are the refiners' business."""
        shorter = [_STRETCH.sub(kept, word) for kept in (r"\1", r"\1\1")]
        shorter += [word[:4], word[:3]] if _LAUGH.fullmatch(word) else []
        return next((it for it in shorter if it in self._roles or it in sign_scores()), "")


def _odd_words(listing: Listing) -> list[str]:
    """The given words that splitting would drop or break up, longest first: `AT&T`, `10/10`."""
    import regex

    is_word = regex.compile(r"\p{L}(?:[\p{L}\p{M}\u200c\u200d]|['·-](?=\p{L}))*").fullmatch
    parts = {part for word in listing.given if not word.isalpha() for part in word.split()}
    odd = {part for part in parts if not (is_word(part) or part.isdigit()) and len(plain(part)) > 1}
    # A number is a word only in the user's own lists. In ours it is of a rating, which has a rule.
    own = listing.corrected if listing.is_built else listing.given
    odd |= {part for word in own for part in word.split() if part.isdigit()}
    odd |= {part for part in parts & listing.corrected if len(part) == 1 and not part.isalnum()}
    return sorted(odd, key=lambda word: (-len(word), word))


def _sign_or_mark(typed: str, kind: str) -> str:
    if kind == "face":
        return _face(typed.lower())
    if kind == "emoji":
        return plain(typed)
    if kind == "dotted":
        return DOT
    if kind == "pause":
        return DASH if typed[-1] in "-–—|:" else COMMA
    if not set(typed).isdisjoint("?؟፧"):
        return QUESTION
    return EXCLAMATION if "!" in typed else FULL_STOP


@cache
def _pattern() -> "regex.Pattern[str]":
    import regex

    faces = [sign for sign in sign_scores() if max(sign) < "\u0100" and not sign.isalpha()]
    choice = "|".join(f"{regex.escape(face)}+" for face in sorted(faces, key=len, reverse=True))
    firsts = "".join(sorted({regex.escape(face[0]) for face in faces}))
    pattern = _PIECE.replace("FACES", choice).replace("FIRSTS", f"(?i:[{firsts}])")
    return regex.compile(pattern, regex.VERBOSE)


def _face(typed: str) -> str:
    """`:)))` as `:)`."""
    once = typed.rstrip(typed[-1]) + typed[-1]
    return once if once in sign_scores() else once + typed[-1]
