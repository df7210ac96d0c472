"""Find the mentions that something else is compared with: *better than the old one*."""

import numpy as np

from connote import Flags, Ints, Readings
from connote_texts.engine import roles

_THAN = {
    "af": "as?", "bg": "отколкото от?", "ca": "que?", "cs": "než", "da": "end", "de": "als?",
    "el": "από?", "en": "than unlike", "es": "que?", "et": "kui?", "fi": "kuin?", "fr": "que? qu'?",
    "gl": "que? ca?", "hr": "nego od?", "hu": "mint?", "id": "daripada", "is": "en?",
    "it": "di? che?", "lt": "nei? negu", "lv": "nekā", "ms": "daripada?", "nb": "enn", "nl": "dan?",
    "nn": "enn", "pl": "niż", "pt": "que?", "ro": "decât", "ru": "чем", "sh": "nego od?",
    "sk": "než ako?", "sl": "kot?", "sv": "än", "sw": "kuliko", "th": "กว่า", "tl": "kaysa",
    "uk": "ніж", "yue": "比", "zh": "比",
}  # fmt: skip
"""Each language's words for *than*. One with `?` has other uses, so it needs a comparative too."""
_REACH = 3


def are_compared(readings: Readings, first: Ints, earliest: Ints, language: str) -> Flags:
    """Whether *than* stands before each token of `first`, and not before that of `earliest`."""
    words, tokens = _THAN.get(language, "").split(), readings.by_token
    before = (first[:, None] - np.arange(1, _REACH + 1)).clip(min=0)
    forms, places = np.unique(tokens.form[before], return_inverse=True)
    spelled = [readings.vocabulary.text[form].rpartition(" ")[2] for form in forms.tolist()]
    is_sure = np.array([word in words for word in spelled], bool)[places]
    may_be = np.array([f"{word}?" in words for word in spelled], bool)[places]
    roles_before = tokens.role[(before - 1).clip(min=0)] | tokens.role[(before - 2).clip(min=0)]
    is_than = is_sure | (may_be & (roles_before & roles.COMPARATIVE != 0))
    is_near = (before >= earliest[:, None]) & (before < first[:, None]) & (tokens.form[before] >= 0)
    return np.asarray((is_than & is_near).any(axis=1))
