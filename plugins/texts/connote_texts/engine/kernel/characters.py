"""What the scan needs to know of a character. Each kind is one bit."""

from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from connote import Ints

Codes = NDArray[np.uint32]

_bits = (1 << place for place in count())

SPACE = next(_bits)
LETTER = next(_bits)
LOWER_CASE = next(_bits)
OPENS = next(_bits)
"""A mark that may stand before a plain word."""
CLOSES = next(_bits)
"""One that may stand after it, with others like it."""
COLON = next(_bits)
"""One that may stand after it alone. With others, it may be a face."""
JOINED = next(_bits)
"""A letter of a script that has neither spaces nor endings, such as Chinese or Thai."""
ENDS_CLAUSE = next(_bits)
"""Punctuation in such a script."""
UNUSUAL = next(_bits)
"""Among joined letters, the sign of a handle, a link or an ending, which are left to Python."""
MARKUP = next(_bits)
"""It may open a tag, an entity, an escape, a list of tokens or a row of stars."""
STRAY = next(_bits)
"""Beside an accented letter or another like it, it may be a byte that was decoded wrongly."""
ACCENTED = next(_bits)
DIGIT = next(_bits)
IN_NUMBER = next(_bits)
"""A digit, or a mark that goes with one. A chunk of only these holds no word."""
AFTER_RATING = next(_bits)
"""It may start what follows the first number of a rating: */*, *out of* or *stars*."""

LAST = 0xFFFF
"""The characters after this one are of no kind."""


class Characters(NamedTuple):
    """An element for each character of a batch."""

    code: Codes


class Alphabet(NamedTuple):
    """An element for each code up to `LAST`."""

    kind: Ints
    folded: Ints


class Source(NamedTuple):
    """A batch's texts, end to end, and the alphabet."""

    code: Codes
    kind: Ints
    folded: Ints


def kind_at(source: Source, at: int) -> int:
    """The kinds of the character at a place."""
    return source.kind[min(source.code[at], LAST)]  # type: ignore[no-any-return]


def after(source: Source, at: int, end: int, kind: int) -> int:
    """The first place from this one whose character is not of a kind, or else `end`."""
    while at < end and kind_at(source, at) & kind:
        at += 1
    return at


def until(source: Source, at: int, end: int, kind: int) -> int:
    """The first place from this one whose character is of a kind, or else `end`."""
    while at < end and not kind_at(source, at) & kind:
        at += 1
    return at
