"""Write a table of scored texts, a batch of rows at a time."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import chain
from pathlib import Path
from types import NoneType
from typing import Any, BinaryIO

from connote.errors import ConnoteError
from connote.tables import Table
from connote.tables.grid import Format, text_of

Batches = Iterable[list[Sequence[Any]]]
"""Each batch is a list of columns."""

_FORMATS: dict[str, Format] = {
    ".csv": "csv",
    ".tsv": "tsv",
    ".txt": "tsv",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".xlsx": "xlsx",
}

# Half of all tweets start with @, and they should come back as they were. So of the cells that
# start with +, - or @, only those are marked that could compute or call something.
_FORMULA = re.compile(
    r"""\s* (?: = | [-+@] (?: (?= [^(|]*+ [(|] ) .*? (?: \w\( | \| \s* ' )
                            | [\d\s.()]+ [-+*/^] [\d\s.(] ) )""",
    re.DOTALL | re.VERBOSE,
)
_LAST_ROW, _LONGEST_CELL = 1_048_576, 32_767


def format_for(output: Path | None, table: Table) -> Format:
    """The format of the output's extension, or else the one nearest to the input's."""
    if output is None or not output.suffix:
        return "csv" if table.format == "xlsx" else _FORMATS[f".{table.format}"]
    if output.suffix.lower() not in _FORMATS:
        raise ConnoteError(f"Can't write {output}. End its name in .csv, .tsv, .jsonl or .xlsx.")
    return _FORMATS[output.suffix.lower()]


def write(file: BinaryIO, header: list[str], batches: Batches, format: Format, read: Table) -> None:
    """Write in a format. If it is that of the table that was read, its delimiter is kept."""
    if format == "xlsx":
        _write_workbook(file, header, batches)
    elif format == "jsonl":
        _write_jsonl(file, header, batches)
    else:
        own = read.delimiter if read.format == format else None
        _write_delimited(file, header, batches, own or ("\t" if format == "tsv" else ","))


def _write_delimited(file: BinaryIO, header: list[str], batches: Batches, delimiter: str) -> None:
    """csv or tsv, quoted where needed, with an apostrophe before what would run as a formula."""
    top: Batches = [[[name] for name in header]]
    for columns in chain(top, batches):
        cells = (_cells(column, delimiter) for column in columns)
        _write_lines(file, map(delimiter.join, zip(*cells, strict=True)))


def _cells(column: Sequence[Any], delimiter: str) -> list[str]:
    """Not by the csv module, which is slower and leaves a lone carriage return unquoted."""
    if set(map(type, column)) <= {int, float, NoneType}:
        return ["" if it is None else str(it) for it in column]
    texts = [it if isinstance(it, str) else _as_text(it) for it in column]
    whole = "".join(texts)
    if any(mark in whole for mark in "=+-@"):
        is_formula = _FORMULA.match
        texts = [f"'{it}" if it < "A" and is_formula(it) else it for it in texts]
    if any(mark in whole for mark in delimiter + '"\r\n'):
        texts = [
            '"' + it.replace('"', '""') + '"'
            if delimiter in it or '"' in it or "\n" in it or "\r" in it
            else it
            for it in texts
        ]
    return texts


def _write_jsonl(file: BinaryIO, header: list[str], batches: Batches) -> None:
    """One object a row."""
    name, uses = Counter(header).most_common(1)[0]
    if uses > 1:
        raise ConnoteError(
            f"{uses} columns are named '{name}', and JSON keeps one. Rename them, or write csv."
        )
    encode = json.JSONEncoder(ensure_ascii=False).encode
    for columns in batches:
        rows = zip(*columns, strict=True)
        _write_lines(file, (encode(dict(zip(header, row, strict=True))) for row in rows))


def _write_workbook(file: BinaryIO, header: list[str], batches: Batches) -> None:
    """One sheet, in which a text is never a formula or a link."""
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    with Workbook(file, {"constant_memory": True, "nan_inf_to_errors": True}) as workbook:
        workbook.set_properties({"created": datetime(2000, 1, 1)})  # equal inputs, equal bytes
        sheet = workbook.add_worksheet()
        rows = (row for columns in batches for row in zip(*columns, strict=True))
        for number, row in enumerate(chain([header], rows)):
            for column, value in enumerate(row):
                if value is None or value == "":
                    continue
                # Excel keeps 15 digits of a number, and a tweet's id has 19.
                if type(value) is float or (type(value) is int and abs(value) < 10**15):
                    refused = sheet.write_number(number, column, value)
                else:
                    text = _as_text(value).encode(errors="backslashreplace").decode()
                    refused = sheet.write_string(number, column, text)
                if refused:
                    raise ConnoteError(
                        f"Row {number + 1:,} doesn't fit in xlsx, which holds {_LAST_ROW:,} rows"
                        f" and {_LONGEST_CELL:,} characters a cell. Write csv instead."
                    )


def _as_text(value: object) -> str:
    return (
        json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else text_of(value)
    )


def _write_lines(file: BinaryIO, lines: Iterable[str]) -> None:
    # JSON can hold half an emoji, which UTF-8 can't. It goes back as the escape that it was.
    file.write("\n".join([*lines, ""]).encode(errors="backslashreplace"))
