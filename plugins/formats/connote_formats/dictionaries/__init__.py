"""Other people's dictionaries, in the layouts in which they are published."""

from pathlib import Path
from typing import Any

import attrs

from connote import ConnoteError, Language
from connote.tables import (
    Dictionary,
    TableOptions,
    Wanted,
    labels_of,
    read_by_plugin,
    read_lines,
    read_word_table,
)
from connote_formats.dictionaries import lists, liwc, nested, ratings, tabular
from connote_formats.dictionaries.categories import of_categories

_READERS_OF_LINES = {
    ".dic": (liwc.read,),
    ".yml": (nested.read_yaml,),
    ".yaml": (nested.read_yaml,),
    ".json": (nested.read_json,),
    ".txt": (liwc.read, lists.read),
    ".csv": (lists.read,),
    ".tsv": (lists.read,),
}


def read_dictionary(paths: list[Path], language: Language, **options: Any) -> Dictionary:
    """Some files as one dictionary. A word that several of them rate gets their mean."""
    first, *others = parts = [_read(path, language, **options) for path in paths]
    for path, part in zip(paths, parts, strict=True):
        if not part.answers:
            raise ConnoteError(f"{path} has no word with a label or a score.")
    if not others:
        return first
    categories: dict[str, list[str]] = {}
    answers: dict[str, list[tuple[str, float]]] = {}
    for part in parts:
        for name, entries in part.categories.items():
            categories.setdefault(name, []).extend(entries)
        for word, answer in () if part.categories else part.answers.items():
            answers.setdefault(word, []).append(answer)
    whole = of_categories(categories, first.language, all(part.exclusive for part in parts))
    rated = {word: ratings.pooled(said) for word, said in answers.items()}
    scale = max(part.scale for part in parts)  # one that has no zero point must not be hidden
    loose = all(part.loose for part in parts)
    return attrs.evolve(whole, answers=whole.answers | rated, scale=scale, loose=loose)


def _read(
    path: Path,
    language: Language,
    scale: ratings.Scale | None,
    word_column: str | None = None,
    label_column: str | None = None,
    **options: Any,
) -> Dictionary:
    if (labels := read_by_plugin(path)) is not None:
        return ratings.of_labels(labels, path, language, ratings.UNIT)
    given, suffix = TableOptions(**options), path.suffix.lower()
    if suffix == ".dicx":  # LIWC-22's is a csv file
        given = attrs.evolve(given, delimiter=",")
    if readers := _READERS_OF_LINES.get(suffix, ()):
        encoding = given.encoding or language.encoding
        lines = read_lines(path, encoding=encoding, is_sure=bool(given.encoding))
        for reader in readers:
            if dictionary := reader(lines, path, language, scale):
                return dictionary
    table = read_word_table(path, Wanted((word_column, label_column), "labels", language), given)
    if table.rows and not label_column:
        if labels := ratings.of_sentiws(table):
            return ratings.of_labels(labels, path, language, scale or ratings.UNIT)
        if not scale and (dictionary := tabular.read(table, language)):
            return dictionary
    labels = labels_of(table, word_column, label_column, any_scale=True)
    return ratings.of_labels(labels, path, language, scale)
