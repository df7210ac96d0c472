"""Emoji, emoticons and written laughter. Their scores, in emoji.tsv, are model-labelled."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

_SELECTORS_AND_SKIN_TONES = dict.fromkeys([0xFE0E, 0xFE0F, *range(0x1F3FB, 0x1F400)])

_JOINER = "\u200d"


@cache
def sign_scores() -> Mapping[str, float]:
    """The score of each sign, in lower case."""
    _, *lines = Path(__file__).with_name("emoji.tsv").read_text("utf-8").splitlines()
    rows = (line.lower().split() for line in lines)
    return {sign: float(score) for score, *signs in rows for sign in signs}


def plain(emoji: str) -> str:
    """An emoji without its colour, its gender or whatever else is joined to it.

    >>> plain("🤦🏽\u200d♀\ufe0f")
    '🤦'
    """
    return emoji.partition(_JOINER)[0].translate(_SELECTORS_AND_SKIN_TONES)
