"""The order in which to ask about the words of a corpus."""

import math
from statistics import fmean, pstdev

from connote import Basis, Lexicon
from connote_lexicons.inspection.usage import Usage, Use

_FEWEST_TEXTS, _RAREST = 3, 1 / 2000
"""A word is frequent if it is in this many texts, and in this share of them."""
_POLAR_COMPANY = 2.0
"""By how many standard errors the tone around such a word differs from the corpus's."""
_SLIGHTEST = 0.01
"""What a neutral word is taken to weigh, since a correction might make it polar."""
_NAMING = 0.6
"""A word is a name if it has a capital in more than this share of its uses inside a sentence."""
_UNSURE = ("", Basis.SPELLING)


def by_need(usage: Usage, lexicon: Lexicon) -> list[str]:
    """Its words, less emoji, numbers, names and those that a rule settles.

    First come the frequent words that are unknown or guessed: those in polar company, and then the
    rest. The known words follow by their weight, and the rare unknown ones are last.
    """
    if not usage.tones:
        return []
    usual, spread = fmean(usage.tones), pstdev(usage.tones)
    frequent = max(_FEWEST_TEXTS, _RAREST * len(usage.tones))

    def need(word: str) -> tuple[int, float, str]:
        use = usage.words[word]
        if use.basis not in _UNSURE:
            return 2, -max(use.weight, _SLIGHTEST * use.texts), word
        if use.texts < frequent:
            return 3, -use.texts, word
        lean = abs(use.company - usual * use.texts)
        if spread and lean > _POLAR_COMPANY * spread * math.sqrt(use.texts):
            return 0, -lean, word
        return 1, -use.texts, word

    words = usage.words.items()
    return sorted((word for word, use in words if _is_worth_asking(word, use, lexicon)), key=need)


def _is_worth_asking(word: str, use: Use, lexicon: Lexicon) -> bool:
    is_word = any(map(str.isalpha, word)) and not any(map(str.isdigit, word))
    if not is_word or use.basis in (Basis.RULE, "sign", "situation"):
        return False
    if use.basis and "nouns" in lexicon.language.word_classes.get("capitals", ()):
        return True  # in German a capital marks any noun
    is_listed_name = word[0].isupper() and use.capitals == use.inside
    return not (is_listed_name or use.capitals > _NAMING * use.inside)
