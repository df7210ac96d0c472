"""Score a file of texts, keeping every row and column."""

import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing
from pathlib import Path
from typing import Any

from connote import progress
from connote.data.contents import StrPath
from connote.data.outputs import output_file, running
from connote.errors import ConnoteError
from connote.framework.optional import WrapsRules
from connote.model.language import Language
from connote.tables import Batch, ExtendedTable, TextColumns, open_table
from connote.tables.formats import table_format_for
from connote.texts.mixed import LanguageColumn, Request, TableScorer
from connote.texts.scoring import batches
from connote.texts.sharing import Pool, Submit, shared, threads, threads_for
from connote.texts.tally import Tally
from connote.texts.units import TextAbout, TextLexicon, Unit, unit_of

_PREFIX = "connote_"


@running("apply")
def apply_to_file(
    lexicon: TextLexicon,
    path: StrPath,
    output: StrPath | None = None,
    *,
    column: TextColumns = None,
    language_column: LanguageColumn | None = None,
    by: str | Unit = "text",
    about_column: str | None = None,
    force: bool = False,
    jobs: int = 1,
    other_inputs: Iterable[StrPath] = (),
    **options: Any,
) -> Tally:
    """Write the file's rows, with the fields of `TextScore` added, to `output` or standard output.

    `column` names the texts' column, or several to join, and `options` are those of
    `TableOptions`. With `by`, a row is a `sentence` or a `word`. Without `force` the output
    replaces no input, such as `other_inputs`, and only a scored file that nobody has changed. Up to
    `jobs` workers share a large file: forked processes where that is safe, or else threads.
    The tally says what counted most.
    """
    destination = None if output is None or os.fspath(output) == "-" else Path(output)
    with ExitStack() as stack:
        table = stack.enter_context(
            open_table(path, column=column, language=lexicon.language, **options)
        )
        text_in, table_format = table.texts_of(column), table_format_for(destination, table.format)
        if destination:
            inputs = [os.fspath(path), *other_inputs]
            file = stack.enter_context(output_file(destination, inputs, force=force))
        else:
            file = sys.stdout.buffer
        scorer = TableScorer(lexicon, unit_of(by), table, language_column, column)
        if not language_column and "language" not in scorer.empty.columns:
            check_language(lexicon.language, lambda: map(text_in, table), table.grid.where)
        every = batches(table, text_in)
        if about_column:
            thing_in = table.cells_of(about_column, "With --about-column, give")
            every = batches(table, lambda row: TextAbout.of(text_in(row), thing_in(row)))
        scored = stack.enter_context(closing(_scored(scorer, every, jobs)))
        added = _with_free_names(scorer.empty.types(), table.columns)
        repeats = scorer.empty.counts is not None
        table_format.write_table(ExtendedTable.of(table, added, scored, repeats_rows=repeats), file)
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
    scorer: TableScorer, every: Iterator[tuple[list[Any], list[str]]], jobs: int
) -> Generator[Batch, None, None]:
    waiting = deque[list[Any]]()

    def requests() -> Iterator[Request]:
        for rows, texts in every:
            waiting.append(rows)
            yield scorer.request(rows, texts)

    results = shared(scorer.score, requests(), *_workers(scorer, jobs))
    with progress.task("Scoring texts") as advance, closing(results):
        for added, counts in results:
            rows = waiting.popleft()
            yield Batch(rows, added) if counts is None else Batch.repeating(rows, counts, added)
            advance(len(rows))


def _workers(scorer: TableScorer, jobs: int) -> tuple[Pool, int]:
    """Forking is safe only on Linux, and only while no other thread runs, as a model's do."""
    is_alone = threading.active_count() == 1 and not isinstance(scorer.target.texts, WrapsRules)
    if sys.platform != "linux" or not is_alone:
        return threads, threads_for(scorer.target, jobs)

    def processes(work: Callable[[Any], Any], count: int) -> AbstractContextManager[Submit]:
        from connote.texts import workers

        return workers.processes(scorer, work, count)

    return processes, jobs


def _with_free_names(added: dict[str, type], columns: list[str]) -> dict[str, type]:
    """Our columns, prefixed where need be. Case doesn't tell names apart in Excel, SPSS or SQL."""
    taken = {name.strip().lower() for name in columns}

    def free(name: str) -> str:
        while name.lower() in taken:
            name = _PREFIX + name
        taken.add(name.lower())
        return name

    return {free(name): kind for name, kind in added.items()}
