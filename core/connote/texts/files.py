"""Score a file of texts, keeping every row and column."""

import os
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, nullcontext
from itertools import chain, islice
from operator import itemgetter
from pathlib import Path
from typing import Any

from connote import data, progress
from connote.data.reading import StrPath
from connote.errors import ConnoteError
from connote.model.language import Language
from connote.tables import Batch, ExtendedTable, Table, names, open_table
from connote.tables.formats import table_format_for
from connote.tables.grid import text_of
from connote.tables.guard import TableKind, check_outputs, filled_columns
from connote.texts.mixed import LanguageColumn, MixedScorer
from connote.texts.scoring import TextLexicon, TextScore, TextScorer, batches
from connote.texts.tally import Tally

_PREFIX = "connote_"
_SHARED_FROM = 7
"""Batches. A smaller file is done before another process could start."""


def apply_to_file(
    lexicon: TextLexicon,
    path: StrPath,
    output: StrPath | None = None,
    *,
    column: str | None = None,
    language_column: LanguageColumn | None = None,
    force: bool = False,
    jobs: int = 1,
    other_inputs: Iterable[StrPath] = (),
    **options: Any,
) -> Tally:
    """Write the file's rows, with the fields of `TextScore` added, to `output` or standard output.

    `column` names the texts' column, and `options` are those of `TableOptions`. Only with `force`
    may the output replace the texts, `other_inputs` or a person's work, or the texts be plainly in
    another language. Up to `jobs` processes share a large file; as with `multiprocessing`, a script
    then needs `if __name__ == "__main__"`. The tally says what was covered, and what counted most.
    """
    destination = None if output is None or os.fspath(output) == "-" else Path(output)
    with open_table(path, column=column, language=lexicon.language, **options) as table:
        place, added = table.text_column(column), _free_names(table.columns)
        writer, kind = table_format_for(destination, table.format), _kind(table, added)
        check_outputs([destination], [os.fspath(path), *other_inputs], kind=kind, force=force)
        scorer: TextScorer | MixedScorer = TextScorer(lexicon)
        if language_column:
            scorer = MixedScorer(lexicon, table, language_column, force=force)
        elif not force:
            where = table.grid.where
            check_language(lexicon.language, lambda: (text_of(it[place]) for it in table), where)
        opened = data.atomic_write(destination) if destination else nullcontext(sys.stdout.buffer)
        with opened as file, closing(_scored(scorer, table, place, jobs)) as scored:
            writer.write_table(ExtendedTable(table, added, scored), file)
    return scorer.tally


def read_texts(path: StrPath, *, column: str | None = None, **options: Any) -> Iterator[str]:
    """Just the texts of a file. The arguments are those of `open_table`."""
    with open_table(path, column=column, **options) as table:
        yield from map(text_of, map(itemgetter(table.text_column(column)), table))


def check_language(language: Language, texts: Callable[[], Iterable[str]], where: str) -> None:
    """Refuse a file's texts if they are plainly in another language. `texts` starts them over."""
    if other := language.other_language(texts):
        raise ConnoteError(
            f"The texts in {where} look like {other.name}, and the lexicon is for"
            f" {language.name}. Use the target {other.code}, or give --force."
        )


def _scored(
    scorer: TextScorer | MixedScorer, table: Table, place: int, jobs: int
) -> Generator[Batch, None, None]:
    every = batches(table, lambda row: text_of(row[place]))
    scored: Iterator[Batch]
    if isinstance(scorer, MixedScorer):
        scored = (Batch(rows, scorer.score(texts, rows)) for rows, texts in every)
    else:
        scored = _scored_by_one_lexicon(scorer, every, jobs)
    with progress.task("Scoring texts") as advance:
        for batch in scored:
            yield batch
            advance(len(batch.rows))


def _scored_by_one_lexicon(
    scorer: TextScorer, every: Iterator[tuple[list[Any], list[str]]], jobs: int
) -> Iterator[Batch]:
    """Where other processes may help, it reads ahead to see whether the file is large."""
    first = list(islice(every, _SHARED_FROM if jobs > 1 else 0))
    every = chain(iter(first), every)  # an iterator lets go of the list once it is through
    if len(first) == _SHARED_FROM:
        from connote.texts.workers import shared

        return shared(scorer, every, jobs)
    return (Batch(rows, scorer.score(texts)) for rows, texts in every)


def _free_names(columns: list[str]) -> list[str]:
    """Our columns' names. Case doesn't tell names apart in Excel, SPSS or SQL."""
    taken = {name.strip().lower() for name in columns}

    def free(name: str) -> str:
        return free(_PREFIX + name) if name in taken else name

    return list(map(free, TextScore._fields))


def _kind(table: Table, added: list[str]) -> TableKind:
    """An earlier output may be replaced if each of its columns comes again."""

    def restores(name: str, earlier: Table) -> bool:
        # A column that is blank in the input may have been filled in in the output.
        filled = filled_columns(table, names.places(name, table.columns))
        return next(filled, None) is not None

    return TableKind(added, restores, [table.grid.sheet, *table.grid.other_sheets])
