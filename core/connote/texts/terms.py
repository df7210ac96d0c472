"""The column `words`, whose cells are put together only when they are asked for."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from connote.model.readings import Readings

BETWEEN_TERMS = "; "
"""What stands between two terms in the column `words`."""


class TermCells(Sequence[str]):
    """For each text, the descriptions of its terms."""

    def __init__(self, readings: Readings) -> None:
        self._readings = readings

    @cached_property
    def cells(self) -> list[str]:
        """As a plain list."""
        readings, join = self._readings, BETWEEN_TERMS.join
        described = readings.vocabulary.descriptions(readings.by_term)
        return [join(described[start:end]) for start, end in pairwise(readings.term_starts)]

    def in_arrow(self) -> Any:
        """As an Arrow array, which takes no Python string for each text. It needs pyarrow."""
        import pyarrow as pa
        import pyarrow.compute as pc

        readings = self._readings
        distinct, which = readings.by_term.distinct()
        described = pa.array(readings.vocabulary.descriptions(distinct), pa.string()).take(which)
        starts = np.append(0, (readings.by_text.positive + readings.by_text.negative).cumsum())
        return pc.binary_join(pa.LargeListArray.from_arrays(starts, described), BETWEEN_TERMS)

    def __len__(self) -> int:
        return len(self._readings)

    def __getitem__(self, text: Any) -> Any:
        return self.cells[text]

    def __iter__(self) -> Iterator[str]:
        return iter(self.cells)
