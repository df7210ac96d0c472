"""Cut what stands between two spaces into words, signs and punctuation."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from connote import Entries
from connote.limits import MAX_WORD_LENGTH
from connote_texts.engine.cleaning import plain_letters
from connote_texts.engine.signs import plain, sign_scores
from connote_texts.engine.unspaced import LongestMatch
from connote_texts.engine.word_roles import Listing

if TYPE_CHECKING:
    import regex

COMMA, FULL_STOP, QUESTION, EXCLAMATION = " ,", " .", " ?", " !"
"""The pieces for all punctuation. No piece of a user's has a space, so none can stand for them."""

_PIECE = r"""
    (?= [\x00-\xff] ) (?:                                   # which spares other scripts these
        (?i: https?\b | www\. ) \S*
      | [\p{Latin}\d_.+-]{0,64}+ @ \w+ (?: \.\w+ )*         # a handle, or an e-mail address
      | [a-z\d.-]{1,64} \. [a-z]{2,3} (?: /\S* | (?<=\.com|\.org) \b )   # a link with no scheme
      | \b [A-Za-z] : [\\/] \S*                             # a path on a drive
      | (?! (?<=\S) [()] | (?<=\w) :[\\/\w] ) (?P<face> (?i: FACES ) ) (?! [\p{L}\d] ) (?<! \d:\d )
    )
  | \d++ (?: [.,:]\d+ )* (?! \w )
  | (?P<emoji> \p{Regional_Indicator}{1,2}
              | [\p{Extended_Pictographic}♡] (?: \u200d. | [\p{M}\p{Emoji_Modifier}] )* )
  | \# (?P<hashtag> \p{L} [\p{L}\p{M}\d]* )
  | (?P<masked> \p{L}++ \*++ \p{L} [\p{L}*]*+ | \p{L}++ \*{3,}+ )
  | (?P<word> [\p{L}\d] (?: [\p{L}\p{M}\d\u200c\u200d]++ | ['·-] (?=\p{L}) )*+ )
  | (?P<stop> [\p{Sentence_Terminal}…]+ )
  | (?P<pause> [\p{Terminal_Punctuation}()\[\]—–¿¡|]+ | ^-+$ | --+ )
"""
_MARKED_WORD = re.compile(
    r"""(["“«¿¡(]*+) (?! (?i:https?)\b ) ([^\W\d_]{2,}+) ([.,!?…"”»)]++ | [:;] | )""", re.VERBOSE
)
_BETWEEN_CLAUSES = re.compile(r"(?<=[\u3041-\u9fff])([，。！？、；,.!?]++)(?=[\u3041-\u9fff]|$)")
_REPEATS = re.compile(r"(.)\1\1|^(..)\2")
_STRETCH, _LAUGH = re.compile(r"(.)\1\1+"), re.compile(r"(..)\1+.?")
_SHORTEST_JOINED, _LONGEST_HASHTAG = 3, 40


class Splitter:
    """Gives words as they are typed, plain signs and punctuation.

    Links, handles and numbers give nothing, unless the lexicon was given them as words.
    """

    def __init__(self, lexicon: Entries, listing: Listing) -> None:
        language = lexicon.language
        self._fold, self._listed, self._listing = language.fold, lexicon.folded_places, listing
        self._scores = lexicon.rows.scores.score
        self._roles, self._suffixes = listing.roles, language.negating_suffixes
        self._unspaced = None if language.spaced else LongestMatch(lexicon, listing.roles.keys())
        self._literals = _literals(listing, spaced=language.spaced)

    def parts(self, chunk: str) -> Sequence[str]:
        """`(good),` as three chunks, each likely to have come before. Most others give none."""
        parts: Sequence[str] = ()
        if self._unspaced:
            parts = _BETWEEN_CLAUSES.split(chunk)
        elif match := _MARKED_WORD.fullmatch(chunk):
            parts = match.groups()
        if parts and self._literals and self._literals.search(self._fold(chunk)):
            return ()
        return () if chunk in parts else parts

    def pieces(self, chunk: str) -> list[str]:
        """The pieces of a stretch of text that has no space in it."""
        chunk = plain_letters(chunk)
        if chunk.isalpha():
            return self._words(chunk)
        if self._literals and len(parts := self._literals.split(self._fold(chunk))) > 1:
            around = ([it] if place % 2 else self._pieces(it) for place, it in enumerate(parts))
            return [piece for pieces in around for piece in pieces]
        return self._pieces(chunk)

    def _pieces(self, chunk: str) -> list[str]:
        if chunk.endswith("'") and self._fold(chunk) in self._roles:
            return [chunk]
        pieces = []
        for match in _pattern().finditer(chunk):
            text, kind = match[0], match.lastgroup
            if kind == "word":
                pieces += self._words(text)
            elif kind == "stop":
                asks, exclaims = not set(text).isdisjoint("?؟፧"), "!" in text
                pieces.append(QUESTION if asks else EXCLAMATION if exclaims else FULL_STOP)
            elif kind == "hashtag":
                pieces += self._hashtag(text[1:])
            elif kind == "masked":
                pieces += self._unmasked(self._fold(text))
            elif kind == "face":
                pieces.append(_face(text.lower()))
            elif kind:
                pieces.append(plain(text) if kind == "emoji" else COMMA)
        return pieces

    def _words(self, run: str) -> list[str]:
        word = self._fold(run)
        if "-" in word and not self._is_hyphenated_word(word):
            return [it for part in run.split("-") if not part.isdigit() for it in self._words(part)]
        if word in self._listed or word in self._roles:
            return [run]
        if self._unspaced:
            return self._unspaced.split(word)
        if not 0 < len(word) <= MAX_WORD_LENGTH:
            return []
        if "'" in word:
            return list(self._around_apostrophes(run))
        return [self._unstretched(word) or run if _REPEATS.search(word) else run]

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

    def _unmasked(self, masked: str) -> list[str]:
        """`sh*t` as the most negative common word that fits. With none, its stars are spaces."""
        fits = re.compile(masked.replace("*", ".")).fullmatch
        words = [it for it in self._curses if fits(it)] if len(masked) <= _LONGEST_HASHTAG else []
        return words[:1] or [it for part in masked.split("*") for it in self._words(part)]

    @cached_property
    def _curses(self) -> list[str]:
        score = self._scores.item
        rated = ((score(self._listed[it]), it) for it in self._listing.given if it.isalpha())
        return [word for value, word in sorted(it for it in rated if it[0] < 0)]

    def _hashtag(self, tag: str) -> list[str]:
        """The words of *#VeryHappy* or *#badservice*, in lower case so that none is a name."""
        if self._unspaced or self._fold(tag) in self._listed or len(tag) > _LONGEST_HASHTAG:
            return self._words(self._fold(tag))
        humps = [at for at in range(1, len(tag)) if tag[at].isupper() and tag[at - 1].islower()]
        parts = [self._fold(tag[start:end]) for start, end in pairwise([0, *humps, len(tag)])]
        return [
            it for part in (parts if humps else self._joined(*parts)) for it in self._words(part)
        ]

    def _joined(self, tag: str) -> list[str]:
        """The fewest common words that make up a hashtag, or else the hashtag."""
        best: dict[int, list[str]] = {0: []}
        for end in range(1, len(tag) + 1):
            ways = [
                [*words, tag[at:end]] for at, words in best.items() if self._is_common(tag[at:end])
            ]
            if ways:
                best[end] = min(ways, key=len)
        return best.get(len(tag), [tag])

    def _is_common(self, word: str) -> bool:
        is_given = len(word) >= _SHORTEST_JOINED and word in self._listing.given
        return is_given or (len(word) > 1 and word in self._roles)


def _literals(listing: Listing, *, spaced: bool) -> "regex.Pattern[str] | None":
    """Finds the given words that splitting would drop or break up: `10/10`, `AT&T`, `#fail`."""
    import regex

    is_word = regex.compile(r"\p{L}(?:[\p{L}\p{M}\u200c\u200d]|['·-](?=\p{L}))*").fullmatch
    parts = {part for word in listing.given if not word.isalpha() for part in word.split()}
    odd = [it for it in parts if (not is_word(it) and len(plain(it)) > 1) or it.isdigit()]
    odd += [it for it in parts & listing.corrected if len(it) == 1 and not it.isalnum()]
    if not odd:
        return None
    letter = r"[\p{L}\d]" if spaced else r"[a-z\d]"
    inside = rf"(?<={letter})(?={letter})|(?<=\d[.,/])(?=\d)|(?<=\d)(?=[.,/]\d)"
    choice = "|".join(map(regex.escape, sorted(odd, key=lambda it: (-len(it), it))))
    return regex.compile(f"(?!{inside})({choice})(?!{inside})")


@cache
def _pattern() -> "regex.Pattern[str]":
    import regex

    faces = [sign for sign in sign_scores() if max(sign) < "\u0100" and not sign.isalpha()]
    choice = "|".join(f"{regex.escape(face)}+" for face in sorted(faces, key=len, reverse=True))
    return regex.compile(_PIECE.replace("FACES", choice), regex.VERBOSE)


def _face(typed: str) -> str:
    """`:)))` as `:)`."""
    once = typed.rstrip(typed[-1]) + typed[-1]
    return once if once in sign_scores() else once + typed[-1]
