"""Stream a Parquet file."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from connote import ConnoteError
from connote.tables import Grid, NumberedRow, Source
from connote_formats.tables.parquet.column_types import cells_of, restored

BATCH_BYTES = 16 << 20
_ROWS_AS_CELLS = 2_000
_BUFFER_BYTES = 1 << 20
"""Without a buffer, pyarrow reads a whole group of rows at once."""


def read_grid(source: Source) -> Grid:
    """The names of the columns, then the rows, numbered from 1."""
    names = schema_of(source).names

    def rows() -> Iterator[NumberedRow]:
        yield 0, list(names)
        yield from enumerate(_rows(source), 1)

    return Grid(source, "parquet", rows, has_own_header=True)


def schema_of(source: Source) -> pa.Schema:
    """The file's columns, with their types."""
    with _opened(source) as file:
        empty = pa.RecordBatch.from_pylist([], file.schema_arrow)
        return restored(empty, file, source.where).schema


def batches_of(source: Source, most_rows: int) -> Iterator[pa.RecordBatch]:
    """The rows as Arrow has them, fewer at a time if they are long."""
    with _opened(source) as file:
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        size = sum(group.total_byte_size for group in groups)
        source.check_size(size)
        fitting = BATCH_BYTES * file.metadata.num_rows // (size + 1) + 1
        for batch in file.iter_batches(min(fitting, most_rows), use_threads=False):
            yield restored(batch, file, source.where)


@contextmanager
def _opened(source: Source) -> Iterator[pq.ParquetFile]:
    try:
        with (
            source.path.open("rb") as stream,  # pyarrow would take some paths for URLs
            pq.ParquetFile(
                stream,
                pre_buffer=False,
                buffer_size=_BUFFER_BYTES,
                coerce_int96_timestamp_unit="us",  # Spark's may lie past 2262, the last nanosecond
            ) as file,
        ):
            yield file
    except (pa.ArrowException, OSError, UnicodeError) as error:
        raise _unreadable(source, error) from error


def _unreadable(source: Source, error: Exception) -> ConnoteError:
    reason = " ".join(str(error).split())
    return ConnoteError(f"{source.where} is not a readable Parquet file ({reason}). Save it again.")


def _rows(source: Source) -> Iterator[list[Any]]:
    for batch in batches_of(source, _ROWS_AS_CELLS):
        try:
            columns = list(map(cells_of, batch.columns, batch.schema))
        except (pa.ArrowException, ValueError) as error:
            raise _unreadable(source, error) from error
        yield from map(list, zip(*columns, strict=True))
