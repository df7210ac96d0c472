"""Adds a column for each dimension to what the ordinary rules make of some texts."""

import threading
from collections.abc import Sequence
from typing import Any

import attrs
import numpy as np
from numpy.typing import NDArray

from connote import Dimension, Floats, Ints, Lexicon, Readings
from connote_texts.dimensions.voices import Voices
from connote_texts.engine import roles
from connote_texts.engine.reader import TextReader
from connote_texts.matching import texts_of_tokens

DECIMALS = 4
_UNRATED = roles.FUNCTION | roles.DEGREE | roles.NEGATOR | roles.TRAILING_NEGATOR | roles.SIGN


class DimensionReader:
    """A dimension with voices counts how far a text voices it, and any other its words' mean."""

    def __init__(self, lexicon: Lexicon, reader: TextReader) -> None:
        self._lexicon, self._reader, self._lock = lexicon, reader, threading.Lock()
        self._averaged = [one for one in lexicon.dimensions if not one.voices]
        voiced = [one for one in lexicon.dimensions if one.voices]
        self._voices = Voices(voiced, lexicon, reader) if voiced else None
        rows = lexicon.rows
        self._is_rated = np.append((rows.basis != "rule") | (rows.scores.score != 0), False)
        self._place_of_form = np.zeros(0, int)

    def read(self, texts: Sequence[str]) -> Readings:
        """The readings, with those columns."""
        readings = self._reader.read(texts)
        with self._lock:
            places = self._places(readings)
            found: dict[str, NDArray[Any]] = dict(self._means(readings, places))
            if self._voices:
                found |= self._voices.columns(readings, texts, places)
        columns = {
            one.name: found.pop(one.name).round(DECIMALS) + 0.0 for one in self._lexicon.dimensions
        }
        return attrs.evolve(readings, columns=columns | found)

    def _places(self, readings: Readings) -> Ints:
        """Each token's row in the lexicon, or -1 if it has none that is rated."""
        unmet, forms, vocabulary = -2, readings.by_token.form, readings.vocabulary
        lacking = len(vocabulary) + 1 - len(self._place_of_form)
        known = self._place_of_form = np.append(self._place_of_form, np.full(lacking, unmet))
        known[0] = -1  # punctuation
        new = np.unique(forms[known[forms + 1] == unmet])
        rows = self._lexicon.find([vocabulary.form[form] for form in new.tolist()])
        known[new + 1] = np.where(self._is_rated[rows], rows, -1)
        places: Ints = known[forms + 1]
        return places

    def _means(self, readings: Readings, places: Ints) -> dict[str, Floats]:
        """Over the words that are no names and no grammar. NaN for a text without any."""
        if not self._averaged:
            return {}
        chosen = (places >= 0) & (readings.by_token.role & _UNRATED == 0)
        factors, notes = self._reader.factors(readings, chosen)
        kept = factors != 0
        text, place = texts_of_tokens(readings)[chosen][kept], places[chosen][kept]
        is_denied = notes[kept] & roles.NEGATED != 0

        def mean(dimension: Dimension) -> Floats:
            ratings = self._lexicon.rows.scores.details[dimension.name][place]
            denied = ratings[is_denied]
            ratings[is_denied] = {
                "keep": denied,
                "invert": dimension.lowest + 1 - denied,
                "silence": np.nan,
            }[dimension.negation]
            total = np.bincount(text, np.nan_to_num(ratings), len(readings))
            with np.errstate(invalid="ignore"):
                return total / np.bincount(text, ~np.isnan(ratings), len(readings))

        return {dimension.name: mean(dimension) for dimension in self._averaged}
