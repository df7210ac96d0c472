"""Undo what web pages and keyboards do to a text."""

import html
import re
import unicodedata

from connote.limits import MAX_WORD_LENGTH

_HIDDEN = re.compile(r"<(script|style)\b[^<>]*>[^<]*</\1>|<!--[^<>]*-->", re.IGNORECASE)
_TAG = re.compile(r"</?([a-z][a-z\d]*+)(?:\s++[\w:-]++\s*+=[^<>]*+)?\s*+/?>", re.IGNORECASE)
_BLOCKS = frozenset("br p div li tr td h1 h2 h3 h4 h5 h6 blockquote".split())  # noqa: SIM905
_ENTITY = re.compile(r"&(?:amp;)?(#?\w{1,30};)")
_LESS_THAN_THREE = re.compile(
    r"<(?=3(?:[.,]?\d| ?(?:[%€$°]|(?:[kcmµ]?[mgl]|min|h|s|ms|[kmg]b)\b)))"
)
"""A comparison with a measure, and no heart."""

_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_STYLED = re.compile("[\u24b6-\u24e9\uff01-\uff9f\ufb00-\ufdff\ufe70-\ufefc\U0001d400-\U0001d7ff]+")
"""Circled, full-width, joined and mathematical letters."""
_APOSTROPHE = re.compile(r"’|(?<=\w)(?:[‘´`′ʼ]|\\'|'')(?=\w)")


def chunks_of(text: str) -> list[str]:
    """What stands between a text's spaces, once HTML is gone. A line may end a sentence."""
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]}"), text)
    if "<" in text:
        text = _LESS_THAN_THREE.sub(" ", _TAG.sub(_in_place_of_tag, _HIDDEN.sub(" ", text)))
    if "\n" in text:  # a line that starts in lower case was only wrapped
        first, *lines = map(str.strip, text.split("\n"))
        text = " ".join([first, *(it if it[:1].islower() else f". {it}" for it in lines)])
    return text.split()


def plain_letters(chunk: str) -> str:
    """A chunk in ordinary letters, with straight apostrophes and nothing invisible.

    >>> plain_letters("𝐝𝐢𝐝𝐧´𝐭")
    "didn't"
    """
    if chunk.isalpha() and "ʼ" not in chunk and unicodedata.is_normalized("NFKC", chunk):
        return chunk
    if not chunk.isascii():
        chunk = chunk.replace("â€™", "’")  # as a UTF-8 apostrophe looks after a trip through Excel
        chunk = _STYLED.sub(_unstyled, _INVISIBLE.sub("", chunk))
        chunk = unicodedata.normalize("NFC", _without_piles_of_marks(chunk))
    return _APOSTROPHE.sub("'", chunk)


def _without_piles_of_marks(chunk: str) -> str:
    """Normalising sorts a letter's marks in quadratic time. No script needs more than thirty."""
    if len(chunk) <= MAX_WORD_LENGTH:
        return chunk
    import regex

    return regex.sub(r"(\p{M}{30})\p{M}+", r"\1", chunk)


def _unstyled(letters: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", letters[0])


def _in_place_of_tag(tag: re.Match[str]) -> str:
    return " . " if tag[1].lower() in _BLOCKS else " "
