"""What a multilingual embedding model makes of a language's words, as weights of their n-grams.

scripts/distil.py writes the files. They hold no word, and are keyed by the hash of ngrams.py.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from connote import Floats
from connote_refiners.ngrams import Ngrams

FOLDER = Path(__file__).with_name("distilled_weights")
STEP = 0.02
"""A weight is stored as a whole number of these. Coarse steps keep the files small."""


@cache
def weights_of(code: str) -> NDArray[np.int8] | None:
    """A weight for each column of n-grams, if the language has a file."""
    path = FOLDER / f"{code}.npz"
    if not path.exists():
        return None
    with np.load(path) as file:
        weights: NDArray[np.int8] = file["weights"]
    return weights


def shares(grams: Ngrams, size: int) -> Floats:
    """How much each n-gram of `size` words counts, so that long and short words score alike."""
    found: Floats = np.bincount(grams.word, minlength=size)[grams.word] ** -0.5
    return found


def distilled_scores(steps: NDArray[np.int8], grams: Ngrams, size: int) -> Floats:
    """The score of each of `size` words, from the weight of each of their n-grams."""
    return STEP * np.bincount(grams.word, steps * shares(grams, size), size)
