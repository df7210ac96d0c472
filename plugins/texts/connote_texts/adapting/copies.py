"""Tell when two texts are copies of one, as a tweet and its retweets are."""

import html
import unicodedata

import regex

_LINK_OR_HANDLE = regex.compile(r"(?i)\b(?:https?://|www\.|pic\.twitter\.com/)\S*|(?<!\w)@\w+")
_FORWARDING = regex.compile(r"(?i)^\W*(?:RT|MT|FWD?)\b|\b(?:RT|via)[ :]*(?=@\w)")
_PUNCTUATION = regex.compile(r"[\p{P}\p{C}]+")


def without_links(text: str) -> str:
    """The text without its links and handles."""
    if "@" in text or "/" in text or "www." in text:
        return str(_LINK_OR_HANDLE.sub(" ", text))
    return text


def wording(text: str) -> str:
    """What all copies of a text share: its letters, digits and emoji, in capitals.

    >>> wording("RT @ana: Fish &amp; chips,  at last! https://example.org/1")
    'FISHCHIPSATLAST'
    """
    text = unicodedata.normalize("NFKC", html.unescape(text))
    text = without_links(_FORWARDING.sub(" ", text))
    return str(_PUNCTUATION.sub("", "".join(text.split()))).upper().replace("İ", "I")


def is_cut_short(text: str) -> bool:
    """Whether a text ends as a retweet does that had no room for all of the original."""
    return without_links(text).rstrip().endswith(("…", "..."))
