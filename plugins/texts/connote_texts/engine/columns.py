"""Columns of numbers that grow, for the kernel."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Generic, TypeVar, get_type_hints

import numpy as np

from connote import Floats
from connote_texts.engine.kernel.characters import Codes

Record = TypeVar("Record", bound=tuple[Any, ...])

_DTYPES: dict[Any, str] = {Floats: "float64", float: "float64", Codes: "uint32"}


@cache
def dtypes_of(kind: Any) -> dict[str, str]:
    """The type of the numbers in each field of a named tuple."""
    return {name: _DTYPES.get(hint, "int64") for name, hint in get_type_hints(kind).items()}


class Columns(Generic[Record]):
    """A named tuple of arrays of one length, which is a power of two."""

    arrays: Record
    views: Record
    """The same, as Python indexes them fastest."""

    def __init__(self, kind: Callable[..., Record], moved: Callable[[], None]) -> None:
        self._kind, self._moved = kind, moved
        self.clear(1)

    def clear(self, size: int) -> None:
        """Start again with zeros, and with room for this many elements."""
        self.hold(self._zeros(size))

    def reserve(self, size: int) -> None:
        """Make room for this many elements. Another thread sees them all at any moment."""
        if size > self.capacity:
            arrays = self._zeros(size)
            for array, old in zip(arrays, self.arrays, strict=True):
                array[: len(old)] = old
            self.hold(arrays)

    def put(self, start: int, columns: Any) -> None:
        """Write some columns, from a place onwards."""
        end = start + len(columns[0])
        self.reserve(end)
        for array, column in zip(self.arrays, columns, strict=True):
            array[start:end] = column

    def put_rows(self, start: int, rows: Sequence[Sequence[float]]) -> None:
        """Write some elements, from a place onwards. For a few, that is faster than `put`."""
        self.reserve(start + len(rows))
        for place, row in enumerate(rows, start):
            for view, value in zip(self.views, row, strict=True):
                view[place] = value

    def first(self, size: int) -> Record:
        """A copy of the first elements."""
        return self._kind(*[array[:size].copy() for array in self.arrays])

    def hold(self, arrays: list[np.ndarray]) -> None:
        """Use these arrays from now on, where they lie."""
        self.arrays = self._kind(*arrays)
        self.views = self._kind(*(array.data for array in arrays))
        self.capacity = len(arrays[0])
        self._moved()

    def _zeros(self, size: int) -> list[np.ndarray]:
        capacity = 1 << (size - 1).bit_length()
        return [np.zeros(capacity, dtype) for dtype in dtypes_of(self._kind).values()]
