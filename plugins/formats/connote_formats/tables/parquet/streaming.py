"""Stream a Parquet file."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from connote import ConnoteError
from connote.tables import Grid, NumberedRow, Source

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
        return file.schema_arrow


def batches_of(source: Source, most_rows: int) -> Iterator[pa.RecordBatch]:
    """The rows as Arrow has them, fewer at a time if they are long."""
    with _opened(source) as file:
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        size = sum(group.total_byte_size for group in groups)
        source.check_size(size)
        fitting = BATCH_BYTES * file.metadata.num_rows // (size + 1) + 1
        yield from file.iter_batches(min(fitting, most_rows), use_threads=False)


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
            columns = list(map(_cells, batch.columns))
        except (pa.ArrowException, ValueError) as error:
            raise _unreadable(source, error) from error
        yield from map(list, zip(*columns, strict=True))


def _cells(column: pa.Array) -> list[Any]:
    """Values that the other formats can write. From Parquet to Parquet they are not used."""
    if pa.types.is_float32(column.type):  # 0.1 would become 0.10000000149
        column = column.cast(pa.string()).cast(pa.float64())
    try:
        cells: list[Any] = column.to_pylist()
    except (ValueError, OverflowError):  # Python has no nanoseconds, and no year 10000.
        cells = column.cast(pa.string()).to_pylist()
    if pa.types.is_floating(column.type):
        return [it if it == it else None for it in cells]
    if bytes in set(map(type, cells)):  # Older programs store text as bytes.
        return [None if it is None else it.decode(errors="backslashreplace") for it in cells]
    return cells
