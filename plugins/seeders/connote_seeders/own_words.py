"""Each language's own commonest words, which a language model sorted or rated.

A file in words/ has them under the ten keys of `KEYS`, with `_` in a phrase. Three languages also
have graded ratings, in ratings/.
"""

from functools import cache
from pathlib import Path

import tomli

from connote import Polarity, Seed

KEYS = {
    "superb": 0.85,
    "good": 0.65,
    "fair": 0.4,
    "poor": -0.42,
    "bad": -0.64,
    "awful": -0.82,
    "pleasant": 0.58,
    "unpleasant": -0.55,
    "dreadful": -0.82,
    "neutral": 0.08,
}
"""The value of the words under each key. People rate neutral words a little pleasant."""

JUDGEMENTS = ("superb", "good", "fair", "poor", "bad", "awful")
"""The keys of words that voice an opinion. Under the others are things and events."""

CLEAR = 0.5
SURE_IF_CLEAR, SURE_IF_MILD, SURE_IF_NEUTRAL = 0.96, 0.83, 0.6
"""How often people agree with a word's label, by whether its value is `CLEAR` from zero."""

_WORDS, _RATINGS = (Path(__file__).with_name(it) for it in ("words", "ratings"))
_GRADED = ("es", "pt", "tr")
_NEUTRAL_RATING = 50
_HALF_SPACE = "\u200c"


def codes_with_own_words() -> list[str]:
    """The languages that have a list."""
    return sorted({*_GRADED, *(path.stem for path in _WORDS.glob("*.toml"))})


@cache
def own_words(code: str) -> list[Seed]:
    """A language's words as firm seeds; none if it has no list."""
    graded = graded_words(code) if code in (*_GRADED, "en") else {}
    seeds = {word: _seed(word, value, code) for word, value in graded.items() if code != "en"}
    path = _WORDS / f"{code}.toml"
    for key, text in (tomli.loads(path.read_text("utf-8")) if path.exists() else {}).items():
        for word in (it.replace("_", " ") for it in text.split()):
            value = KEYS[key]
            # A graded rating is finer, but the list is of the readings that texts have.
            if word in graded and Polarity.of_rating(graded[word]) == Polarity.of_rating(value):
                value = graded[word]
            # Persian's half space is often typed as a whole one.
            for spelling in dict.fromkeys((word, word.replace(_HALF_SPACE, " "))):
                seeds[spelling] = _seed(spelling, value, code, key)
    return list(seeds.values())


def graded_words(code: str) -> dict[str, float]:
    """The value of each word in a file of ratings/."""
    return {word: value_of(rating) for word, rating, *_ in rated_rows(code)}


def rated_rows(name: str) -> list[list[str]]:
    """The cells of a file of ratings/."""
    _, *lines = (_RATINGS / f"{name}.tsv").read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines]


def value_of(rating: str) -> float:
    """A rating from 0 to 100, on the scale from -1 to 1."""
    return (int(rating) - _NEUTRAL_RATING) / _NEUTRAL_RATING


def _seed(word: str, value: float, code: str, key: str = "") -> Seed:
    polarity, opinion = Polarity.of_rating(value), float(key in JUDGEMENTS) if key else None
    if_polar = SURE_IF_CLEAR if abs(value) >= CLEAR else SURE_IF_MILD
    sure = if_polar if polarity.sign else SURE_IF_NEUTRAL
    return Seed(
        word, value, code, polarity=polarity, opinion=opinion, firm=bool(key), confidence=sure
    )
