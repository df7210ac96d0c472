"""The head: two linear maps from a text's vector, to its tone and to how strong any tone is.

They are fitted to the model-labelled sentences in `sentences/`, so any encoder will do.
"""

import csv
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import attrs
import numpy as np
import scipy
import xxhash
from numpy.typing import NDArray

from connote import Floats, data
from connote_texts.encoder.model import DEFAULT_REVISION, Model

DECIMALS = 4
SHIPPED = Path(__file__).with_name("default_head.npz")
"""The default model's, which scripts/encoder_head.py writes."""
_TONE_PENALTY, _STRENGTH_PENALTY = 0.04, 0.004
"""As shares of the vectors' whole variance. A heavy penalty carries best to other kinds of text."""


@attrs.frozen(kw_only=True)
class Fitted:
    """A logistic regression from what the encoder and the lexicon say of a text to its class."""

    revision: str
    """That of the model whose vectors it was fitted to."""
    signs: tuple[int, ...]
    weights: tuple[tuple[float, ...], ...]
    """A row for each of those classes, which ends in its intercept."""

    def __str__(self) -> str:
        return "a logistic regression on the labels"

    def scores(self, features: Floats) -> Floats:
        """Each text's chance of being positive, less that of being negative."""
        chances = scipy.special.softmax(applied(np.transpose(self.weights), features), axis=1)
        return np.asarray((chances @ self.signs).round(DECIMALS) + 0.0)


def head_of(model: Model) -> Floats:
    """A column for tone, from -1 to 1, and one for strength. The last row has the intercepts."""
    if model.revision == DEFAULT_REVISION:
        with np.load(SHIPPED) as shipped:
            return np.asarray(shipped["head"])
    return np.asarray(data.cached("heads", model.revision + basis(), lambda: fit(model))["head"])


def applied(weights: Floats, rows: Floats) -> Floats:
    """What a linear map with intercepts makes of some rows."""
    return np.asarray(rows @ weights[:-1] + weights[-1])


def fit(model: Model) -> Mapping[str, NDArray[Any]]:
    """The head for a model, and what it was fitted from."""
    texts, tones = sentences()
    vectors = model.vectors(texts)
    columns = _ridge(vectors, tones, _TONE_PENALTY), _ridge(vectors, abs(tones), _STRENGTH_PENALTY)
    return {"head": np.column_stack(columns), "basis": np.array([basis()])}


def basis() -> str:
    """A checksum of all that decides a head, besides the model."""
    texts, tones = sentences()
    parts = texts, tones.tolist(), _TONE_PENALTY, _STRENGTH_PENALTY
    return xxhash.xxh64_hexdigest(ascii(parts).encode())


def sentences() -> tuple[list[str], Floats]:
    """The texts, and their tones from -1 to 1."""
    rows: list[dict[str, str]] = []
    for path in sorted(Path(__file__).with_name("sentences").glob("*.tsv")):
        with path.open(encoding="utf-8", newline="") as file:
            rows += csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
    return [row["text"] for row in rows], np.array([int(row["tone"]) / 2 for row in rows])


def _ridge(vectors: Floats, target: Floats, penalty: float) -> Floats:
    """Ridge regression gives the direction, and a line through the result undoes the shrinking."""
    centred = vectors - vectors.mean(0)
    scatter = centred.T @ centred
    ridge = penalty * scatter.trace() * np.eye(len(scatter))
    direction = np.linalg.solve(scatter + ridge, centred.T @ target)
    slope, intercept = np.polyfit(vectors @ direction, target, 1)
    return np.append(slope * direction, intercept)
