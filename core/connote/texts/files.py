"""Score a file of texts, keeping every row and column."""

import os
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, closing
from itertools import chain, islice
from pathlib import Path
from typing import Any

from connote import progress
from connote.data.outputs import output_file, running
from connote.data.reading import StrPath
from connote.errors import ConnoteError
from connote.model.language import Language
from connote.tables import Batch, ExtendedTable, TextColumns, open_table
from connote.tables.formats import table_format_for
from connote.texts.mixed import LanguageColumn, MixedScorer
from connote.texts.scoring import TextLexicon, TextScore, TextScorer, batches
from connote.texts.tally import Tally

_PREFIX = "connote_"
_ADDED = dict(zip(TextScore._fields, (float, str, int, int, int, str), strict=True))
_SHARED_FROM = 7
"""Batches. A smaller file is done before another process could start."""


@running("apply")
def apply_to_file(
    lexicon: TextLexicon,
    path: StrPath,
    output: StrPath | None = None,
    *,
    column: TextColumns = None,
    language_column: LanguageColumn | None = None,
    force: bool = False,
    jobs: int = 1,
    other_inputs: Iterable[StrPath] = (),
    **options: Any,
) -> Tally:
    """Write the file's rows, with the fields of `TextScore` added, to `output` or standard output.

    `column` names the texts' column, or several to join, and `options` are those of
    `TableOptions`. Without `force` the output replaces no input, such as `other_inputs`, and only
    a scored file that nobody has changed. Up to `jobs` processes share a large file; as with
    `multiprocessing`, a script then needs `if __name__ == "__main__"`. The tally says what was
    covered, and what counted most.
    """
    destination = None if output is None or os.fspath(output) == "-" else Path(output)
    with ExitStack() as stack:
        table = stack.enter_context(
            open_table(path, column=column, language=lexicon.language, **options)
        )
        text_in, table_format = table.texts_of(column), table_format_for(destination, table.format)
        file = sys.stdout.buffer
        if destination:
            inputs = [os.fspath(path), *other_inputs]
            file = stack.enter_context(output_file(destination, inputs, force=force))
        scorer: TextScorer | MixedScorer = TextScorer(lexicon)
        if language_column:
            scorer = MixedScorer(lexicon, table, language_column)
        else:
            check_language(lexicon.language, lambda: map(text_in, table), table.grid.where)
        scored = stack.enter_context(closing(_scored(scorer, batches(table, text_in), jobs)))
        added = _with_free_names(_ADDED, table.columns)
        table_format.write_table(ExtendedTable.of(table, added, scored), file)
    return scorer.tally


def read_texts(path: StrPath, *, column: TextColumns = None, **options: Any) -> Iterator[str]:
    """Just the texts of a file, a missing one empty. The arguments are those of `open_table`."""
    with open_table(path, column=column, **options) as table:
        yield from map(table.texts_of(column), table)


def check_language(language: Language, texts: Callable[[], Iterable[str]], where: str) -> None:
    """Refuse a file's texts if they are plainly in another language. `texts` starts them over."""
    if other := language.other_language(texts):
        raise ConnoteError(
            f"The texts in {where} look like {other.name}, and the lexicon is for"
            f" {language.name}. Use the target {other.code}."
        )


def _scored(
    scorer: TextScorer | MixedScorer, every: Iterator[tuple[list[Any], list[str]]], jobs: int
) -> Generator[Batch, None, None]:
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


def _with_free_names(added: dict[str, type], columns: list[str]) -> dict[str, type]:
    """Our columns, prefixed where need be. Case doesn't tell names apart in Excel, SPSS or SQL."""
    taken = {name.strip().lower() for name in columns}

    def free(name: str) -> str:
        return free(_PREFIX + name) if name.lower() in taken else name

    return {free(name): kind for name, kind in added.items()}
