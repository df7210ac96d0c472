"""Mend what a text suffered on its way: a wrong encoding, escapes, and being cut into tokens."""

import re
from functools import lru_cache

from connote_texts.engine.offsets import Rewritten

STRAY = "".join(map(chr, range(0x80, 0xC0))) + "€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ√"
"""What the bytes of UTF-8 often look like in a code page. ftfy judges whether they are that."""

_TOKEN = r"""(?>u?'[^ ]*'|"[^ ]*"|[^\s,\]]+)"""
_LIST_OF_TOKENS = re.compile(rf"\s*\[ ?{_TOKEN}(?:, {_TOKEN})++ ?\]\s*")
_BETWEEN_TOKENS = re.compile(r"""^\s*\[ ?(?:u?['"])?|['"]?, (?:u?['"])?|['"]? ?\]\s*$""")
_ESCAPES = re.compile(r"(?:\\u[\da-fA-F]{4}|\\U000[\da-fA-F]{5}|\\x[\da-fA-F]{2}|\\[nrt])+")
_ESCAPE_OF_R = re.compile(r"<U\+(?:000)?([\dA-F]{4,5})>")
_PATH = re.compile(r"\b[A-Za-z]:\\")
_PAIR = rf"[^\0-\x7f][{STRAY}]|[{STRAY}][\xc0-\u04ff]"
_SUSPECT = re.compile(rf"(?<![^ \t\r\n])[^ \t\r\n]*?(?:{_PAIR})[^ \t\r\n]*")


def mend(text: Rewritten) -> None:
    r"""Undo the damage.

    >>> mend(text := Rewritten(r"['didn\xe2\x80\x99t', 'like', 'the', 'cafÃ©']"))
    >>> text.text.split()
    ['didn’t', 'like', 'the', 'café']
    """
    if "[" in text.text and _LIST_OF_TOKENS.fullmatch(text.text):
        text.replace(_BETWEEN_TOKENS, lambda between: " " * len(between[0]))
    if "\\" in text.text and not _PATH.search(text.text):
        text.replace(_ESCAPES, lambda escapes: _unescaped(escapes[0]))
    if "<U+" in text.text:
        text.replace(_ESCAPE_OF_R, lambda escape: chr(int(escape[1], 16)))
    if not text.text.isascii():
        text.replace(_SUSPECT, lambda suspect: _decoded_again(suspect[0]))


def _unescaped(escapes: str) -> str:
    from ftfy.fixes import decode_escapes, fix_surrogates

    return fix_surrogates(decode_escapes(escapes))


@lru_cache(1 << 14)
def _decoded_again(suspect: str) -> str:
    import ftfy

    return ftfy.fix_encoding(suspect)
