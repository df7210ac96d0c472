"""The types that Spark, DuckDB and pandas write, and that pyarrow alone would misread."""

import json
import struct
from datetime import date, timedelta
from typing import Any
from uuid import UUID

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from connote import ConnoteError

_PERIOD = "pandas.period"
_PERIOD_UNITS = {"Y": "Y", "A": "Y", "M": "M", "D": "D", "h": "h", "H": "h", "min": "m", "T": "m"}
_PERIOD_UNITS |= {"s": "s", "S": "s", "ms": "ms", "us": "us", "ns": "ns"}
"""pandas' names for a period's length, and numpy's. Both count from 1970."""
_WEEKDAYS = ["SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT"]
_START_OF_WEEK_ZERO = date(1969, 12, 22)
"""Of pandas' weeks that end on a Sunday."""


def restored(batch: pa.RecordBatch, file: pq.ParquetFile, where: str) -> pa.RecordBatch:
    """A batch with what pyarrow drops on reading, in types that it can write again."""
    is_from_arrow = b"ARROW:schema" in (file.metadata.metadata or {})
    leaves = list(file.schema)
    zoneless = [leaf.path for leaf in leaves if leaf.physical_type == "INT96" and not is_from_arrow]
    intervals = [leaf.path for leaf in leaves if leaf.converted_type == "INTERVAL"]
    if nested := set(intervals) - set(batch.schema.names):
        raise ConnoteError(f"{where}: '{min(nested)}' is a nested interval. Cast it to text.")
    fields, columns = [], []
    for field, column in zip(batch.schema, batch.columns, strict=True):
        if field.name in intervals:
            cells = [cell and _interval(cell) for cell in column.to_pylist()]
            column = pa.array(cells, pa.string())
        elif any(f"{path}.".startswith(f"{field.name}.") for path in zoneless):
            column = column.cast(_in_utc(column.type))
        fields.append(field.with_type(column.type))
        columns.append(column)
    return pa.record_batch(columns, schema=pa.schema(fields, batch.schema.metadata))


def cells_of(column: pa.Array, field: pa.Field) -> list[Any]:
    """Values that the other formats can write. From Parquet to Parquet they are not used."""
    if frequency := _frequency_of(field):
        ordinals = column.storage if isinstance(column, pa.ExtensionArray) else column
        return [_period(ordinal, frequency) for ordinal in ordinals.to_pylist()]
    if pa.types.is_float32(column.type):  # 0.1 would become 0.10000000149
        column = column.cast(pa.string()).cast(pa.float64())
    try:
        cells: list[Any] = column.to_pylist()
    except (ValueError, OverflowError):  # Python has no nanoseconds, and no year 10000.
        cells = column.cast(pa.string()).to_pylist()
    if pa.types.is_floating(column.type):
        return [cell if cell == cell else None for cell in cells]
    if {bytes, UUID} & set(map(type, cells)):
        return [None if cell is None else _as_text(cell) for cell in cells]
    return cells


def _in_utc(kind: pa.DataType) -> pa.DataType:
    """Spark's timestamps are moments in UTC, though their old encoding can't say so."""

    def zoned(field: pa.Field) -> pa.Field:
        return field.with_type(_in_utc(field.type))

    if pa.types.is_struct(kind):
        return pa.struct(map(zoned, kind))
    if pa.types.is_map(kind):
        return pa.map_(zoned(kind.key_field), zoned(kind.item_field))
    if pa.types.is_list(kind):
        return pa.list_(zoned(kind.value_field))
    return pa.timestamp(kind.unit, "UTC") if pa.types.is_timestamp(kind) else kind


def _interval(cell: bytes) -> str:
    """As a duration of ISO 8601, since pyarrow writes no intervals."""
    months, days, milliseconds = struct.unpack("<III", cell)
    return f"P{months}M{days}DT{milliseconds / 1000:.10g}S"


def _frequency_of(field: pa.Field) -> str | None:
    """That of a column of pandas' periods. Its type says so only once pandas has registered it."""
    notes = field.metadata or {}
    if isinstance(field.type, pa.ExtensionType) and field.type.extension_name == _PERIOD:
        return str(field.type.freq)
    if notes.get(b"ARROW:extension:name") == _PERIOD.encode():
        return str(json.loads(notes[b"ARROW:extension:metadata"])["freq"])
    return None


def _period(ordinal: int | None, frequency: str) -> str | None:
    """Such as `2024-03` or `2024Q1`. A week is its first day."""
    length, _, end = frequency.lstrip("0123456789").partition("-")
    if ordinal is None:
        return None
    if length == "W":
        days = 7 * ordinal + _WEEKDAYS.index(end or "SUN")
        return str(_START_OF_WEEK_ZERO + timedelta(days))
    if length == "Q":
        return f"{1970 + ordinal // 4}Q{ordinal % 4 + 1}"
    if length == "B":
        return str(np.busday_offset(date(1970, 1, 1), ordinal))
    if length in _PERIOD_UNITS:
        return str(np.array(ordinal).astype(f"datetime64[{_PERIOD_UNITS[length]}]"))
    raise ValueError(f"its periods of '{frequency}' are unknown to connote")


def _as_text(cell: bytes | UUID) -> str:
    """Older programs store text as bytes. Other bytes are spelled out."""
    if isinstance(cell, UUID):
        return str(cell)
    return cell.decode(errors="backslashreplace").replace("\0", "\\x00")
