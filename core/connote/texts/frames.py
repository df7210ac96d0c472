"""Score a column of a dataframe."""

import sys
from typing import Any

import narwhals.stable.v2 as nw

from connote.errors import ConnoteError
from connote.texts.scoring import TextLexicon, TextScore, apply

_TYPES = nw.Float64(), nw.String(), nw.Int64(), nw.Int64(), nw.Int64(), nw.String()
"""Those of the fields of `TextScore`, stated so that an empty column has them too."""


def frame(lexicon: TextLexicon, column: Any) -> Any:
    """A frame of the column's own library, with a column for each field of `TextScore`."""
    if (arrow := sys.modules.get("pyarrow")) and isinstance(column, arrow.Array):
        column = arrow.chunked_array([column])
    texts = nw.from_native(column, pass_through=True, allow_series=True)
    if not isinstance(texts, nw.Series):
        raise ConnoteError(
            '`frame` takes one column of pandas, polars or Arrow, such as table["text"], and not'
            f" a {type(column).__name__}. For a list of texts, there is `apply`."
        )
    scores = apply(lexicon, texts.to_list())
    cells = {name: [it[place] for it in scores] for place, name in enumerate(TextScore._fields)}
    cells["polarity"] = list(map(str, cells["polarity"]))
    added = [
        nw.new_series(name, values, kind, backend=texts.implementation)
        for (name, values), kind in zip(cells.items(), _TYPES, strict=True)
    ]
    # Adding to the column's own frame keeps its index, if it has one.
    return texts.alias("text").to_frame().with_columns(added).drop("text").to_native()
