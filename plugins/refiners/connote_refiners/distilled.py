"""What a multilingual embedding model makes of a language's words, as weights of their n-grams.

scripts/distil.py writes the files. They hold no word, and are keyed by the hash of ngrams.py.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from connote import Floats, Work
from connote_refiners.ngrams import Ngrams

FOLDER = Path(__file__).with_name("distilled_weights")
STEP = 0.02
"""A weight is stored as a whole number of these. Coarse steps keep the files small."""
MADE_FROM = (
    Work(
        "paraphrase-multilingual-MiniLM-L12-v2, distilled",
        "Apache 2.0",
        "Reimers and Gurevych, 2020. Making Monolingual Sentence Embeddings Multilingual using "
        "Knowledge Distillation.",
    ),
    Work("wordfreq", "CC BY-SA 4.0", "Speer, 2022. rspeer/wordfreq: v3.0. Zenodo."),
)
"""The model, and the lists of common forms that it scored."""
_FROM_LEMMAS = {"et": Work("simplemma", "MIT", "Barbaresi, 2021. Simplemma. Zenodo.")}
"""For a language that wordfreq lacks, the model scored simplemma's lemmas."""


def made_from(code: str) -> list[Work]:
    """What a language's weights owe credit to; nothing if it has none."""
    model, forms = MADE_FROM
    return [] if weights_of(code) is None else [model, _FROM_LEMMAS.get(code, forms)]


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
