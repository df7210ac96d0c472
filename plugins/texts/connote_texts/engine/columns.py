"""Columns of numbers that grow, for the kernel."""

import inspect
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import numpy as np

Record = TypeVar("Record", bound=tuple[Any, ...])

_FLOATS = ("weight", "score")


class Columns(Generic[Record]):
    """A named tuple of arrays, as numba wants them and as Python indexes them fastest."""

    def __init__(self, kind: Callable[..., Record]) -> None:
        self._kind = kind
        names = inspect.signature(kind).parameters
        self._fill([np.zeros(1, float if it.endswith(_FLOATS) else np.int64) for it in names])

    def reserve(self, size: int) -> None:
        """Make room for this many elements, keeping those that there are."""
        if size > len(self.arrays[0]):
            self._fill([np.pad(array, (0, 2 * size - len(array))) for array in self.arrays])

    def _fill(self, arrays: list[np.ndarray]) -> None:
        self.arrays: Record = self._kind(*arrays)
        self.views: Record = self._kind(*(array.data for array in arrays))
