import csv
import io
import json
import sys
from datetime import UTC, date, datetime
from decimal import Decimal

import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import connote
from connote.tables import open_table

OURS = ["score", "polarity", "tokens", "positive", "negative", "words"]
TYPED = pa.table(
    {
        "id": pa.array([2**63 + 1, None, 3], pa.uint64()),
        "text": pa.array(["good", None, "=bad"], pa.large_string()),
        "outlet": pa.array(["a", "b", "a"]).dictionary_encode(),
        "at": pa.array([1_700_000_000_123_456_789, None, 0], pa.timestamp("ns", "UTC")),
        "day": pa.array([date(2024, 3, 5), None, None]),
        "price": pa.array([Decimal("1.10"), None, None]),
        "share": pa.array([0.1, float("nan"), None], pa.float32()),
        "tags": [["x", "y"], [], None],
        "user": [{"name": "é"}, None, {"name": None}],
        "raw": [b"\xff", b"", None],
    }
)


@pytest.fixture
def run(connote_command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list.tsv").write_text("word\tscore\ngood\t0.8\nbad\t-0.8\n")
    pq.write_table(TYPED, "typed.parquet")
    return lambda *arguments: connote_command("apply", "list.tsv", "--language", "und", *arguments)


def test_from_parquet_to_parquet_every_column_is_as_it_was(run):
    assert run("typed.parquet", "-o", "out.parquet").status == 0
    scored, given = pq.read_table("out.parquet"), pq.read_table("typed.parquet")
    assert scored.column_names == [*TYPED.column_names, *OURS]
    assert scored.drop_columns(OURS).schema == given.schema
    assert scored.drop_columns([*OURS, "share"]) == given.drop_columns("share")
    assert np.isnan(scored["share"][1].as_py())
    assert scored["polarity"].to_pylist() == ["positive", "unknown", "negative"]
    assert scored["score"].null_count == 1


def test_rows_keep_their_scores_across_batches_and_groups(run, tmp_path):
    texts = ["good" if it % 7 else "bad" for it in range(25_000)]
    pq.write_table(pa.table({"text": texts}), "long.parquet", row_group_size=11_111)
    run("long.parquet", "-o", "a.parquet")
    run("long.parquet", "-o", "b.parquet")
    scored = pl.read_parquet("a.parquet")
    assert scored["text"].to_list() == texts
    assert (scored["score"] > 0).to_list() == [it == "good" for it in texts]
    assert (tmp_path / "a.parquet").read_bytes() == (tmp_path / "b.parquet").read_bytes()


def test_pandas_gets_its_index_and_types_back(run):
    given = pd.DataFrame({"text": ["good", "bad"], "score": pd.array([1, None], "Int8")})
    given = given.set_axis(pd.Index(["x", "y"], name="key"))
    given.to_parquet("in.parquet")
    run("in.parquet", "-o", "out.parquet")
    scored = pd.read_parquet("out.parquet")
    pd.testing.assert_frame_equal(scored[["text", "score"]], given)
    assert scored["connote_score"].dtype == float


def test_the_note_in_which_spark_lists_the_columns_is_dropped(run):
    notes = {"org.apache.spark.sql.parquet.row.metadata": "{}", "licence": "CC0"}
    pq.write_table(TYPED.replace_schema_metadata(notes), "in.parquet")
    run("in.parquet", "-o", "out.parquet")
    assert pq.read_schema("out.parquet").metadata == {b"licence": b"CC0"}


def test_other_formats_get_its_values(run):
    first, second, _ = csv.DictReader(io.StringIO(run("typed.parquet").out))
    assert [first[it] for it in ("id", "day", "price", "share", "tags")] == [
        "9223372036854775809",
        "2024-03-05",
        "1.10",
        "0.1",
        '["x", "y"]',
    ]
    assert "22:13:20.123456789" in first["at"]
    assert second["share"] == ""
    run("typed.parquet", "-o", "out.xlsx")
    _, row, *_ = openpyxl.load_workbook("out.xlsx").active.values
    assert row[:3] == ("9223372036854775809", "good", "a")


def test_texts_stored_as_bytes_are_read(run):
    pq.write_table(pa.table({"text": ["café good".encode()]}), "in.parquet")
    assert "café good,0." in run("in.parquet").out


def test_a_csv_stays_text(run, tmp_path):
    (tmp_path / "in.csv").write_text("PAR1,text\n007,good\n,\n1,bad\n")
    run("in.csv", "-o", "out.parquet")
    assert pq.read_table("out.parquet")["PAR1"].to_pylist() == ["007", "", "1"]


def test_a_json_column_gets_the_type_that_holds_all_its_values(run, tmp_path):
    records = [{"text": "good", "id": 2**62, "n": 1, "wide": 2**62 + 1, "odd": 1, "ok": True}] * 200
    records += [{"text": "\ud83d", "id": 1, "n": 0.5, "wide": 0.5, "odd": {"a": 1}}]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, records)))
    run("in.jsonl", "-o", "out.parquet")
    rows = pl.read_parquet("out.parquet").drop(OURS).rows()
    assert rows[0] == ("good", 2**62, 1.0, str(2**62 + 1), "1", True)
    assert rows[-1] == ("\\ud83d", 1, 0.5, "0.5", '{"a": 1}', None)


def test_a_workbook_keeps_its_dates_and_numbers(run):
    book = openpyxl.Workbook()
    for row in (
        ["text", "at", "stars"],
        ["good", date(2024, 3, 5), 4],
        ["bad", datetime(2024, 3, 6, 9, 30), None],
    ):
        book.active.append(row)
    book.save("in.xlsx")
    run("in.xlsx", "-o", "out.parquet")
    assert pl.read_parquet("out.parquet").select("at", "stars").rows() == [
        (datetime(2024, 3, 5), 4),
        (datetime(2024, 3, 6, 9, 30), None),
    ]


def test_a_file_without_rows_has_the_same_columns(run):
    pq.write_table(TYPED.slice(0, 0), "none.parquet")
    run("none.parquet", "-o", "a.parquet")
    run("typed.parquet", "-o", "b.parquet")
    assert pq.read_schema("a.parquet") == pq.read_schema("b.parquet")


def test_the_common_reader_gives_its_cells(run):
    at = datetime(9999, 12, 31, tzinfo=UTC)
    table = pa.table({"text": ["good"], "at": [at]})
    pq.write_table(table, "spark.parquet", use_deprecated_int96_timestamps=True, store_schema=False)
    with open_table("spark.parquet") as read:
        assert (read.columns, list(read)) == (["text", "at"], [["good", at]])


def test_an_earlier_output_is_replaced_unless_someone_added_to_it(run):
    assert [run("typed.parquet", "-o", "out.parquet").status for _ in range(2)] == [0, 0]
    pq.write_table(pq.read_table("out.parquet").append_column("mine", [[1, 2, 3]]), "out.parquet")
    assert "has been changed" in run("typed.parquet", "-o", "out.parquet").err


@pytest.mark.parametrize("damage", [lambda it: it[:-20], lambda it: it[:6] + bytes(200) + it[206:]])
def test_a_damaged_file_is_named(run, tmp_path, damage):
    (tmp_path / "cut.parquet").write_bytes(damage((tmp_path / "typed.parquet").read_bytes()))
    outcome = run("cut.parquet", "-o", "out.parquet")
    assert (outcome.status, (tmp_path / "out.parquet").exists()) == (2, False)
    assert "cut.parquet is not a readable Parquet file" in outcome.err


@pytest.mark.parametrize(
    "arguments", [["typed.parquet"], ["list.tsv", "--text=word", "-oa.parquet"]]
)
def test_without_pyarrow_the_message_names_the_extra(run, monkeypatch, arguments):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    outcome = run(*arguments)
    assert outcome.status == 2
    assert "connote[parquet]" in outcome.err


def test_a_lexicon_is_saved_and_loaded(run):
    lexicon = connote.load("list.tsv", "en")
    lexicon.save("saved.parquet")
    assert pq.read_table("saved.parquet")["score"].to_pylist() == [0.8, -0.8]
    assert dict(connote.load("saved.parquet")) == dict(lexicon)
