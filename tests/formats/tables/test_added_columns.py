"""Any columns may be added, to any number of rows, and what was there keeps its meaning."""

import json
import struct
from datetime import UTC, datetime
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import xlsxwriter

from connote.tables import Batch, ExtendedTable, open_table
from connote.tables.formats import table_format_for

TEXTS = pd.DataFrame({"id": [1, 2, 3, 4], "text": ["a", "b", "c", "d"]})
FORMATS = {
    "csv": (lambda path: TEXTS.to_csv(path, index=False), pd.read_csv),
    "xlsx": (lambda path: TEXTS.to_excel(path, index=False), pd.read_excel),
    "parquet": (TEXTS.to_parquet, pd.read_parquet),
    "jsonl": (
        lambda path: TEXTS.to_json(path, orient="records", lines=True),
        lambda path: pd.read_json(path, lines=True),
    ),
}


@pytest.fixture
def run(connote_command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("list.tsv").write_text("word\tscore\ngood\t0.8\nbad\t-0.8\n")
    return lambda *arguments: connote_command("apply", "list.tsv", "--language=en", *arguments)


@pytest.mark.parametrize("given", FORMATS)
@pytest.mark.parametrize("made", FORMATS)
def test_a_row_may_become_several_or_none(tmp_path, given, made):
    FORMATS[given][0](source := tmp_path / f"in.{given}")
    output = tmp_path / f"out.{made}"
    with open_table(source) as table, output.open("wb") as file:
        rows = list(table)
        batches = [
            Batch.repeating(rows[:1], [0], [[], [], []]),
            Batch.repeating(rows[1:], [2, 0, 1], [[0, 5, 0], [0.5, 1.0, -0.25], ["x", "y", "z"]]),
        ]
        added = {"start": int, "joy": float, "score": str}
        extended = ExtendedTable.of(table, added, batches, repeats_rows=True)
        table_format_for(output, given).write_table(extended, file)
    assert FORMATS[made][1](output).drop(columns="id").to_dict("list") == {
        "text": ["b", "b", "d"],
        "start": [0, 5, 0],
        "joy": [0.5, 1.0, -0.25],
        "score": ["x", "y", "z"],
    }


def workbook(prepare):
    with xlsxwriter.Workbook("in.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([["id", "text"], [1, "good"], [2, "bad"]]):
            sheet.write_row(number, 0, row)
        prepare(sheet)


def as_table(sheet):
    sheet.add_table("A1:B3", {"columns": [{"header": "id"}, {"header": "text"}]})


def test_a_table_takes_in_the_scores(run):
    workbook(as_table)
    run("in.xlsx", "-o", "out.xlsx")
    sheet = openpyxl.load_workbook("out.xlsx").active
    table = sheet.tables["Table1"]
    assert (table.ref, table.autoFilter.ref) == ("A1:H3", "A1:H3")
    assert [(it.id, it.name) for it in table.tableColumns] == list(enumerate(next(sheet.values), 1))


def test_a_filter_takes_in_the_scores(run):
    workbook(lambda sheet: sheet.autofilter("A1:B3"))
    run("in.xlsx", "-o", "out.xlsx")
    assert openpyxl.load_workbook("out.xlsx").active.auto_filter.ref == "A1:H3"
    with ZipFile("out.xlsx") as archive:
        assert b"Sheet1!$A$1:$H$3" in archive.read("xl/workbook.xml")


def test_a_table_that_cannot_grow_is_not_left_beside_the_scores(run):
    workbook(lambda sheet: (as_table(sheet), sheet.write("D2", "a note")))
    assert "just the values" in run("in.xlsx", "-o", "out.xlsx").err
    sheet = openpyxl.load_workbook("out.xlsx").active
    assert (len(sheet.tables), sheet["D2"].value, sheet["F2"].value) == (0, "a note", "positive")


def test_sparks_timestamps_stay_moments(run):
    at = datetime(2024, 3, 5, 9, tzinfo=UTC)
    table = pa.table({"text": ["good"], "at": [at], "edits": [[{"at": at}]]})
    pq.write_table(table, "in.parquet", use_deprecated_int96_timestamps=True, store_schema=False)
    run("in.parquet", "-o", "out.parquet")
    assert pq.read_table("out.parquet", columns=table.column_names).to_pylist() == table.to_pylist()
    assert "2024-03-05 09:00:00+00:00" in run("in.parquet").out


@pytest.mark.parametrize("length", ["Y", "Q", "Q-MAR", "M", "2M", "W", "W-WED", "D", "min"])
def test_periods_are_written_as_pandas_shows_them(run, length):
    period = pd.Period("2024-03-05 09:30", length)
    pd.DataFrame({"text": ["good", "bad"], "when": [period, None]}).to_parquet("in.parquet")
    cells = [line.split(",")[1] for line in run("in.parquet").out.splitlines()[1:]]
    assert cells == [str(period).partition("/")[0].replace(" ", "T"), ""]
    run("in.parquet", "-o", "out.parquet")
    assert pd.read_parquet("out.parquet")["when"][0] == period


def test_an_interval_is_spelled_out(run):
    wait = pa.array([struct.pack("<III", 14, 2, 3_500)], pa.binary(12))
    pq.write_table(pa.table({"text": ["good"], "wait": wait}), "in.parquet", store_schema=False)
    # pyarrow writes no intervals, so the footer gets the column's converted type, 21, by hand.
    content = Path("in.parquet").read_bytes()
    size = int.from_bytes(content[-8:-4], "little")
    footer = content[-8 - size : -8].replace(b"\x18\x04wait\x00", b"\x18\x04wait\x25\x2a\x00", 1)
    ending = len(footer).to_bytes(4, "little") + b"PAR1"
    Path("in.parquet").write_bytes(content[: -8 - size] + footer + ending)
    assert "good,P14M2DT3.5S," in run("in.parquet").out
    run("in.parquet", "-o", "out.parquet")
    assert pq.read_table("out.parquet")["wait"].to_pylist() == ["P14M2DT3.5S"]


def test_json_has_no_bare_nan(run):
    table = pa.table({"text": ["good"], "list": [[1.5, float("nan")]], "most": [float("inf")]})
    pq.write_table(table, "in.parquet")
    run("in.parquet", "-o", "out.jsonl")
    record = json.loads(Path("out.jsonl").read_text(), parse_constant=pytest.fail)
    assert (record["list"], record["most"]) == ([1.5, None], "inf")
