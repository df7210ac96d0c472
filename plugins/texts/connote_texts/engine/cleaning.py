"""Undo what web pages and keyboards do to a text."""

import html
import re
import unicodedata

from connote.characters import APOSTROPHE, INVISIBLE
from connote.limits import MAX_WORD_LENGTH
from connote_texts.engine.damage import mend
from connote_texts.engine.offsets import Rewritten
from connote_texts.engine.ratings import Ratings

_HIDDEN = re.compile(r"<(script|style)\b[^<>]*>[^<]*</\1>|<!--[^<>]*-->", re.IGNORECASE)
_TAG = re.compile(r"</?([a-z][a-z\d]*+)(?:\s++[\w:-]++\s*+=[^<>]*+)?\s*+/?>", re.IGNORECASE)
_BLOCKS = frozenset("br p div li tr td h1 h2 h3 h4 h5 h6 blockquote".split())  # noqa: SIM905
_ENTITY = re.compile(r"&(?:amp;)?(#?\w{1,30};)")
_LESS_THAN_THREE = re.compile(
    r"<(?=3(?:[.,]?\d| ?(?:[%€$°]|(?:[kcmµ]?[mgl]|min|h|s|ms|[kmg]b)\b)))"
)
"""A comparison with a measure, and no heart."""

_STYLED = re.compile("[\u24b6-\u24e9\uff01-\uff9f\ufb00-\ufdff\ufe70-\ufefc\U0001d400-\U0001d7ff]+")
"""Circled, full-width, joined and mathematical letters."""


def cleaned(text: str, ratings: Ratings) -> Rewritten:
    """A text mended, without HTML, and with its ratings marked. A block ends in an empty line."""
    rewritten = Rewritten(text)
    if "&" in text:
        rewritten.replace(_ENTITY, lambda entity: html.unescape(f"&{entity[1]}"))
    mend(rewritten)
    if "<" in rewritten.text:
        for pattern in _HIDDEN, _TAG, _LESS_THAN_THREE:
            rewritten.replace(pattern, _blank)
    ratings.mark(rewritten)
    return rewritten


def _blank(markup: re.Match[str]) -> str:
    is_block = markup.re is _TAG and markup[1].lower() in _BLOCKS
    return ("\n" if is_block else " ") * len(markup[0])


def plain_letters(chunk: str) -> Rewritten:
    """A chunk in ordinary letters, with straight apostrophes and nothing invisible.

    >>> plain_letters("𝐝𝐢𝐝𝐧´𝐭").text
    "didn't"
    """
    rewritten = Rewritten(chunk)
    if not chunk.isascii():
        rewritten.replace(INVISIBLE, lambda _: "")
        rewritten.replace(_STYLED, lambda letters: unicodedata.normalize("NFKC", letters[0]))
        if len(chunk) > MAX_WORD_LENGTH or not unicodedata.is_normalized("NFC", rewritten.text):
            _compose(rewritten)
    rewritten.replace(APOSTROPHE, lambda _: "'")
    return rewritten


def _compose(rewritten: Rewritten) -> None:
    """Normalising sorts a letter's marks in quadratic time. No script needs more than thirty."""
    import regex

    letter = regex.compile(r"(\P{M}?[\p{M}\u1160-\u11ff]{1,30})\p{M}*|[\u0340-\ufaff]")
    rewritten.replace(letter, lambda match: unicodedata.normalize("NFC", match[1] or match[0]))
