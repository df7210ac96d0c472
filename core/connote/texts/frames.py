"""Score a column of a dataframe."""

import sys
from itertools import chain
from typing import Any

import narwhals.stable.v2 as nw
import numpy as np

from connote.errors import ConnoteError
from connote.model.polarity import Polarity
from connote.texts.scoring import as_texts, scored_batches
from connote.texts.units import Column, TextAbout, TextLexicon, Unit, cells_of, unit_of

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
    unit, listed = unit_of(by), texts.to_list()
    if things is not None:
        if isinstance(things, str) or len(things) != len(listed):
            raise ConnoteError('`about_column` takes a thing for each text: table["party"].')
        listed = list(map(TextAbout.of, as_texts(listed), things))
    columns, counts = [], []
    for scored in chain([unit(lexicon, [])], scored_batches(lexicon, listed, unit)):
        columns.append(scored.columns)
        counts += [] if scored.counts is None else [scored.counts]
    parts: dict[str, list[Column]] = {
        name: [batch[name] for batch in columns] for name in columns[0]
    }
    if counts:
        owners = np.repeat(np.arange(len(texts)), np.concatenate(counts))
        texts, parts = texts[owners], {"row": [owners], **parts}
    added = [_series(name, pieces, texts.implementation) for name, pieces in parts.items()]
    # Adding to the column's own frame keeps its index, if it has one.
    return texts.alias("\0").to_frame().with_columns(added).drop("\0").to_native()


def _series(name: str, pieces: list[Column], backend: Any) -> Any:
    if not isinstance(pieces[0], np.ndarray):
        cells = list(chain(*pieces))
        if cells and isinstance(cells[0], Polarity):  # pandas would keep the members as they are
            cells = list(map(_PLAIN.__getitem__, cells))
        return nw.new_series(name, cells, nw.String(), backend=backend)
    numbers = np.concatenate(pieces)
    if numbers.dtype.kind == "f":  # an empty cell is NaN in pandas, and null in the others
        return nw.new_series(name, cells_of(numbers), nw.Float64(), backend=backend)
    return nw.new_series(name, numbers, backend=backend)
