"""Write a lexicon or a scored table as Parquet."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from itertools import zip_longest
from typing import Any, BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq

from connote import Language, Rows
from connote.tables import ExtendedTable, Table, text_of
from connote_formats.tables.parquet.streaming import BATCH_BYTES, batches_of, schema_of
from connote_formats.tables.typed_rows import typed_rows

_GROUP_ROWS = 100_000
_ADDED_TYPES = {float: pa.float64(), int: pa.int64()}
_CELL_TYPES: dict[frozenset[type], pa.DataType] = {
    frozenset({bool}): pa.bool_(),
    frozenset({int}): pa.int64(),
    frozenset({float}): pa.float64(),
    frozenset({int, float}): pa.float64(),
    frozenset({date}): pa.date32(),
    frozenset({datetime}): pa.timestamp("us"),
    frozenset({date, datetime}): pa.timestamp("us"),
    frozenset({time}): pa.time64("us"),
    frozenset({timedelta}): pa.duration("us"),
}
"""By the kinds of value in a column. Any other column is text."""
_LISTS_COLUMNS = re.compile(rb"org\.apache\.spark\.sql\.parquet\.row|.*\.schema$")
"""Notes in which Spark and Avro list the columns. They would hide ours from those programs."""


def write_lexicon(rows: Rows, language: Language, file: BinaryIO) -> None:
    """The lexicon file's columns."""
    header, cells = typed_rows(rows, language)
    columns = list(zip(*cells, strict=True)) or [() for _ in header]
    pq.write_table(pa.table(list(map(list, columns)), names=header), file)


def write_table(table: ExtendedTable, file: BinaryIO) -> None:
    """A Parquet file's own columns come through untouched, and other formats' as their values."""
    table.check_distinct_names()
    kinds = zip_longest(table.added_names, table.added_types)
    added = [pa.field(name, _ADDED_TYPES.get(kind, pa.string())) for name, kind in kinds]
    if table.source.format == "parquet":
        own = schema_of(table.source.grid.source)
        notes = {k: v for k, v in (own.metadata or {}).items() if not _LISTS_COLUMNS.match(k)}
        schema, parts = pa.schema([*own, *added], notes), _extended(table, added)
    else:
        schema = pa.schema([*_fields(table.source), *added])
        cells = ([*zip(*it.rows, strict=True), *it.added] for it in table.batches if it.rows)
        parts = (_arrays(columns, schema) for columns in cells)
    with pq.ParquetWriter(file, schema) as writer:
        for group in _groups(pa.record_batch(arrays, schema=schema) for arrays in parts):
            writer.write_table(pa.Table.from_batches(group))


def _extended(table: ExtendedTable, fields: list[pa.Field]) -> Iterator[list[pa.Array]]:
    """The source's own arrays are cut to the batches, whose rows they repeat if those do."""
    own = batches_of(table.source.grid.source, _GROUP_ROWS // 10)
    waiting: list[pa.RecordBatch] = []
    for batch in table.batches:
        count = len(batch.rows if batch.counts is None else batch.counts)
        while not waiting or sum(map(len, waiting)) < count:
            waiting.append(next(own))
        ready = pa.Table.from_batches(waiting)
        rows, waiting = ready.slice(0, count), ready.slice(count).to_batches()
        if not batch.rows:
            continue
        if batch.counts is not None:
            rows = rows.take(batch.aligned(iter(range(count))))
        yield [*(column.combine_chunks() for column in rows.columns), *_arrays(batch.added, fields)]


def _groups(batches: Iterable[pa.RecordBatch]) -> Iterator[list[pa.RecordBatch]]:
    """Batches joined into groups of rows, which are large enough to be read fast."""
    group, rows, size = [], 0, 0
    for batch in batches:
        group.append(batch)
        rows, size = rows + len(batch), size + batch.nbytes
        if rows >= _GROUP_ROWS or size >= BATCH_BYTES:
            yield group
            group, rows, size = [], 0, 0
    if group:
        yield group


def _fields(table: Table) -> list[pa.Field]:
    """For each column, the type that holds all of its values. csv and plain text have only text."""
    kinds: list[set[type]] = [set() for _ in table.columns]
    is_wide = [False] * len(kinds)
    for row in () if table.format in ("csv", "tsv", "txt") else table:
        for place, cell in enumerate(row):
            if type(cell) is int and abs(cell) > 2**53:
                is_wide[place] = True
                kinds[place].add(int if abs(cell) < 2**63 else str)
            elif cell is not None and cell != "":
                kinds[place].add(float if isinstance(cell, float) else type(cell))
    # A float would round a long whole number.
    exact = ({str} if wide and float in it else it for it, wide in zip(kinds, is_wide, strict=True))
    types = (_CELL_TYPES.get(frozenset(it), pa.string()) for it in exact)
    return list(map(pa.field, table.columns, types))


def _arrays(columns: Iterable[Sequence[Any]], fields: Iterable[pa.Field]) -> list[pa.Array]:
    return [_array(cells, field.type) for cells, field in zip(columns, fields, strict=True)]


def _array(cells: Sequence[Any], kind: pa.DataType) -> pa.Array:
    if kind == pa.string():  # JSON can hold half an emoji, and UTF-8 can't.
        texts = (None if it is None else text_of(it) for it in cells)
        return pa.array([it and it.encode(errors="backslashreplace") for it in texts], kind)
    if pa.types.is_timestamp(kind):  # A workbook gives midnight as a date.
        cells = [datetime.combine(it, time()) if type(it) is date else it for it in cells]
    return pa.array([None if it == "" else it for it in cells], kind)
