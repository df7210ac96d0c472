"""Ratings in a text, such as *2/10*, *4 out of 5*, *1 star* and ★★☆☆☆."""

import math
import re

from connote_texts.engine.listing import Listing
from connote_texts.engine.offsets import Rewritten

MARK = "\U000f0000"
"""A private character, which makes one piece of a rating: it stands before `2/10`."""
RATING = re.compile(rf"{MARK}(\d{{1,2}}(?:\.\d)?)/(5|10)")

_STARS, _HOLLOW = "★⭐🌟", "☆✩"
_STAR = rf"(?:[{_STARS}]\ufe0f? ?)"
_NUMBER = r"(?<![\w/.,:$€£#-])(?P<given>10|\d(?:[.,]\d)?)"
_WORD = re.compile(r"[^\W\d_]+")
_NEAR = 30
"""A word such as *rating* counts within so many characters before the numbers."""
_MIDDLE, _FAINTEST, _STRONGEST = 0.575, 0.25, 0.9
"""People give more than half the points to what they find only passable."""


def score_of(rating: str) -> float:
    """The score of a rating.

    >>> [round(score_of(rating), 1) for rating in ("1/5", "3/5", "7/10", "5/5")]
    [-0.9, 0.0, 0.5, 0.9]
    """
    given, scale = map(float, rating.split("/"))
    beyond = (given / scale - _MIDDLE) / (1 - _MIDDLE)
    size = min(math.sqrt(abs(beyond)), _STRONGEST)
    return math.copysign(size, beyond) if abs(beyond) >= _FAINTEST else 0.0


class Ratings:
    """Marks the numbers that surely are a rating, and no date, share or class of hotel."""

    def __init__(self, listing: Listing) -> None:
        self._classes, self._corrected = listing.classes, listing.corrected
        out_of, stars = self._any_of("out_of"), self._any_of("stars")
        initials = {word[0] for name in ("out_of", "stars") for word in self._classes[name]}
        self.initials = "".join(["/", *sorted(initials), *map(str.upper, sorted(initials))])
        """What may follow the first number, so that the scan can tell which texts to look at."""
        self._hint = re.compile(rf"\d(?: ?/| {out_of} \d|[ -]?(?:{stars}|{_STAR}))", re.IGNORECASE)
        self._numbers = re.compile(
            rf"(?P<drawn>{_STAR}+ ?)?{_NUMBER}(?:(?: ?/ ?| {out_of} )(?P<scale>5|10))?"
            rf"(?P<stars>[ -]?(?:{stars}|{_STAR}))?(?![\w/%]|[.,:]\d)",
            re.IGNORECASE,
        )
        self._drawn = re.compile(rf"(?P<full>{_STAR}+)(?P<hollow>(?:[{_HOLLOW}] ?)*)")

    def mark(self, text: Rewritten) -> None:
        """Put a marked rating in the place of each one."""
        is_drawn = not text.text.isascii() and any(star in text.text for star in _STARS)
        if is_drawn or self._hint.search(text.text):
            text.replace(self._numbers, self._in_numbers)
        if is_drawn:
            text.replace(self._drawn, self._in_stars)

    def _any_of(self, name: str) -> str:
        words = sorted(self._classes.get(name, ()), key=lambda word: (-len(word), word))
        return f"(?:{'|'.join(map(re.escape, words)) or '(?!)'})"

    def _in_numbers(self, match: re.Match[str]) -> str:
        given, scale = float(match["given"].replace(",", ".")), int(match["scale"] or 5)
        is_rating = given <= scale and self._is_rating(match)
        is_rating &= match[0].lower() not in self._corrected
        return f" {MARK}{given:g}/{scale} " if is_rating else match[0]

    def _is_rating(self, match: re.Match[str]) -> bool:
        has_stars, text = bool(match["drawn"] or match["stars"]), match.string
        if not has_stars and not match["scale"]:
            return False
        before = text[max(match.start() - _NEAR, 0) : match.start()].lower().rstrip(" ")
        earlier, opens_clause = _WORD.findall(before), not before[-1:].isalpha()
        following = _WORD.match(text[match.end() : match.end() + _NEAR].lower().lstrip(" "))
        if not opens_clause and earlier[-1] in self._classes["prepositions"]:
            return False  # *on 2/10*, *un hotel de 2 estrellas*
        if following and following[0] in self._classes["out_of"]:
            return False  # *1/5 of the voters*
        if following and following[0] not in self._classes["function_words"]:
            # Not *4 out of 5 dentists* or *2 star hotel*, but *2/10 terrible*.
            is_plain = match["scale"] and (has_stars or match[0].endswith("/10"))
            return opens_clause and bool(is_plain)
        return has_stars or opens_clause or not self._classes["rating_words"].isdisjoint(earlier)

    def _in_stars(self, match: re.Match[str]) -> str:
        """A few stars are an ornament, unless hollow ones follow or they are all that is said."""
        given = sum(map(match["full"].count, _STARS))
        scale = given + sum(map(match["hollow"].count, _HOLLOW))
        if scale < 5 and (given == 4 or match[0].strip() == match.string.strip()):
            scale = 5
        return f" {MARK}{given}/{scale} " if scale in (5, 10) else match[0]
