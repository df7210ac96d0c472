"""The kernel's arrays, and running its steps on them: as Python at first, and then compiled."""

from typing import Any, get_type_hints

import attrs
import numpy as np

from connote_texts.engine import machine_code
from connote_texts.engine.columns import Columns, dtypes_of
from connote_texts.engine.constants import Constants, Numbers
from connote_texts.engine.kernel import steps

LOADED_FROM = 2_000
"""Characters after which machine code is loaded. Python has by then taken about as long."""
COMPILED_FROM = 20_000
"""Characters after which it is compiled, if the cache lacks it."""


class Workspace:
    """Has an attribute of `Columns` for each field of `Work`."""

    def __init__(self, constants: Constants) -> None:
        self._entry: machine_code.Entry | None = None
        self._arguments: Any = None
        self._characters, self._next_look = 0, LOADED_FROM
        self._tables = {
            name: Columns(kind, self._forget_arguments)
            for name, kind in get_type_hints(steps.Work).items()
        }
        vars(self).update(self._tables)
        values = attrs.asdict(constants)
        self.constants.put(0, [[values[name]] for name in dtypes_of(Numbers)])

    def __getattr__(self, name: str) -> Columns[Any]:
        raise AttributeError(name)  # This only tells a type checker what the attributes are.

    @property
    def is_compiled(self) -> bool:
        """Whether the steps run as machine code."""
        return self._entry is not None

    def expect(self, characters: int) -> None:
        """Note that so many characters are to be read, and turn to machine code if that pays."""
        self._characters += characters
        if self._entry or self._characters < self._next_look:
            return
        self._entry = machine_code.entry(compile=self._characters >= COMPILED_FROM)
        self._arguments, self._next_look = None, self._characters + COMPILED_FROM

    def run(self, step: int, size: int = 0) -> int:
        """Take one of the kernel's steps."""
        if self._arguments is None:
            self._arguments = self._addresses() if self._entry else self._views()
        if self._entry:
            lengths, addresses, _ = self._arguments
            return self._entry(step, size, lengths, addresses, addresses, addresses)
        return steps.run(step, size, self._arguments)

    def _forget_arguments(self) -> None:
        self._arguments = None

    def _views(self) -> steps.Work:
        tables = {name: table.views for name, table in self._tables.items()}
        tables["constants"] = Numbers(*(column[0] for column in self.constants.views))
        return steps.Work(**tables)

    def _addresses(self) -> tuple[int, int, np.ndarray]:
        arrays = [array for table in self._tables.values() for array in table.arrays]
        both = np.array([list(map(len, arrays)), [array.ctypes.data for array in arrays]], np.int64)
        return both[0].ctypes.data, both[1].ctypes.data, both
