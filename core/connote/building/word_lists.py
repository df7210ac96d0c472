"""Anyone's list of labelled words: in a table, or in a format that a plugin knows."""

from pathlib import Path
from typing import Any

from connote.data.contents import StrPath
from connote.model.language import Language
from connote.tables import Label, read_labels
from connote.tables.other_lexicons import read_by_plugin, settled
from connote.tables.other_lexicons import warn_of_overruled as warn_of_overruled


def read_word_list(path: StrPath, language: Language, **options: Any) -> list[Label]:
    """The labelled words of a file. `options` are those of `connote.tables.read_labels`.

    Where a score contradicts its label, the label counts.
    """
    labels = None if options.get("label_column") else read_by_plugin(Path(path))
    if labels is not None:
        return labels
    return settled(read_labels(path, language=language, **options), path)
