"""Compile the kernel. numba keeps the result on disk, so a machine does the work once."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any

import xxhash

from connote.data import compiled
from connote_texts.engine import roles
from connote_texts.engine.kernel import context, negation, sentence, texts

_MODULES = (context, negation, roles, sentence, texts)


@cache
def compiled_read() -> Callable[..., Any]:
    """`texts.read`, as machine code."""
    from numba.extending import register_jitable

    # The kernel makes no array, so it needs no reference counts, which would slow every call.
    for module in _MODULES:
        for function in vars(module).values():
            if inspect.isfunction(function) and function.__module__ == module.__name__:
                register_jitable(_nrt=False)(function)
    source = xxhash.xxh32_intdigest("".join(map(inspect.getsource, _MODULES)).encode())

    def read(*arguments: Any) -> int:
        texts.read(*arguments)
        return source  # numba's cache watches only this file, and the values that this closes over

    return compiled(read)
