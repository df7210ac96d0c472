"""Compiling a function by numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """The function, compiled on its first call and kept on disk. It releases the GIL."""
    import numba

    try:
        return cast(Function, numba.njit(nogil=True, cache=True)(function))
    except RuntimeError:  # there is no folder in which numba may write its cache
        return cast(Function, numba.njit(nogil=True)(function))
