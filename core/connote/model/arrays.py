"""The array types that components exchange."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
"""A NumPy array of integers, such as the numbers of nodes."""
Floats = NDArray[np.floating[Any]]
"""A NumPy array of floating-point numbers."""
Flags = NDArray[np.bool_]
"""A NumPy array of booleans, which picks elements of another."""
Strings = NDArray[np.str_]
"""A NumPy array of short strings."""
Arrays = Mapping[str, NDArray[Any]]
"""Named arrays, as the cache keeps them."""
