"""Score a column of a dataframe."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import Any

import narwhals.stable.v2 as nw
import numpy as np

from connote.errors import ConnoteError
from connote.model.polarity import Polarity
from connote.texts.scoring import as_texts, scored_batches
from connote.texts.terms import TermCells
from connote.texts.units import Column, TextAbout, TextLexicon, Unit, cells_of, unit_of

_STEP = 10_000
_PLAIN: dict[str, str] = {polarity: polarity.value for polarity in Polarity}


def frame(lexicon: TextLexicon, column: Any, by: str | Unit = "text", things: Any = None) -> Any:
    """A frame of the column's own library. With several rows for a text, `row` is its position."""
    if (arrow := sys.modules.get("pyarrow")) and isinstance(column, arrow.Array):
        column = arrow.chunked_array([column])
    texts = nw.from_native(column, pass_through=True, allow_series=True)
    if not isinstance(texts, nw.Series):
        raise ConnoteError(
            '`frame` takes one column of pandas, polars or Arrow, such as table["text"], and not'
            f" a {type(column).__name__}. For a list of texts, there is `apply`."
        )
    unit, listed, backend = unit_of(by), _listed(texts), texts.implementation
    if things is not None:
        if isinstance(things, str) or len(things) != len(texts):
            raise ConnoteError('`about_column` takes a thing for each text: table["party"].')
        listed = map(TextAbout.of, as_texts(listed), things)
    pieces, counts = defaultdict[str, list[Any]](list), []
    for scored in scored_batches(lexicon, listed, unit) if len(texts) else [unit(lexicon, [])]:
        for name, cells in scored.columns.items():
            # Strings are slow to convert, so that is done while other threads read on.
            is_array = isinstance(cells, np.ndarray) and cells.dtype.kind in "fiub"
            pieces[name].append(cells if is_array else _strings(name, cells, backend))
        counts += [] if scored.counts is None else [scored.counts]
    added = [_joined(name, own, backend) for name, own in pieces.items()]
    if counts:
        owners = np.repeat(np.arange(len(texts)), np.concatenate(counts))
        texts, added = texts[owners], [nw.new_series("row", owners, backend=backend), *added]
    # Adding to the column's own frame keeps its index, if it has one.
    return texts.alias("\0").to_frame().with_columns(added).drop("\0").to_native()


def _listed(texts: Any) -> Iterator[Any]:
    starts = range(0, len(texts), _STEP)
    return chain.from_iterable(texts[start : start + _STEP].to_list() for start in starts)


def _strings(name: str, column: Column, backend: Any) -> Any:
    arrow = sys.modules.get("pyarrow")
    if arrow and isinstance(column, TermCells) and len(column):
        return nw.from_arrow(arrow.table({name: column.in_arrow()}), backend=backend)[name]
    cells = cells_of(column)
    if cells and isinstance(cells[0], Polarity):  # pandas would keep the members as they are
        cells = list(map(_PLAIN.__getitem__, cells))
    return nw.new_series(name, cells, nw.String(), backend=backend)


def _joined(name: str, pieces: list[Any], backend: Any) -> Any:
    if not isinstance(pieces[0], np.ndarray):
        return pieces[0] if len(pieces) == 1 else nw.concat([it.to_frame() for it in pieces])[name]
    numbers = np.concatenate(pieces)
    if numbers.dtype.kind == "f":  # an empty cell is NaN in pandas, and null in the others
        return nw.new_series(name, cells_of(numbers), nw.Float64(), backend=backend)
    return nw.new_series(name, numbers, backend=backend)
