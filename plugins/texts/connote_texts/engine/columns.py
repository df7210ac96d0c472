"""Columns of numbers that grow, for the kernel."""

from collections.abc import Callable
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
        self._kind, self._moved, self.capacity = kind, moved, 0
        self.clear(1)

    def clear(self, size: int) -> None:
        """Start again with zeros, and with room for this many elements."""
        self.capacity = 1 << (size - 1).bit_length()
        self.hold([np.zeros(self.capacity, dtype) for dtype in dtypes_of(self._kind).values()])

    def reserve(self, size: int) -> None:
        """Make room for this many elements, keeping those that there are."""
        if size > self.capacity:
            old = self.arrays
            self.clear(size)
            self.put(0, old)

    def put(self, start: int, columns: Any) -> None:
        """Write some columns, from a place onwards."""
        end = start + len(columns[0])
        self.reserve(end)
        for array, column in zip(self.arrays, columns, strict=True):
            array[start:end] = column

    def first(self, size: int) -> Record:
        """A copy of the first elements."""
        return self._kind(*[array[:size].copy() for array in self.arrays])

    def hold(self, arrays: list[np.ndarray]) -> None:
        """Use these arrays from now on, where they lie."""
        self.arrays = self._kind(*arrays)
        self.views = self._kind(*(array.data for array in arrays))
        self._moved()
