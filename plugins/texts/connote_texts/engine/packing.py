"""Strings among the arrays of the cache."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Arrays = Mapping[str, NDArray[Any]]


def packed(strings: Sequence[str]) -> NDArray[np.uint8]:
    """Some strings as one array."""
    return np.frombuffer("\0".join([*strings, ""]).encode(errors="surrogatepass"), np.uint8)


def unpacked(array: NDArray[np.uint8]) -> list[str]:
    """The strings that were `packed`."""
    return array.tobytes().decode(errors="surrogatepass").split("\0")[:-1]
