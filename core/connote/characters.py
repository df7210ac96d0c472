"""What the characters of running text are, for every part of connote that reads words."""

import re

UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}]"
"""A character of a script that has no spaces between words, as a pattern for `regex`."""
INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
"""Soft hyphens, zero-width spaces and marks of direction, which come with text from web pages."""
APOSTROPHE = re.compile(r"’|(?<=\w)(?:[‘´`′ʼ]|\\'|'')(?=\w)")
"""What keyboards and programs put for a straight apostrophe."""
_STRETCH = re.compile(r"([^\W\d])(?:\1{2,}|(?<=\w{4})\1$)")
"""A letter three times or more, or twice at the end of a word of some length."""


def unstretched(word: str) -> list[str]:
    """The word with its drawn-out letters doubled, and then single; nothing if it has none.

    >>> unstretched("goooood"), unstretched("good")
    (['good', 'god'], [])
    """
    return [_STRETCH.sub(kept, word) for kept in (r"\1\1", r"\1")] if _STRETCH.search(word) else []
