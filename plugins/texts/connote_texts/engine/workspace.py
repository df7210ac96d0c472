"""The kernel's arrays, and running its steps on them: as Python at first, and then compiled."""

from typing import Any, get_type_hints

import attrs
import numpy as np

from connote_texts.engine import machine_code
from connote_texts.engine.columns import Columns, dtypes_of
from connote_texts.engine.constants import Constants, Numbers
from connote_texts.engine.kernel import steps
from connote_texts.engine.kernel.situations import MOST_TRIES

LOADED_FROM = 2_000
"""Characters after which machine code is loaded. Python has by then taken about as long."""
COMPILED_FROM = 20_000
"""Characters after which it is compiled, if the cache lacks it."""
AWAITED_FROM = 500_000
"""Characters in a batch that waits for the compiler. Python would take about as long to read it."""


class _Arrays:
    """Has an attribute of `Columns` for each field of a named tuple."""

    def __init__(self, kind: type) -> None:
        self.layout = object()
        """It is another object whenever an array has moved."""
        self.tables = {
            name: Columns(table, self.note_move) for name, table in get_type_hints(kind).items()
        }
        vars(self).update(self.tables)

    def __getattr__(self, name: str) -> Columns[Any]:
        raise AttributeError(name)  # This only tells a type checker what the attributes are.

    def note_move(self) -> None:
        self.layout = object()

    def views(self) -> dict[str, Any]:
        return {name: table.views for name, table in self.tables.items()}


class Shared(_Arrays):
    """The arrays of `steps.Shared`, which all workspaces share, and the machine code."""

    def __init__(self, constants: Constants) -> None:
        super().__init__(steps.Shared)
        self.entry: machine_code.Entry | None = None
        self._characters, self._next_look = 0, LOADED_FROM
        values = attrs.asdict(constants)
        self.constants.put(0, [[values[name]] for name in dtypes_of(Numbers)])

    def expect(self, characters: int) -> None:
        """Note that so many characters are to be read, and turn to machine code if that pays."""
        self._characters += characters
        if self._characters >= self._next_look:
            self.entry = machine_code.entry(
                compile=self._characters >= COMPILED_FROM, wait=characters >= AWAITED_FROM
            )
            self._next_look = self._characters + COMPILED_FROM
            self.note_move()

    def views(self) -> dict[str, Any]:
        return super().views() | {"constants": Numbers(*(one[0] for one in self.constants.views))}


class Workspace(_Arrays):
    """The arrays of `steps.Work`, for one batch at a time."""

    def __init__(self, shared: Shared) -> None:
        super().__init__(steps.Work)
        self._shared, self._bound_to = shared, (object(), object())
        self._step: machine_code.Step
        self.tries.clear(MOST_TRIES)

    def load(self, characters: str, start: int, texts: int) -> None:
        """Put characters in from a place onwards, with room for what so many texts make of all."""
        end = start + len(characters)
        self.make_room(end + texts)
        codes = memoryview(characters.encode("utf-32", "surrogatepass")).cast("I")
        self.characters.views.code[start:end] = codes[1:]  # the first gives the order of bytes

    def make_room(self, size: int) -> None:
        """For so many characters, chunks or tokens. Memory that stays unused costs nothing."""
        if size > self.characters.capacity:
            size += size // 4  # the next batch may be a little longer
            for table in (self.characters, self.batch, self.found, self.wanted):
                table.reserve(size)
            for table in (self.by_text, self.by_token, self.by_term, self.by_sentence):
                table.clear(size)

    def run(self, step: int, size: int = 0) -> int:
        """Take one of the kernel's steps."""
        if self._bound_to != (layouts := (self._shared.layout, self.layout)):
            self._bound_to, self._step = layouts, self._bound()
        return self._step(step, size)

    def _bound(self) -> machine_code.Step:
        """It holds on to the arrays, in case another thread moves them while it runs."""
        if entry := self._shared.entry:
            tables = [*self._shared.tables.values(), *self.tables.values()]
            arrays: list[np.ndarray] = [array for table in tables for array in table.arrays]
            return machine_code.bound(entry, arrays)
        shared, work = steps.Shared(**self._shared.views()), steps.Work(**self.views())
        return lambda step, size: steps.run(step, size, shared, work)
